package dev.rookery.core;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.QUEEN;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Optional;

/**
 * A stranger's rules: any piece goes anywhere that no friend is, and a queen on the board is check.
 */
record Anywhere(Position initialPosition) implements Rules {
  @Override
  public ImmutableSet<PieceType> pieceTypes() {
    return PieceType.STANDARD;
  }

  @Override
  public List<Move> legalMoves(Position position) {
    SquareSet own = position.board().squares(position.turn());
    return own.stream()
        .flatMap(
            from ->
                BoardSize.STANDARD.squares().difference(own).stream().map(to -> Move.of(from, to)))
        .toList();
  }

  @Override
  public Optional<Violation> whyIllegal(Position position, Move move) {
    return legalMoves(position).contains(move)
        ? Optional.empty()
        : Optional.of(Violation.of(Reason.NO_PIECE, "no", List.of()));
  }

  @Override
  public Position play(Position position, Move move) {
    if (!isLegal(position, move)) {
      throw new IllegalMoveException(whyIllegal(position, move).orElseThrow());
    }
    return position.next().board(position.board().move(move.from(), move.to())).build();
  }

  @Override
  public SquareSet checkers(Position position) {
    return position.board().squares(QUEEN);
  }

  @Override
  public Optional<Outcome> outcome(Position position) {
    return legalMoveCount(position) == 0 ? Optional.of(Outcome.STALEMATE) : Optional.empty();
  }

  @Override
  public ImmutableList<Violation> validate(Position position) {
    return position.board().squares(KING).stream()
        .map(king -> Violation.of(Reason.KING_COUNT, "king on " + king, List.of(king)))
        .collect(toImmutableList());
  }
}
