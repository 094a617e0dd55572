package dev.rookery.rules.variants.internal.blocks;

import dev.rookery.core.Color;
import dev.rookery.core.Outcome;
import dev.rookery.core.Position;
import dev.rookery.rules.variants.Changes;
import java.util.Optional;

/** Turns a result for one side into an outcome, which is told for the side to move. */
public final class Results {
  private Results() {}

  public static Optional<Outcome> outcome(
      Changes.Result result, String name, Color side, Position position) {
    if (result == Changes.Result.DRAW) {
      return Optional.of(Outcome.draw(name));
    }
    return Optional.of(
        (result == Changes.Result.WIN) == (side == position.turn())
            ? Outcome.win(name)
            : Outcome.loss(name));
  }
}
