package dev.rookery.rules;

import static dev.rookery.rules.Bits.bit;
import static dev.rookery.rules.Bits.first;
import static dev.rookery.rules.Bits.has;
import static dev.rookery.rules.Bits.withoutFirst;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Position;

/**
 * Rules out, by masks, nearly every move that cannot give check. Those left must still be played.
 */
final class CheckCandidates {
  private CheckCandidates() {}

  /** Narrows the generator's targets in place, and returns the origins that have any left. */
  static long narrow(Army army, Position position, long[] targets) {
    Board board = position.board();
    Color side = position.turn();
    long own = board.bits(side);
    int king = Army.king(board, side.opposite());
    long fairies = army.fairySquares(board) & own;
    long doubtful = fairies == 0 ? 0 : army.doubtfulSquares(board, side.opposite());
    long uncovering = doubtful | shields(army, board, side, king, fairies);
    long straight = Orthodox.rook(king, board.bits());
    long diagonal = Orthodox.bishop(king, board.bits());
    // Promotion and en passant change more than one mask can tell, and so does castling.
    long forPawns =
        Orthodox.pawn(king, side.opposite())
            | Bits.rank(8, side)
            | (position.enPassant().isPresent() ? Bits.rank(6, side) : 0);

    long origins = 0;
    for (long each = own & ~uncovering; each != 0; each = withoutFirst(each)) {
      int from = first(each);
      long checks =
          has(fairies, from)
              ? army.fairyOn(board, from)
                  .mayAttackFrom(targets[from], side, king, board.bits() ^ bit(from))
              : has(board.pawnBits(), from)
                  ? forPawns
                  : has(board.knightBits(), from)
                      ? Orthodox.knight(king)
                      : has(board.kingBits(), from)
                          ? own
                          : (has(Army.orthogonalRiders(board), from) ? straight : 0)
                              | (has(Army.diagonalRiders(board), from) ? diagonal : 0);
      targets[from] &= checks | doubtful;
      origins |= targets[from] == 0 ? 0 : bit(from);
    }
    return origins | (own & uncovering);
  }

  /** Returns the pieces that stand alone between one of our riders and the enemy king. */
  private static long shields(Army army, Board board, Color side, int king, long fairies) {
    long riders = board.bits(side) & ~fairies & Orthodox.ridersAimedAt(board, king);
    for (Fairy fairy : army.fairies) {
      riders |= fairy.ridersTowards(king, fairy.facing(king, board, side), side);
    }
    long shields = 0;
    for (; riders != 0; riders = withoutFirst(riders)) {
      long blockers = Orthodox.between(king, first(riders)) & board.bits();
      shields |= withoutFirst(blockers) == 0 ? blockers : 0;
    }
    return shields;
  }
}
