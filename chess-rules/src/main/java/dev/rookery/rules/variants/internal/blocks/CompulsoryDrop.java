package dev.rookery.rules.variants.internal.blocks;

import dev.rookery.core.Ply;
import dev.rookery.core.Reason;
import dev.rookery.core.Violation;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.Turn;
import java.util.List;
import java.util.function.Predicate;

/** See {@code Changes.COMPULSORY_DROP}. */
public record CompulsoryDrop() implements RuleChange.Filter, RuleChange.Symmetric {

  @Override
  public String name() {
    return "Compulsory drop";
  }

  @Override
  public Predicate<Ply> allowed(Turn turn) {
    return turn.canDrop() ? DROPS : ANY;
  }

  @Override
  public Violation refusal(Ply ply) {
    return Violation.of(
        Reason.of("drop-compulsory"), "a drop is possible, so one must be made", List.of());
  }
}
