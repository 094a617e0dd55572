package dev.rookery.rules.variants.internal.blocks;

import dev.rookery.core.Color;
import dev.rookery.core.Outcome;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleChange;
import java.util.Optional;
import java.util.Set;

/** See {@code Changes.perpetualCheckLoses}. */
public record PerpetualCheck(int times) implements RuleChange.Repetition, RuleChange.Symmetric {
  @Override
  public String name() {
    return "Perpetual check loses";
  }

  @Override
  public Optional<Outcome> repeated(Position position, Set<Color> alwaysChecking) {
    SideResult result = alwaysChecking.size() == 1 ? SideResult.LOSS : SideResult.DRAW;
    return alwaysChecking.stream()
        .findFirst()
        .flatMap(side -> result.outcome("perpetual-check", side, position));
  }
}
