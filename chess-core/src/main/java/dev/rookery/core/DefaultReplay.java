package dev.rookery.core;

import static com.google.common.base.Preconditions.checkNotNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A replay that works with any rules, by building every position. */
final class DefaultReplay implements Replay {
  private final Rules rules;
  private Position position;

  DefaultReplay(Rules rules, Position start) {
    this.rules = rules;
    this.position = checkNotNull(start);
  }

  @Override
  public @Nullable Move tryPlay(
      PieceType type, SquareSet origins, Square target, Optional<PieceType> promotion) {
    Board board = position.board();
    SquareSet own = board.squares(turn());
    if (own.contains(target)) {
      return null;
    }
    Move found = null;
    Position next = position;
    for (Square from : origins.intersection(own).intersection(board.squares(type))) {
      Move move =
          promotion.isEmpty() ? Move.of(from, target) : Move.of(from, target, promotion.get());
      Optional<Position> after = rules.tryPlay(position, move);
      if (after.isPresent() && found != null) {
        return null;
      } else if (after.isPresent()) {
        found = move;
        next = after.get();
      }
    }
    position = next;
    return found;
  }

  @Override
  public void play(Move move) {
    position = move.isPass() ? rules.pass(position) : rules.play(position, move);
  }

  @Override
  public SquareSet occupied() {
    return position.board().occupied();
  }

  @Override
  public SquareSet castlingRooks() {
    return position.castlingRooks();
  }

  @Override
  public boolean isCheck() {
    return rules.isCheck(position);
  }

  @Override
  public boolean hasLegalMove() {
    return rules.legalMoveCount(position) > 0;
  }

  @Override
  public Color turn() {
    return position.turn();
  }

  @Override
  public int fullmoveNumber() {
    return position.fullmoveNumber();
  }

  @Override
  public Position position() {
    return position;
  }
}
