package dev.rookery.rules.variants.internal.blocks;

import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Color;
import dev.rookery.core.Outcome;
import dev.rookery.core.Position;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.util.Optional;
import java.util.Set;

/** Makes repetition a win or a loss, either always for White or for the side to move. */
public record RepetitionResult(int times, SideResult result, boolean isForWhite)
    implements RuleChange.Repetition {
  @Override
  public Optional<Outcome> repeated(Position position, Set<Color> alwaysChecking) {
    return result.outcome("repetition", isForWhite ? WHITE : position.turn(), position);
  }

  @Override
  public boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return !(isForWhite && swapsColors);
  }
}
