package dev.rookery.rules.variants.internal.blocks;

import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Violation;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import java.util.List;
import java.util.function.Predicate;

public record NoChecking() implements RuleChange.Filter, RuleChange.Symmetric {
  private static final Reason GIVES_CHECK = Reason.of("gives-check");

  @Override
  public String name() {
    return "No checking";
  }

  @Override
  public Predicate<Ply> allowed(Turn turn) {
    return NO_CHECKS;
  }

  @Override
  public Violation refusal(Ply ply) {
    return Violation.of(GIVES_CHECK, "no move may give check", List.of());
  }

  @Override
  public List<Violation> validate(RuleSet rules, Position position) {
    if (!rules.isCheck(position)) {
      return List.of();
    }
    String message = position.turn() + " is in check, but no move may give check";
    return List.of(Violation.of(Reason.IMPOSSIBLE_CHECK, message, List.of()));
  }
}
