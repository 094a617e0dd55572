package dev.rookery.rules;

import static dev.rookery.rules.Bits.bit;
import static dev.rookery.rules.Bits.first;
import static dev.rookery.rules.Bits.withoutFirst;

import dev.rookery.core.Board;
import dev.rookery.core.Color;

/**
 * What the enemy's leapers and unit-step riders forbid the side to move: checks and pins, as masks.
 *
 * @param answers where a piece other than the king must land to answer every check; out of check,
 *     everywhere
 * @param pinned the pieces that stand alone between a rider and their king
 * @param pinLines the squares from the king up to and including those riders
 */
record Threats(long answers, long pinned, long pinLines) {
  private static final Threats NONE = new Threats(Bits.ALL, 0, 0);

  static Threats of(Army army, Board board, Color side, int king, long fairies) {
    long enemies = board.bits(side.opposite());
    long leapers =
        enemies
            & ~fairies
            & ((Orthodox.knight(king) & board.knightBits())
                | (Orthodox.pawn(king, side) & board.pawnBits()));
    long riders = enemies & ~fairies & Orthodox.ridersAimedAt(board, king);
    for (Fairy fairy : army.fairies) {
      long facing = fairy.facing(king, board, side.opposite());
      if (facing != 0) {
        leapers |= fairy.leapersOnto(king, facing, side.opposite());
        riders |= fairy.ridersTowards(king, facing, side.opposite());
      }
    }
    long answers = leapers == 0 ? Bits.ALL : withoutFirst(leapers) == 0 ? leapers : 0;
    long pinned = 0;
    long pinLines = 0;
    for (; riders != 0; riders = withoutFirst(riders)) {
      long way = Orthodox.between(king, first(riders));
      long blockers = way & board.bits();
      if (blockers == 0) {
        answers &= way | bit(first(riders));
      } else if ((withoutFirst(blockers) | (blockers & enemies)) == 0) {
        pinned |= blockers;
        pinLines |= way | bit(first(riders));
      }
    }
    return answers == Bits.ALL && pinned == 0 ? NONE : new Threats(answers, pinned, pinLines);
  }

  boolean isCheck() {
    return answers != Bits.ALL;
  }

  /** Returns where a pinned piece may land: on its own line, and not past the pinner. */
  long allowedWhenPinned(int king, int from) {
    return answers & pinLines & Orthodox.ray(king, from);
  }

  /**
   * Returns those of some squares that the king may not step on. It is lifted off the board first,
   * since it cannot hide behind itself, or be the hurdle for a hop onto its new square.
   */
  static long unsafe(long squares, Army army, Board board, Color enemy, int king, long fairies) {
    long enemies = board.bits(enemy);
    long orthodox = enemies & ~fairies;
    long occupied = board.bits() & ~bit(king);
    long pawnsAhead = Bits.ahead(enemies & board.pawnBits(), enemy);
    long attacked =
        Orthodox.king(first(enemies & board.kingBits()))
            | Bits.west(pawnsAhead)
            | Bits.east(pawnsAhead);
    for (long each = squares & ~attacked; each != 0; each = withoutFirst(each)) {
      attacked |=
          Orthodox.isReached(board, orthodox, first(each), occupied) ? Long.lowestOneBit(each) : 0;
    }
    return squares
        & (orthodox == enemies
            ? attacked
            : attacked | fairyAttacks(squares, army, board, enemy, occupied));
  }

  private static long fairyAttacks(
      long squares, Army army, Board board, Color enemy, long occupied) {
    long attacked = 0;
    for (Fairy fairy : army.fairies) {
      Reach captures = fairy.captures(enemy);
      for (long each = fairy.squares(board) & board.bits(enemy);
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
