package dev.rookery.rules.internal.legality;

import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import dev.rookery.rules.internal.mechanics.Mechanics;
import dev.rookery.rules.internal.mechanics.Side;
import dev.rookery.rules.internal.mechanics.Stages;
import dev.rookery.rules.internal.mechanics.Transition;
import dev.rookery.rules.internal.setup.Setup;

/**
 * The fast paths for the usual kind of move: a step or a capture that has nothing to do with
 * castling, promotion, en passant or a drop. They answer as {@link Legality} and {@link Transition}
 * do.
 */
final class OrdinaryMoves {
  private final boolean canJudge;
  private final boolean canMake;
  private final boolean hasEffects;
  private final boolean marksPromotions;

  OrdinaryMoves(Mechanics mechanics) {
    Setup setup = mechanics.setup();
    Stages stages = mechanics.stages();
    Side white = mechanics.sides().white();
    Side black = mechanics.sides().black();
    hasEffects = stages.effects.length > 0;
    marksPromotions = setup.parts().contains(Part.PROMOTED);
    canMake =
        stages.captures.length == 0
            && !stages.changesQuietMoves
            && setup.castlingKing().equals(KING)
            && white.hasOnlyOrthodoxPawns()
            && black.hasOnlyOrthodoxPawns();
    canJudge =
        stages.keepsMovesAndChecks()
            && stages.filters.length + stages.endings.length == 0
            && white.hasStandardPiecesAndRoles(setup)
            && black.hasStandardPiecesAndRoles(setup);
  }

  /** Returns whether {@link #isLegal} can judge a move. If so, the position is playable. */
  boolean canJudge(Position position, Move move) {
    Board board = position.board();
    long own = board.bits(position.turn());
    long to = bit(move.to());
    boolean isSpecialForAPawn = (to & Bits.BACK_RANKS) != 0 || position.enPassant().isPresent();
    return canJudge
        && move.promotion().isEmpty()
        && move.dropped().isEmpty()
        && hasStandardPieces(board)
        && (own & to) == 0
        && !(has(board.pawnBits(), move.from().index()) && isSpecialForAPawn);
  }

  /** Returns whether a board has one king a side, and no added piece. */
  static boolean hasStandardPieces(Board board) {
    long kings = board.kingBits();
    return board.addedBits() == 0
        && Long.bitCount(kings) == 2
        && Bits.isSingle(kings & board.bits(WHITE));
  }

  /** Judges a move by masks, before any board is made. */
  static boolean isLegal(Board board, Color side, int from, int to) {
    long own = board.bits(side);
    long occupied = board.bits();
    long kings = board.kingBits();
    if (!has(own, from) || has(kings, to) || !reaches(board, side, from, to)) {
      return false;
    }
    int king = has(kings, from) ? to : first(kings & own);
    long enemies = occupied & ~own & ~bit(to);
    long pawns = enemies & board.pawnBits();
    return (StandardAttacks.pawn(king, side) & pawns) == 0
        && !StandardAttacks.isReached(board, enemies, king, (occupied ^ bit(from)) | bit(to));
  }

  private static boolean reaches(Board board, Color side, int from, int to) {
    if (!has(board.pawnBits(), from)) {
      return StandardAttacks.isReached(board, bit(from), to, board.bits());
    } else if (has(board.bits(), to)) {
      return has(StandardAttacks.pawn(from, side), to);
    }
    int step = from + Bits.forward(side);
    return to == step
        || (to == step + Bits.forward(side)
            && from >>> 3 == (side == WHITE ? 1 : 6)
            && !has(board.bits(), step));
  }

  /** Returns whether {@link #after} can make a possible move that names no piece. */
  boolean canMake(Position position, int from, int to) {
    Board board = position.board();
    long rights = position.castlingRooks().bits();
    return canMake
        && (rights == 0 || ((bit(from) | bit(to)) & (rights | board.kingBits())) == 0)
        && !(has(board.pawnBits(), from) && mayConcernEnPassant(position, from, to))
        && !(hasEffects && has(board.bits(), to))
        && !(marksPromotions && !position.get(Part.PROMOTED).isEmpty());
  }

  private static boolean mayConcernEnPassant(Position position, int from, int to) {
    Board board = position.board();
    long enemyPawns = board.pawnBits() & ~board.bits(position.turn());
    return position.enPassant().isPresent()
        || (isDoubleStep(from, to)
            && ((Bits.west(bit(to)) | Bits.east(bit(to))) & enemyPawns) != 0);
  }

  private static boolean isDoubleStep(int from, int to) {
    return Math.abs(to - from) == 16;
  }

  /** Returns the position after the move, but for the tallies. */
  static Position after(Position position, Square from, Square to) {
    Board board = position.board();
    Position.Builder next = position.next().board(board.move(from, to));
    if (((board.pawnBits() & bit(from)) | (board.bits() & bit(to))) != 0) {
      next.halfmoveClock(0);
    }
    return next.build();
  }
}
