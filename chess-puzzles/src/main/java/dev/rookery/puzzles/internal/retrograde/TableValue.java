package dev.rookery.puzzles.internal.retrograde;

/**
 * Encodes a position's result and distance to mate as a small number. A position that is not
 * decided counts as a draw. An even number of plies to mate is a loss for the side to move, and an
 * odd number is a win.
 */
public final class TableValue {
  public static final int DRAW = 0;

  /** Two pieces share a square, or the side that is not to move is in check. */
  static final int ILLEGAL = 1;

  /** The side to move is checkmated. Each further ply adds one. */
  static final int MATED = 2;

  private TableValue() {}

  public static boolean isWin(int value) {
    return value > MATED && value % 2 == 1;
  }

  public static boolean isLoss(int value) {
    return value >= MATED && value % 2 == 0;
  }

  /** Returns how many moves the winner needs. */
  public static int movesToMate(int value) {
    return (value - MATED + 1) / 2;
  }

  /** Returns what a move is worth to its mover, given the value of the position after it. */
  public static int before(int after) {
    return after < MATED ? after : after + 1;
  }

  /** Returns the value that the side to move prefers. Anything is better than an illegal move. */
  static int best(int one, int other) {
    return rank(one) >= rank(other) ? one : other;
  }

  private static int rank(int value) {
    if (value < MATED) {
      return value == DRAW ? 0 : Integer.MIN_VALUE;
    }
    return isWin(value) ? Character.MAX_VALUE - value : value - Character.MAX_VALUE;
  }
}
