package dev.rookery.rules.internal;

import dev.rookery.core.Position;
import dev.rookery.core.Rules;

/** A resolved move with a known result, which for a stage is the result of the earlier stages. */
public final class ResolvedPly extends LazyPly {
  private final ResolvedMove resolved;
  private final Position result;

  public ResolvedPly(Rules rules, ResolvedMove resolved, Position result) {
    super(rules, resolved.before(), resolved.move());
    this.resolved = resolved;
    this.result = result;
  }

  @Override
  protected ResolvedMove resolved() {
    return resolved;
  }

  @Override
  protected Position findAfter() {
    return result;
  }
}
