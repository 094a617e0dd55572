package dev.rookery.rules.variants.internal.blocks;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;
import dev.rookery.rules.Placements;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.util.List;
import java.util.Optional;

/** Every move must also put the board's one obstacle on another empty square. */
public record DuckMoves() implements RuleChange.UniformPlacing, RuleChange.Symmetric {
  private static final Placements ANYWHERE = Placements.movedObstacle(SquareSet.all()).required();

  @Override
  public String name() {
    return "The duck";
  }

  @Override
  public Placements placements(Position position) {
    return ANYWHERE;
  }

  @Override
  public Optional<String> conflict(RuleSet rules) {
    return rules.royalTypes(WHITE).isEmpty() && rules.royalTypes(BLACK).isEmpty()
        ? Optional.empty()
        : Optional.of("a game with a duck has no check, so no piece can be royal");
  }

  @Override
  public List<Violation> validate(RuleSet rules, Position position) {
    SquareSet ducks = position.board().obstacles();
    return ducks.size() <= 1
        ? List.of()
        : List.of(Violation.of(Reason.TOO_MANY_PIECES, "there is more than one duck", ducks));
  }
}
