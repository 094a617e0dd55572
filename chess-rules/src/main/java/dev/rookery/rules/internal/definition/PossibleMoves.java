package dev.rookery.rules.internal.definition;

import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.setup.Roles;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.Stages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The moves that the pieces can make, whatever that does to their own side's royal pieces. */
public record PossibleMoves(
    Setup setup,
    Stages stages,
    Pieces pieces,
    Castling castling,
    EnPassant enPassant,
    Transition transition) {
  List<Move> all(Position position) {
    List<Move> moves = new ArrayList<>();
    for (Square from : movers(position)) {
      for (Square to : targets(position, from)) {
        moves.addAll(withPromotions(position, Move.of(from, to)));
      }
    }
    for (Piece piece : ImmutableSet.copyOf(position.get(Part.POCKETS).pieces())) {
      if (piece.color() == position.turn()) {
        dropSquares(position, piece).forEach(to -> moves.add(Move.drop(piece.type(), to)));
      }
    }
    return moves;
  }

  boolean contains(Position position, Move move) {
    Optional<Piece> dropped = move.dropped().map(type -> Piece.of(position.turn(), type));
    return dropped.isPresent()
        ? position.get(Part.POCKETS).count(dropped.get()) > 0
            && dropSquares(position, dropped.get()).contains(move.to())
        : between(position, move.from(), move.to()).contains(move);
  }

  List<Move> between(Position position, Square from, Square to) {
    return movers(position).contains(from) && targets(position, from).contains(to)
        ? withPromotions(position, Move.of(from, to))
        : List.of();
  }

  private SquareSet movers(Position position) {
    return position.board().squares(position.turn()).difference(stages.paralysed(position));
  }

  /** A royal piece is never captured. The target of castling is the square of the rook. */
  SquareSet targets(Position position, Square from) {
    Board board = position.board();
    SquareSet targets =
        pieces.targets(board, from).difference(pieces.royals(board, position.turn().opposite()));
    if (enPassant.capturers(position).contains(from)) {
      targets = targets.with(position.enPassant().orElseThrow());
    }
    return targets.union(castling.targets(position, from));
  }

  /** Returns a move with each promotion that it needs, or nothing if a change forbids it. */
  private List<Move> withPromotions(Position position, Move move) {
    if (transition.landing(position, move).isEmpty()) {
      return List.of();
    }
    return promotes(position, move)
        ? setup.roles(position.turn()).promotions().stream()
            .map(type -> Move.of(move.from(), move.to(), type))
            .toList()
        : List.of(move);
  }

  /** A pawn promotes on a promotion square, but by en passant only on the last rank. */
  boolean promotes(Position position, Move move) {
    Color side = position.turn();
    return pieces.pawns(position.board(), side).contains(move.from())
        && !Castling.isCastling(position, move)
        && setup
            .roles(side)
            .promotionSquares()
            .contains(transition.landing(position, move).orElseThrow())
        && (setup.homeRank(side.opposite()).contains(move.to())
            || !enPassant.isCapture(position, move));
  }

  /** Returns where the side to move can drop a piece that it holds. */
  private SquareSet dropSquares(Position position, Piece piece) {
    return dropRegion(piece)
        .difference(position.board().occupied())
        .intersection(stages.dropSquares(position, piece.type()));
  }

  /** Returns where a piece may ever be dropped. That is never where a pawn would promote. */
  public SquareSet dropRegion(Piece piece) {
    Roles roles = setup.roles(piece.color());
    if (!setup.types().contains(piece.type()) || roles.royals().contains(piece.type())) {
      return SquareSet.of();
    }
    return setup.pawns().contains(piece.type())
        ? setup
            .size()
            .squares()
            .difference(pieces.barredSquares(piece))
            .difference(roles.promotionSquares())
        : setup.size().squares();
  }
}
