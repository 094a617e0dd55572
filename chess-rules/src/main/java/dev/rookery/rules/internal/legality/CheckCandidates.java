package dev.rookery.rules.internal.legality;

import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Board;
import dev.rookery.core.Position;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.Reach;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import dev.rookery.rules.internal.mechanics.Fairy;
import dev.rookery.rules.internal.mechanics.MoveCodes;
import dev.rookery.rules.internal.mechanics.Side;
import dev.rookery.rules.internal.mechanics.Sides;
import dev.rookery.rules.internal.mechanics.Stages;
import org.jspecify.annotations.Nullable;

/**
 * Rules out, by masks, nearly every move that cannot give check. Those left must still be played.
 */
final class CheckCandidates {
  private final Board board;
  private final Side us;
  private final int king;
  private final long fairies;

  /** The pieces that may give check wherever they go, and the squares where any piece may. */
  private final long uncovering;

  private final long watched;
  private final long straight;
  private final long diagonal;
  private final long forPawns;

  private CheckCandidates(Position position, Side us, int king) {
    this.board = position.board();
    this.us = us;
    this.king = king;
    fairies = us.fairySquares(board);
    // En passant and promotion change more than one mask can tell, and so does castling.
    watched =
        us.squaresToWatch(board, king)
            | (position.enPassant().isPresent() ? bit(position.enPassant().get()) : 0);
    uncovering = watched | shields() | (fairies & us.pawns(board));
    straight = StandardAttacks.rook(king, board.bits());
    diagonal = StandardAttacks.bishop(king, board.bits());
    forPawns = StandardAttacks.pawn(king, us.color.opposite()) | watched | us.promotionSquares;
  }

  /** Returns null if the masks cannot tell, and any move may give check. */
  static @Nullable CheckCandidates of(Position position, Sides sides, Stages stages) {
    long royals = sides.waiting(position).royals(position.board());
    return stages.keepsMovesAndChecks() && Bits.isSingle(royals)
        ? new CheckCandidates(position, sides.toMove(position), first(royals))
        : null;
  }

  boolean includes(int move) {
    return !MoveCodes.isPlain(move)
        || has(targets(MoveCodes.from(move)) | us.pieces(board), MoveCodes.to(move));
  }

  /** Returns where the piece on a square may give check, unless by castling. */
  long targets(int from) {
    return has(uncovering, from) ? Bits.ALL : directChecks(from) | watched;
  }

  /** Returns where orthodox pawns that make this step may give check. */
  long pawnTargets(int step) {
    return forPawns | Long.rotateLeft(uncovering, step);
  }

  private long directChecks(int from) {
    if (has(fairies, from)) {
      Reach captures = us.fairyOn(board, from).captures();
      return captures == null ? Bits.ALL : captures.sourcesOf(king);
    } else if (has(board.pawnBits(), from)) {
      return forPawns;
    } else if (has(board.knightBits(), from)) {
      return StandardAttacks.knight(king);
    } else if (has(board.kingBits(), from)) {
      return StandardAttacks.king(king);
    }
    return (has(StandardAttacks.orthogonalRiders(board), from) ? straight : 0)
        | (has(StandardAttacks.diagonalRiders(board), from) ? diagonal : 0);
  }

  /** Returns the pieces that stand alone between one of our riders and the enemy king. */
  private long shields() {
    long riders = us.pieces(board) & ~fairies & StandardAttacks.ridersAimedAt(board, king);
    for (Fairy fairy : us.fairies) {
      Reach captures = fairy.captures();
      riders |= captures == null ? 0 : fairy.among(fairies & captures.rideSourcesOf(king), board);
    }
    long shields = 0;
    for (; riders != 0; riders = withoutFirst(riders)) {
      long blockers = StandardAttacks.between(king, first(riders)) & board.bits();
      shields |= withoutFirst(blockers) == 0 ? blockers : 0;
    }
    return shields;
  }
}
