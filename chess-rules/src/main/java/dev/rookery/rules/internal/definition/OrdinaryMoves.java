package dev.rookery.rules.internal.definition;

import dev.rookery.core.Board;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.internal.ResolvedMove;
import dev.rookery.rules.internal.ResolvedMove.Kind;
import dev.rookery.rules.internal.setup.Promotion;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.Stages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The steps and captures that one piece on the board can make, ignoring check and paralysis. */
record OrdinaryMoves(Setup setup, Stages stages, Pieces pieces, EnPassant enPassant) {
  /** Returns where a piece can move or capture, before the {@code Capture} stages are asked. */
  SquareSet targets(Position position, Square from) {
    Board board = position.board();
    SquareSet targets = pieces.targets(board, from);
    if (enPassant.capturers(position).contains(from)) {
      targets = targets.with(position.enPassant().orElseThrow());
    }
    if (stages.kinds.contains(RuleChange.SelfCapture.class)) {
      SquareSet defended =
          pieces.on(board, from).attacks(board, from).intersection(board.squares(position.turn()));
      targets = targets.union(defended.filter(to -> stages.mayCaptureFriend(board, from, to)));
    }
    return targets;
  }

  /** Returns the move to one of the {@link #targets}, once with each allowed promotion. */
  List<ResolvedMove> between(Position position, Square from, Square to) {
    return resolve(position, Move.of(from, to)).map(this::withPromotions).orElse(List.of());
  }

  /** Resolves a move to one of the {@link #targets}, unless a change forbids its capture. */
  Optional<ResolvedMove> resolve(Position position, Move move) {
    Board board = position.board();
    boolean isEnPassant = enPassant.isCapture(position, move);
    Square target = isEnPassant ? position.enPassantVictim().orElseThrow() : move.to();
    SquareSet taken = board.pieceSquares().intersection(SquareSet.of(target));
    SquareSet victims = taken.union(furtherVictims(position, move));
    Kind kind = isEnPassant ? Kind.EN_PASSANT : Kind.ORDINARY;
    return (taken.isEmpty()
            ? Optional.of(move.to())
            : landing(stages.captures, board, move, target))
        .map(landing -> new ResolvedMove(position, move, kind, landing, victims));
  }

  private SquareSet furtherVictims(Position position, Move move) {
    Board board = position.board();
    return stages
        .victims(board, move.from(), move.to())
        .intersection(board.squares(position.turn().opposite()))
        .filter(victim -> mayCapture(board, move, victim));
  }

  boolean mayCapture(Board board, Move move, Square victim) {
    return landing(stages.captures, board, move, victim).isPresent();
  }

  /** Returns where a capturing piece lands, or nothing if the given changes forbid the capture. */
  Optional<Square> landing(
      List<RuleChange.Capture> changes, Board board, Move move, Square victim) {
    SquareSet vacated = SquareSet.of(move.from(), move.to(), victim);
    SquareSet free = setup.size().squares().difference(board.occupied()).union(vacated);
    Optional<Square> landing = Optional.of(move.to());
    for (RuleChange.Capture change : changes) {
      landing = landing.flatMap(to -> stages.landing(change, board, move.from(), victim, to));
      landing = landing.filter(free::contains);
    }
    return landing;
  }

  private List<ResolvedMove> withPromotions(ResolvedMove plain) {
    Promotion promotion = pieces.of(plain.piece()).promotion();
    boolean promotes = mayPromote(plain);
    List<ResolvedMove> moves = new ArrayList<>();
    if (!(promotes && promotion.isForced()) && !promotion.barred().contains(plain.landing())) {
      moves.add(plain);
    }
    for (PieceType choice : promotes ? promotion.choices() : Set.<PieceType>of()) {
      moves.add(plain.as(Move.of(plain.move().from(), plain.move().to(), choice)));
    }
    return moves;
  }

  /** A capture en passant can promote only on the last rank. */
  boolean mayPromote(ResolvedMove resolved) {
    Promotion promotion = pieces.of(resolved.piece()).promotion();
    Move move = resolved.move();
    SquareSet lastRank = setup.homeRank(resolved.before().turn().opposite());
    return (promotion.origins().contains(move.from())
            || promotion.targets().contains(resolved.landing()))
        && (resolved.kind() == Kind.ORDINARY
            || (resolved.kind() == Kind.EN_PASSANT && lastRank.contains(move.to())));
  }
}
