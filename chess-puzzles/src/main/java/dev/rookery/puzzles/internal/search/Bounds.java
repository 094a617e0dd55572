package dev.rookery.puzzles.internal.search;

/**
 * Known bounds on the number of moves that the starter needs to force the goal from a position.
 *
 * @param fails the most moves known not to be enough
 * @param succeeds the fewest moves known to be enough
 */
record Bounds(int fails, int succeeds) {
  private static final int NEVER = 0xff;

  /** Decodes a value from {@link PositionTable#get}. */
  static Bounds unpack(long stored) {
    return stored == PositionTable.ABSENT
        ? new Bounds(0, NEVER)
        : new Bounds((int) stored >>> 8, (int) stored & NEVER);
  }

  int pack() {
    return fails << 8 | succeeds;
  }

  boolean isEnough(int moves) {
    return moves >= succeeds;
  }

  boolean isTooFew(int moves) {
    return moves <= fails;
  }

  /** Returns these bounds narrowed by a search of a length between them. */
  Bounds with(int moves, boolean isEnough) {
    return isEnough ? new Bounds(fails, moves) : new Bounds(moves, succeeds);
  }
}
