package dev.rookery.rules.internal.definition;

import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Board;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.ResolvedMove;
import dev.rookery.rules.internal.ResolvedMove.Kind;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.Stages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The pseudo-legal moves, which ignore check. {@link PossiblePlacements} adds their placements. */
record PossibleMoves(
    Setup setup, Stages stages, Pieces pieces, OrdinaryMoves ordinary, Castling castling) {
  List<ResolvedMove> all(Position position) {
    List<ResolvedMove> moves = new ArrayList<>();
    for (Square from : movers(position)) {
      for (Square to : targets(position, from)) {
        moves.addAll(toTarget(position, from, to));
      }
    }
    for (Piece piece : ImmutableSet.copyOf(position.get(Part.POCKETS).pieces())) {
      for (Square to : dropSquares(position, piece)) {
        moves.add(resolve(position, Move.drop(piece.type(), to)));
      }
    }
    if (stages.mayPass(position)) {
      moves.add(resolve(position, Move.PASS));
    }
    return moves;
  }

  /** Returns an arbitrary move resolved, or nothing if it is not possible. */
  Optional<ResolvedMove> find(Position position, Move move) {
    if (!move.isPass() && move.dropped().isEmpty()) {
      return between(position, move.from(), move.to()).stream()
          .filter(each -> each.move().equals(move))
          .findFirst();
    }
    boolean isPossible =
        move.dropped()
            .map(type -> dropSquares(position, Piece.of(position.turn(), type)).contains(move.to()))
            .orElseGet(() -> stages.mayPass(position));
    return isPossible ? Optional.of(resolve(position, move)) : Optional.empty();
  }

  /** Resolves a move that is known to be possible. */
  ResolvedMove resolve(Position position, Move move) {
    return unlessOrdinary(position, move)
        .orElseGet(() -> ordinary.resolve(position, move).orElseThrow());
  }

  /** While the right to castle lasts, the king's move onto that rook means castling. */
  private Optional<ResolvedMove> unlessOrdinary(Position position, Move move) {
    if (move.isPass() || move.dropped().isPresent()) {
      return Optional.of(ResolvedMove.quiet(position, move, move.isPass() ? Kind.PASS : Kind.DROP));
    } else if (castling.isCastling(position, move)) {
      Square landing = setup.kingTarget(move);
      return Optional.of(new ResolvedMove(position, move, Kind.CASTLING, landing, SquareSet.of()));
    }
    return swapTargets(position, move.from()).contains(move.to())
        ? Optional.of(ResolvedMove.quiet(position, move, Kind.SWAP))
        : Optional.empty();
  }

  List<ResolvedMove> between(Position position, Square from, Square to) {
    return movers(position).contains(from) && targets(position, from).contains(to)
        ? toTarget(position, from, to)
        : List.of();
  }

  private List<ResolvedMove> toTarget(Position position, Square from, Square to) {
    Optional<ResolvedMove> special = unlessOrdinary(position, Move.of(from, to));
    List<ResolvedMove> moves =
        special.map(List::of).orElseGet(() -> ordinary.between(position, from, to));
    boolean takesARoyal =
        !moves.isEmpty() && !pieces.canBeSpared(position.board(), moves.get(0).victims());
    return takesARoyal ? List.of() : moves;
  }

  private SquareSet movers(Position position) {
    return position.board().squares(position.turn()).difference(stages.paralysed(position));
  }

  /** The target of castling is the square of the rook. */
  SquareSet targets(Position position, Square from) {
    SquareSet castlingRooks = castling.partners(position, from);
    return ordinary
        .targets(position, from)
        .union(swapTargets(position, from))
        .difference(castlingRooks)
        .union(
            castlingRooks.filter(
                to -> castling.whyImpossible(position, Move.of(from, to)).isEmpty()));
  }

  private SquareSet swapTargets(Position position, Square from) {
    Board board = position.board();
    return stages
        .swapPartners(position, from)
        .intersection(board.squares(position.turn()).without(from))
        .filter(to -> mayStand(board, from, to) && mayStand(board, to, from));
  }

  private boolean mayStand(Board board, Square piece, Square square) {
    return pieces.dropRegion(board.pieceAt(piece).orElseThrow()).contains(square);
  }

  /** Returns where the side to move can drop a piece, which is nowhere unless it holds one. */
  private SquareSet dropSquares(Position position, Piece piece) {
    if (piece.color() != position.turn() || position.get(Part.POCKETS).count(piece) == 0) {
      return SquareSet.of();
    }
    SquareSet empty = pieces.dropRegion(piece).difference(position.board().occupied());
    return empty.intersection(stages.dropSquares(position, piece.type()));
  }
}
