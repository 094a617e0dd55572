package dev.rookery.rules.variants.internal.blocks;

import dev.rookery.core.Ply;
import dev.rookery.core.Reason;
import dev.rookery.core.Violation;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.Turn;
import java.util.List;
import java.util.function.Predicate;

public record CompulsoryCapture() implements RuleChange.Filter, RuleChange.Symmetric {
  @Override
  public String name() {
    return "Compulsory capture";
  }

  @Override
  public Predicate<Ply> allowed(Turn turn) {
    return turn.canCapture() ? CAPTURES : ANY;
  }

  @Override
  public Violation refusal(Ply ply) {
    return Violation.of(
        Reason.of("capture-compulsory"), "a capture is possible, so one must be made", List.of());
  }
}
