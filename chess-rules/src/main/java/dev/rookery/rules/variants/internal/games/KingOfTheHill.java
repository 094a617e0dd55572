package dev.rookery.rules.variants.internal.games;

import static dev.rookery.core.PieceType.KING;

import dev.rookery.core.BoardSize;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.blocks.Goal;
import java.util.Optional;
import java.util.Set;

public record KingOfTheHill() implements WellKnownVariant, RuleChange.Symmetric {
  private static final Goal.Target HILL =
      Goal.Target.of(Set.of(KING), SquareSet.of(Square.D4, Square.E4, Square.D5, Square.E5), 1);

  @Override
  public String name() {
    return "King of the Hill";
  }

  @Override
  public RuleSet prepare(RuleSet rules) {
    return rules.with(new Goal("king-of-the-hill", HILL, HILL, false));
  }

  @Override
  public Optional<String> conflict(RuleSet rules) {
    return rules.pieceTypes().contains(KING)
            && rules.initialPosition().size().equals(BoardSize.STANDARD)
        ? Optional.empty()
        : Optional.of("King of the Hill needs kings, and the centre of an 8x8 board");
  }
}
