package dev.rookery.core;

import java.util.Optional;

/** A ply under any rules, computed using only {@link Rules#play}. */
final class PlayedPly extends Ply {
  private final Rules rules;
  private final Position before;
  private final Move move;

  PlayedPly(Rules rules, Position before, Move move) {
    this.rules = rules;
    this.before = before;
    this.move = move;
  }

  @Override
  public Rules rules() {
    return rules;
  }

  @Override
  public Position before() {
    return before;
  }

  @Override
  public Move move() {
    return move;
  }

  @Override
  public Position after() {
    return rules.play(before, move);
  }

  @Override
  public Optional<Square> victim() {
    SquareSet enemies = before.board().squares(mover().opposite());
    return !move.isPass() && enemies.contains(move.to())
        ? Optional.of(move.to())
        : enemies.difference(after().board().squares(mover().opposite())).stream().findFirst();
  }
}
