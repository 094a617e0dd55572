package dev.rookery.core;

import static com.google.common.base.Preconditions.checkNotNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A replay that works with any rules, by building every position. */
final class DefaultReplay implements Replay {
  private final Rules rules;
  private Position previous;
  private Position position;
  private @Nullable Move lastMove;

  DefaultReplay(Rules rules, Position start) {
    this.rules = rules;
    this.previous = checkNotNull(start);
    this.position = start;
  }

  @Override
  public boolean tryPlay(
      PieceType type, SquareSet origins, Square target, Optional<PieceType> promotion) {
    Board board = position.board();
    SquareSet own = board.squares(turn());
    if (own.contains(target)) {
      return false;
    }
    Move found = null;
    Position next = position;
    for (Square from : origins.intersection(own).intersection(board.squares(type))) {
      Move move =
          promotion.isEmpty() ? Move.of(from, target) : Move.of(from, target, promotion.get());
      Optional<Position> after = rules.tryPlay(position, move);
      if (after.isPresent() && found != null) {
        return false;
      } else if (after.isPresent()) {
        found = move;
        next = after.get();
      }
    }
    if (found != null) {
      advance(found, next);
    }
    return found != null;
  }

  @Override
  public void play(Move move) {
    advance(move, move.isPass() ? rules.pass(position) : rules.play(position, move));
  }

  private void advance(Move move, Position next) {
    lastMove = move;
    previous = position;
    position = next;
  }

  @Override
  public SquareSet occupied() {
    return position.board().occupied();
  }

  @Override
  public Optional<Move> lastMove() {
    return Optional.ofNullable(lastMove);
  }

  @Override
  public SquareSet castlingRooks() {
    return position.castlingRooks();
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

  @Override
  public Position previous() {
    return previous;
  }
}
