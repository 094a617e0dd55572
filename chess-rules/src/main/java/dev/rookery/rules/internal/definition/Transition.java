package dev.rookery.rules.internal.definition;

import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Board;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Placement;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.ResolvedMove;
import dev.rookery.rules.internal.ResolvedMove.Kind;
import dev.rookery.rules.internal.ResolvedPly;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.Stages;
import java.util.Optional;

/** Plays a possible move in four steps: the move itself, effects, placement and tallies. */
record Transition(
    Setup setup,
    Stages stages,
    Castling castling,
    EnPassant enPassant,
    PossiblePlacements placements) {

  /** The result has an en passant square if any piece can use it, ignoring pins. */
  Position after(ResolvedMove move) {
    Ply ply = beforePlacement(move.as(move.move().withoutPlacement()));
    Placement placement = move.move().placement().orElse(null);
    return stages.afterTallies(
        move, placement == null ? ply.after() : afterPlacement(ply, placement));
  }

  /** Returns a ply that leads to the position after a move and its effects. */
  Ply beforePlacement(ResolvedMove move) {
    return new ResolvedPly(stages.rules, move, afterEffects(move, afterMove(move)));
  }

  Position afterMove(ResolvedMove resolved) {
    Position position = resolved.before();
    if (resolved.kind() == Kind.PASS) {
      return position.next().build();
    }
    Move move = resolved.move();
    Piece mover = resolved.piece();
    Piece arriving = Piece.of(mover.color(), move.promotion().orElse(mover.type()));
    Board board = moveContents(position.board(), resolved).with(resolved.landing(), arriving);
    Position.Builder next =
        position.next().board(board).castlingRooks(castling.rightsAfter(resolved));
    if (!resolved.victims().isEmpty()
        || move.promotion().isPresent()
        || setup.roles(mover.color()).pawns().contains(mover.type())) {
      next.halfmoveClock(0);
    }
    if (resolved.kind() == Kind.DROP) {
      next.set(Part.POCKETS, position.get(Part.POCKETS).minus(arriving));
    } else if (enPassant.isDoubleStep(position.board(), move.from(), move.to())) {
      next.enPassant(SquareSet.between(move.from(), move.to()).first(), move.to());
    }
    return withFittingRights(withPromotedPieces(next, resolved).build());
  }

  /** Applies a move to any board, such as one that records what promoted pieces were. */
  private Board moveContents(Board before, ResolvedMove resolved) {
    Move move = resolved.move();
    Board board = before.without(resolved.victims().with(move.from()).with(move.to()));
    Piece mover = before.pieceAt(move.from()).orElse(null);
    board = mover == null ? board : board.with(resolved.landing(), mover);
    boolean castles = resolved.kind() == Kind.CASTLING;
    Piece partner = before.pieceAt(move.to()).orElse(null);
    return partner != null && (castles || resolved.kind() == Kind.SWAP)
        ? board.with(castles ? setup.partnerTarget(move) : move.from(), partner)
        : board;
  }

  /** Updates the records of promoted pieces, which move with a piece and go when it is captured. */
  private Position.Builder withPromotedPieces(Position.Builder next, ResolvedMove move) {
    Position position = move.before();
    Square landing = move.landing();
    PieceType mover = move.piece().type();
    Optional<PieceType> promotion = move.move().promotion();
    boolean promotesAsPiece =
        promotion.filter(stages.rules.piecePromotions(mover)::contains).isPresent();
    if (setup.parts().contains(Part.PROMOTED)) {
      Board board = position.board();
      Board marked = board.without(board.occupied().difference(position.get(Part.PROMOTED)));
      SquareSet marks = moveContents(marked, move).occupied();
      marks = promotion.isPresent() ? marks.with(landing) : marks;
      next.set(Part.PROMOTED, promotesAsPiece ? marks.without(landing) : marks);
    }
    if (setup.parts().contains(setup.originalTypes())) {
      Board originals = moveContents(position.get(setup.originalTypes()), move);
      originals = promotesAsPiece ? originals.with(landing, Piece.of(WHITE, mover)) : originals;
      next.set(setup.originalTypes(), originals);
    }
    return next;
  }

  /** Returns the position after the effects, given the position after the move itself. */
  Position afterEffects(ResolvedMove move, Position moved) {
    Position next = stages.afterEffects(move, moved);
    if (next.board().equals(moved.board())) {
      return moved;
    }
    return withFittingRights(setup.parts().isEmpty() ? next : withoutStaleMarks(next, moved));
  }

  /** A piece that an effect has removed or changed no longer counts as promoted. */
  private Position withoutStaleMarks(Position next, Position moved) {
    Board board = next.board();
    SquareSet stayed = board.pieceSquares().intersection(moved.board().pieceSquares());
    SquareSet marks =
        next.get(Part.PROMOTED).intersection(stayed).difference(board.squares(setup.pawns()));
    Board originals = next.get(setup.originalTypes());
    for (Square square : originals.occupied()) {
      Optional<PieceType> type = board.pieceAt(square).map(Piece::type);
      if (!type.equals(moved.board().pieceAt(square).map(Piece::type))) {
        originals = originals.without(square);
      }
    }
    return next.with(Part.PROMOTED, marks).with(setup.originalTypes(), originals);
  }

  Position afterPlacement(Ply ply, Placement placement) {
    return withFittingRights(placements.after(ply, placement));
  }

  /** Removes the castling rights and the en passant square that no longer fit the board. */
  private Position withFittingRights(Position position) {
    boolean isStale = position.enPassant().isPresent() && enPassant.capturers(position).isEmpty();
    return castling.withFittingRights(isStale ? position.withoutEnPassant() : position);
  }
}
