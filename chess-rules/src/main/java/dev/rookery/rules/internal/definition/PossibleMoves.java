package dev.rookery.rules.internal.definition;

import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Board;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.setup.Promotion;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.Stages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The pseudo-legal moves, which ignore check. {@link PossiblePlacements} adds their placements. */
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
    if (stages.mayPass(position)) {
      moves.add(Move.PASS);
    }
    return moves;
  }

  boolean contains(Position position, Move move) {
    if (move.isPass()) {
      return stages.mayPass(position);
    }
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
    return targets.union(castling.targets(position, from)).union(swapTargets(position, from));
  }

  /** While the right to castle lasts, the king's move onto that rook means castling. */
  private SquareSet swapTargets(Position position, Square from) {
    Board board = position.board();
    SquareSet targets = SquareSet.of();
    SquareSet friendly = board.squares(position.turn()).without(from);
    for (Square to : stages.swapPartners(position, from).intersection(friendly)) {
      if (pieces.dropRegion(board.pieceAt(from).orElseThrow()).contains(to)
          && pieces.dropRegion(board.pieceAt(to).orElseThrow()).contains(from)
          && !castling.isCastling(position, Move.of(from, to))) {
        targets = targets.with(to);
      }
    }
    return targets;
  }

  /** Returns a move with each allowed promotion, or nothing if a change forbids it. */
  private List<Move> withPromotions(Position position, Move move) {
    Square landing = transition.landing(position, move).orElse(null);
    if (landing == null) {
      return List.of();
    }
    Promotion promotion = pieces.on(position.board(), move.from()).promotion();
    boolean promotes = promotes(position, move);
    List<Move> moves = new ArrayList<>();
    if (!(promotes && promotion.isForced()) && !promotion.barred().contains(landing)) {
      moves.add(move);
    }
    if (promotes) {
      promotion.choices().forEach(type -> moves.add(Move.of(move.from(), move.to(), type)));
    }
    return moves;
  }

  /** Returns whether a move can promote. A capture en passant can do so only on the last rank. */
  boolean promotes(Position position, Move move) {
    Promotion promotion = pieces.on(position.board(), move.from()).promotion();
    return !Transition.movesTwoPieces(position, move)
        && (promotion.origins().contains(move.from())
            || promotion.targets().contains(transition.landing(position, move).orElseThrow()))
        && (setup.homeRank(position.turn().opposite()).contains(move.to())
            || !enPassant.isCapture(position, move));
  }

  /** Returns where the side to move can drop a piece that it holds. */
  private SquareSet dropSquares(Position position, Piece piece) {
    SquareSet empty = pieces.dropRegion(piece).difference(position.board().occupied());
    return empty.intersection(stages.dropSquares(position, piece.type()));
  }
}
