package dev.rookery.rules.internal;

import dev.rookery.core.Move;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import org.jspecify.annotations.Nullable;

/** A ply that computes the position after it on first use. */
public abstract class LazyPly extends Ply {
  private final Rules rules;
  private final Position before;
  private final Move move;

  /** Threads may race to fill it, since a position has only final fields. */
  private @Nullable Position after;

  protected LazyPly(Rules rules, Position before, Move move) {
    this.rules = rules;
    this.before = before;
    this.move = move;
  }

  protected abstract Position findAfter();

  protected abstract ResolvedMove resolved();

  @Override
  public Position after() {
    Position known = after;
    if (known == null) {
      known = findAfter();
      after = known;
    }
    return known;
  }

  @Override
  public final Rules rules() {
    return rules;
  }

  @Override
  public final Position before() {
    return before;
  }

  @Override
  public final Move move() {
    return move;
  }

  @Override
  public final Square landing() {
    return resolved().landing();
  }

  @Override
  public final SquareSet victims() {
    return resolved().victims();
  }

  @Override
  public final boolean isCastling() {
    return resolved().kind() == ResolvedMove.Kind.CASTLING;
  }

  @Override
  public final boolean isEnPassant() {
    return resolved().kind() == ResolvedMove.Kind.EN_PASSANT;
  }
}
