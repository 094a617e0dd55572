package example;

import dev.rookery.core.Outcome;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.Turn;
import java.util.Optional;

/** The side to move loses if it has nothing left but its king. */
public record BareKingLoses() implements RuleChange.Ending, RuleChange.Symmetric {
  @Override
  public Optional<Outcome> outcome(Turn turn) {
    Position position = turn.position();
    boolean isBare = position.board().squares(position.turn()).size() == 1;
    return isBare ? Optional.of(Outcome.loss("bare-king")) : Optional.empty();
  }
}
