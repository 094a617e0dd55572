package dev.rookery.rules;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Color;
import dev.rookery.core.Outcome;
import dev.rookery.core.Position;
import dev.rookery.rules.internal.Implementation;
import java.util.Optional;

/** Decides how a position ends the game, for {@link RuleSet}. */
final class Endings {
  private Endings() {}

  static Optional<Outcome> outcome(Implementation rules, Draws draws, Position position) {
    Optional<Outcome> decided = endingOrMate(rules, position);
    if (decided.isPresent()) {
      return decided;
    } else if (draws.hasInsufficientMaterial(position, WHITE)
        && draws.hasInsufficientMaterial(position, BLACK)) {
      return Optional.of(Outcome.INSUFFICIENT_MATERIAL);
    }
    return rules.hasLegalMove(position)
        ? draws.byMoveRule(position)
        : Optional.of(Outcome.STALEMATE);
  }

  /** Skips the tests for draws, which have no winner. */
  static Optional<Color> winner(Implementation rules, Position position) {
    Optional<Outcome> outcome = endingOrMate(rules, position);
    return outcome.isEmpty() ? Optional.empty() : outcome.get().winner(position);
  }

  private static Optional<Outcome> endingOrMate(Implementation rules, Position position) {
    Optional<Outcome> ending = rules.ending(position);
    return ending.isEmpty() && !rules.checkers(position).isEmpty() && !rules.hasLegalMove(position)
        ? Optional.of(Outcome.CHECKMATE)
        : ending;
  }
}
