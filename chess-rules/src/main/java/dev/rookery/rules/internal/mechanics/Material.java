package dev.rookery.rules.internal.mechanics;

import dev.rookery.core.Board;
import dev.rookery.core.Color;

/** When standard pieces are too few to give mate, even against the worst defence. */
public final class Material {
  /** On a narrower board the edges do some of the work of mating. */
  public static final int NARROWEST_BOARD = 3;

  private static final long LIGHT_SQUARES = 0x55AA55AA55AA55AAL;

  private Material() {}

  public static boolean isInsufficient(Board board, Color side) {
    long own = board.bits(side) & ~board.kingBits();
    long knights = board.knightBits();
    long bishops = board.bishopBits();
    if (own == 0) {
      return true;
    }
    if ((own & ~knights) == 0 && Long.bitCount(own) == 1) {
      // A lone knight needs an enemy to hem in its king, and a queen there would take the knight.
      return (board.bits(side.opposite()) & ~board.kingBits() & ~board.queenBits()) == 0;
    }
    // Bishops of one colour need an enemy on the other colour that cannot step into the check.
    boolean oneColor = (bishops & LIGHT_SQUARES) == 0 || (bishops & ~LIGHT_SQUARES) == 0;
    return (own & ~bishops) == 0 && oneColor && (knights | board.pawnBits()) == 0;
  }
}
