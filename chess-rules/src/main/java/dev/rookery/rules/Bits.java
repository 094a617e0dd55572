package dev.rookery.rules;

import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Color;
import dev.rookery.core.Square;

/** The vocabulary of bitboards, in which the hot paths are written. A square is its index. */
final class Bits {
  static final long ALL = -1L;
  static final long A_FILE = 0x0101010101010101L;
  static final long H_FILE = A_FILE << 7;
  static final long FIRST_RANK = 0xFFL;
  static final long BACK_RANKS = FIRST_RANK | FIRST_RANK << 56;

  private Bits() {}

  static long bit(int square) {
    return 1L << square;
  }

  static long bit(Square square) {
    return 1L << square.index();
  }

  static boolean has(long squares, int square) {
    return (squares & bit(square)) != 0;
  }

  static int first(long squares) {
    return Long.numberOfTrailingZeros(squares);
  }

  static long withoutFirst(long squares) {
    return squares & (squares - 1);
  }

  /** Returns a rank as its owner counts it, from 1. */
  static long rank(int number, Color side) {
    return side == WHITE ? FIRST_RANK << (8 * (number - 1)) : FIRST_RANK << (8 * (8 - number));
  }

  /** Returns squares moved one step towards the enemy. */
  static long ahead(long squares, Color side) {
    return side == WHITE ? squares << 8 : squares >>> 8;
  }

  static long west(long squares) {
    return (squares & ~A_FILE) >>> 1;
  }

  static long east(long squares) {
    return (squares & ~H_FILE) << 1;
  }

  /** Returns what a step towards the enemy adds to a square. */
  static int forward(Color side) {
    return side == WHITE ? 8 : -8;
  }
}
