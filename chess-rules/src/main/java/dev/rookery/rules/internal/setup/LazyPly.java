package dev.rookery.rules.internal.setup;

import dev.rookery.core.Move;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A ply that finds the position after it only when it is asked. */
public final class LazyPly extends Ply {
  private final Rules rules;
  private final Position before;
  private final Move move;
  private final @Nullable Square victim;
  private final Supplier<Position> after;

  public LazyPly(
      Rules rules, Position before, Move move, @Nullable Square victim, Supplier<Position> after) {
    this.rules = rules;
    this.before = before;
    this.move = move;
    this.victim = victim;
    this.after = after;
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
    return after.get();
  }

  @Override
  public Optional<Square> victim() {
    return Optional.ofNullable(victim);
  }
}
