package dev.rookery.rules.variants.internal.blocks;

import dev.rookery.core.Color;
import dev.rookery.core.Outcome;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.variants.Changes;
import java.util.Optional;
import java.util.Set;

/** See {@link Changes#perpetualCheckLoses}. */
public record PerpetualCheck(int times) implements RuleChange.Repetition, RuleChange.Symmetric {
  @Override
  public String name() {
    return "Perpetual check loses";
  }

  @Override
  public Optional<Outcome> repeated(Position position, Set<Color> alwaysChecking) {
    Changes.Result result = alwaysChecking.size() == 1 ? Changes.Result.LOSS : Changes.Result.DRAW;
    return alwaysChecking.stream()
        .findFirst()
        .flatMap(side -> Results.outcome(result, "perpetual-check", side, position));
  }
}
