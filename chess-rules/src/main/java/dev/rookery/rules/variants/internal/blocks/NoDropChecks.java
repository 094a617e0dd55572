package dev.rookery.rules.variants.internal.blocks;

import dev.rookery.core.Part;
import dev.rookery.core.Ply;
import dev.rookery.core.Reason;
import dev.rookery.core.Violation;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.Turn;
import java.util.List;
import java.util.function.Predicate;

/** No drop may give check. */
public record NoDropChecks() implements RuleChange.Filter, RuleChange.Symmetric {
  @Override
  public Predicate<Ply> allowed(Turn turn) {
    return turn.position().get(Part.POCKETS).isEmpty()
        ? ANY
        : ply -> ply.move().dropped().isEmpty() || !ply.givesCheck();
  }

  @Override
  public Violation refusal(Ply ply) {
    return Violation.of(Reason.DROP_NOT_ALLOWED, "a drop may not give check", List.of());
  }
}
