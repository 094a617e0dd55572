package dev.rookery.rules.internal.geometry;

import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Color;
import dev.rookery.core.Square;

/** Bitboard operations for the hot paths. A square is given by its index. */
public final class Bits {
  public static final long ALL = -1L;
  public static final long A_FILE = 0x0101010101010101L;
  public static final long H_FILE = A_FILE << 7;
  public static final long FIRST_RANK = 0xFFL;
  static final long BACK_RANKS = FIRST_RANK | FIRST_RANK << 56;

  private Bits() {}

  public static long bit(int square) {
    return 1L << square;
  }

  public static long bit(Square square) {
    return 1L << square.index();
  }

  public static boolean has(long squares, int square) {
    return (squares & bit(square)) != 0;
  }

  public static int first(long squares) {
    return Long.numberOfTrailingZeros(squares);
  }

  public static long withoutFirst(long squares) {
    return squares & (squares - 1);
  }

  public static boolean isSingle(long squares) {
    return Long.bitCount(squares) == 1;
  }

  /** Returns squares moved one step towards the enemy. */
  public static long ahead(long squares, Color side) {
    return side == WHITE ? squares << 8 : squares >>> 8;
  }

  public static long west(long squares) {
    return (squares & ~A_FILE) >>> 1;
  }

  public static long east(long squares) {
    return (squares & ~H_FILE) << 1;
  }

  /** Returns what a step towards the enemy adds to a square. */
  public static int forward(Color side) {
    return side == WHITE ? 8 : -8;
  }

  /** Returns the occupied squares with the next higher and the next lower index than one square. */
  public static long nearestOnEachSide(long square, long occupied) {
    return Long.lowestOneBit(occupied & -(square << 1))
        | Long.highestOneBit(occupied & (square - 1));
  }
}
