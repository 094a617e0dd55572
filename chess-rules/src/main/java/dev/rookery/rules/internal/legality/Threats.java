package dev.rookery.rules.internal.legality;

import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.Reach;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import dev.rookery.rules.internal.mechanics.Fairy;
import dev.rookery.rules.internal.mechanics.Side;

/**
 * What the enemy's leapers and unit-step riders forbid a side with one royal piece, called the king
 * here: checks and pins, as masks.
 *
 * @param checkMask where any other piece must land to meet every check; out of check, everywhere
 * @param pinned the pieces that stand alone between a rider and their king
 * @param pinRays the squares from the king up to and including those riders
 */
record Threats(long checkMask, long pinned, long pinRays) {
  static final Threats NONE = new Threats(Bits.ALL, 0, 0);

  static Threats of(Board board, Side them, int king) {
    long enemies = them.pieces(board);
    long fairies = them.fairySquares(board);
    long pawns = StandardAttacks.pawn(king, them.color.opposite()) & board.pawnBits();
    long leapers = enemies & ~fairies & (StandardAttacks.leapersOnto(board, king) | pawns);
    long riders = enemies & ~fairies & StandardAttacks.ridersAimedAt(board, king);
    if (fairies != 0) {
      for (Fairy fairy : them.fairies) {
        Reach captures = fairy.captures();
        long aimed = fairy.aimedAt(king, fairies, board);
        if (captures != null && aimed != 0) {
          leapers |= aimed & captures.leapSourcesOf(king);
          riders |= aimed & captures.rideSourcesOf(king);
        }
      }
    }
    return (leapers | riders) == 0 ? NONE : of(board, enemies, king, leapers, riders);
  }

  static Threats of(Board board, long enemies, int king, long leapers, long riders) {
    long checkMask = Bits.ALL;
    for (; leapers != 0; leapers = withoutFirst(leapers)) {
      checkMask &= Long.lowestOneBit(leapers);
    }
    long pinned = 0;
    long pinRays = 0;
    for (; riders != 0; riders = withoutFirst(riders)) {
      long way = StandardAttacks.between(king, first(riders));
      long blockers = way & board.bits();
      if (blockers == 0) {
        checkMask &= way | bit(first(riders));
      } else if ((withoutFirst(blockers) | (blockers & enemies)) == 0) {
        pinned |= blockers;
        pinRays |= way | bit(first(riders));
      }
    }
    return checkMask == Bits.ALL && pinned == 0 ? NONE : new Threats(checkMask, pinned, pinRays);
  }

  boolean isCheck() {
    return checkMask != Bits.ALL;
  }

  /** Returns where a pinned piece may land: on its own ray, and not past the pinner. */
  long allowedWhenPinned(int king, int from) {
    return checkMask & pinRays & StandardAttacks.ray(king, from);
  }

  /**
   * Returns those of some squares that the king may not step on. It is lifted off the board first,
   * since it cannot hide behind itself, or be the hurdle for a hop onto its new square.
   */
  static long attacked(long squares, Board board, Side them, int king) {
    long fairies = them.fairySquares(board);
    long attacked =
        attackedByOrthodox(squares, board, them.pieces(board) & ~fairies, them.color, king);
    return fairies == 0
        ? attacked
        : attacked
            | (squares & fairyAttacks(squares, board, them, fairies, board.bits() & ~bit(king)));
  }

  static long attackedByOrthodox(long squares, Board board, long enemies, Color enemy, int king) {
    long occupied = board.bits() & ~bit(king);
    long pawnsAhead = Bits.ahead(enemies & board.pawnBits(), enemy);
    long attacked = squares & (Bits.west(pawnsAhead) | Bits.east(pawnsAhead));
    for (long each = squares & ~attacked; each != 0; each = withoutFirst(each)) {
      attacked |=
          StandardAttacks.isReached(board, enemies, first(each), occupied)
              ? Long.lowestOneBit(each)
              : 0;
    }
    return attacked;
  }

  private static long fairyAttacks(
      long squares, Board board, Side them, long fairies, long occupied) {
    long attacked = 0;
    for (Fairy fairy : them.fairies) {
      Reach captures = fairy.captures();
      for (long each = fairy.among(fairies, board);
          captures != null && each != 0;
          each = withoutFirst(each)) {
        attacked |=
            (captures.targetsOf(first(each)) & squares) == 0
                ? 0
                : captures.from(first(each), occupied);
      }
    }
    return attacked;
  }
}
