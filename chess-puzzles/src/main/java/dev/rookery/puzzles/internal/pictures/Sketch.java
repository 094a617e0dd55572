package dev.rookery.puzzles.internal.pictures;

import dev.rookery.core.Square;
import org.jspecify.annotations.Nullable;

/**
 * Part of a mate: some pieces have their last squares, some are known to have left their first, and
 * some squares are known to be empty. Every other piece is drawn where it starts. Each change gives
 * a new sketch, or null if the moves would not suffice or it contradicts this one.
 */
final class Sketch {
  private final Cast cast;

  /** For each piece a state, or its atlas's {@code anywhere} or {@code away}. */
  private final short[] goals;

  /** The squares of all the pieces that are drawn. */
  long occupied;

  /** The squares of the pieces that have their last ones. */
  long fixed;

  long empty;

  /** The moves that the fixed pieces leave to each side. */
  private int attackerMoves;

  private int defenderMoves;
  private int attackersAway;
  private int defendersAway;

  Sketch(Cast cast, int attackerMoves, int defenderMoves) {
    this.cast = cast;
    this.attackerMoves = attackerMoves;
    this.defenderMoves = defenderMoves;
    occupied = cast.position.board().bits();
    goals = new short[cast.size];
    for (int unit = 0; unit < cast.size; unit++) {
      goals[unit] = (short) cast.atlas(unit).anywhere;
    }
  }

  private Sketch(Sketch other) {
    cast = other.cast;
    goals = other.goals.clone();
    occupied = other.occupied;
    fixed = other.fixed;
    empty = other.empty;
    attackerMoves = other.attackerMoves;
    defenderMoves = other.defenderMoves;
    attackersAway = other.attackersAway;
    defendersAway = other.defendersAway;
  }

  boolean isFixed(int unit) {
    return goals[unit] < cast.atlas(unit).anywhere;
  }

  boolean isUndecided(int unit) {
    return goals[unit] == cast.atlas(unit).anywhere;
  }

  boolean isAway(int unit) {
    return goals[unit] == cast.atlas(unit).away;
  }

  /** Returns the state in which a piece is drawn. It must not be away. */
  int state(int unit) {
    return isFixed(unit) ? goals[unit] : cast.start[unit];
  }

  int movesLeft(int unit) {
    return cast.isAttacker(unit) ? attackerMoves : defenderMoves;
  }

  /**
   * Returns this with a piece that is not fixed ending in a state, and with some more squares
   * empty.
   */
  @Nullable Sketch with(int unit, int state, long alsoEmpty) {
    long square = 1L << Atlas.square(state);
    int moves = cast.distances(unit)[state];
    if (moves > movesLeft(unit)
        || (square & (fixed | empty | alsoEmpty)) != 0
        || (alsoEmpty & fixed) != 0
        || (state == cast.start[unit] && isAway(unit))) {
      return null;
    }
    Sketch next = new Sketch(this);
    next.sendAway(
        square | alsoEmpty | (isUndecided(unit) ? 1L << Atlas.square(cast.start[unit]) : 0));
    next.goals[unit] = (short) state;
    if (cast.isAttacker(unit)) {
      next.attackerMoves -= moves;
      next.attackersAway--;
    } else {
      next.defenderMoves -= moves;
      next.defendersAway--;
    }
    next.occupied |= square;
    next.fixed |= square;
    next.empty |= alsoEmpty;
    return next.ifInTime();
  }

  @Nullable Sketch withEmpty(long squares) {
    if ((squares & fixed) != 0) {
      return null;
    }
    Sketch next = new Sketch(this);
    next.sendAway(squares);
    next.empty |= squares;
    return next.ifInTime();
  }

  /** Returns this with an undecided piece gone from its start, which another may take. */
  @Nullable Sketch without(int unit) {
    Sketch next = new Sketch(this);
    next.sendAway(1L << Atlas.square(cast.start[unit]));
    return next.ifInTime();
  }

  private void sendAway(long squares) {
    for (long each = squares & occupied & ~fixed; each != 0; each &= each - 1) {
      int unit = cast.startingOn(Long.numberOfTrailingZeros(each));
      goals[unit] = (short) cast.atlas(unit).away;
      if (cast.isAttacker(unit)) {
        attackersAway++;
      } else {
        defendersAway++;
      }
    }
    occupied &= fixed | ~squares;
  }

  private @Nullable Sketch ifInTime() {
    boolean isInTime =
        (defendersAway <= defenderMoves || movesToGetAway(0, cast.defenders) <= defenderMoves)
            && (attackersAway <= attackerMoves
                || movesToGetAway(cast.defenders, cast.size) <= attackerMoves);
    return isInTime ? this : null;
  }

  private int movesToGetAway(int firstUnit, int endUnit) {
    int moves = 0;
    for (int unit = firstUnit; unit < endUnit; unit++) {
      moves += isAway(unit) && !canBeTaken(unit) ? cast.distances(unit)[goals[unit]] : 0;
    }
    return moves;
  }

  /** Returns whether an enemy has the time to capture a piece where it starts. */
  private boolean canBeTaken(int victim) {
    int square = Atlas.square(cast.start[victim]);
    if (cast.isRoyal(victim)) {
      return false;
    } else if (cast.position.enPassantVictim().orElse(null) == Square.ofIndex(square)) {
      return true;
    }
    int end = cast.isAttacker(victim) ? cast.defenders : cast.size;
    for (int enemy = cast.isAttacker(victim) ? 0 : cast.defenders; enemy < end; enemy++) {
      Atlas atlas = cast.atlas(enemy);
      byte[] direct = cast.distances(enemy);
      int goal = isFixed(enemy) ? goals[enemy] : atlas.anywhere;
      for (int via = square; via < atlas.anywhere; via += 64) {
        if (direct[via] + atlas.from(via)[goal] - direct[goal] <= movesLeft(enemy)) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Returns what each piece must do. Leaving asks no move of a piece that may be captured instead.
   */
  short[] picture() {
    short[] picture = goals.clone();
    for (int unit = 0; unit < cast.size; unit++) {
      if (isAway(unit) && canBeTaken(unit)) {
        picture[unit] = (short) cast.atlas(unit).anywhere;
      }
    }
    return picture;
  }
}
