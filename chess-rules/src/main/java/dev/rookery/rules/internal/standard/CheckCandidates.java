package dev.rookery.rules.internal.standard;

import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.MagicBitboards;
import dev.rookery.rules.internal.geometry.StandardAttacks;

/** Rules out, by masks, nearly every move that cannot give check. The rest must still be played. */
public final class CheckCandidates {
  private final Board board;
  private final long pawnChecks;
  private final int king;
  private final long anyMoveFrom;
  private final long anyMoveTo;
  private final long orthogonalChecks;
  private final long diagonalChecks;
  private final long others;
  private final long otherChecks;

  /**
   * Finds where one side's pieces can give check.
   *
   * @param riders that side's pieces that would attack the king if nothing stood between
   * @param others that side's pieces that are not standard
   * @param otherChecks the squares from which any of those pieces could give check
   * @param anyMoveFrom more squares from which any move may give check
   * @param anyMoveTo the squares onto which any move may give check
   */
  public CheckCandidates(
      Board board,
      Color side,
      int king,
      long riders,
      long others,
      long otherChecks,
      long anyMoveFrom,
      long anyMoveTo) {
    long uncovering = 0;
    for (long each = riders; each != 0; each = withoutFirst(each)) {
      long blockers = StandardAttacks.between(king, first(each)) & board.bits();
      uncovering |= withoutFirst(blockers) == 0 ? blockers : 0;
    }
    this.board = board;
    this.king = king;
    this.others = others;
    this.otherChecks = otherChecks;
    this.pawnChecks = StandardAttacks.pawn(king, side.opposite());
    this.anyMoveFrom = anyMoveFrom | uncovering;
    this.anyMoveTo = anyMoveTo;
    this.orthogonalChecks = MagicBitboards.rook(king, board.bits());
    this.diagonalChecks = MagicBitboards.bishop(king, board.bits());
  }

  /** Returns where a piece other than a standard pawn may give check, except by castling. */
  long targets(int from) {
    return has(anyMoveFrom, from) ? Bits.ALL : directChecks(from) | anyMoveTo;
  }

  /** Returns where pawns that make this step may give check, other than by promoting. */
  long pawnTargets(int step) {
    return pawnChecks | anyMoveTo | Long.rotateLeft(anyMoveFrom, step);
  }

  private long directChecks(int from) {
    if (has(others, from)) {
      return otherChecks;
    } else if (has(board.knightBits(), from)) {
      return StandardAttacks.knight(king);
    } else if (has(board.kingBits(), from)) {
      return StandardAttacks.king(king);
    }
    return (has(board.rookBits() | board.queenBits(), from) ? orthogonalChecks : 0)
        | (has(board.bishopBits() | board.queenBits(), from) ? diagonalChecks : 0);
  }
}
