package dev.rookery.rules.variants.internal.blocks;

import dev.rookery.core.Color;
import dev.rookery.core.Outcome;
import dev.rookery.core.Position;
import java.util.Optional;

/** The result of an ending for one side. Mirrors the exported {@code Changes.Result}. */
public enum SideResult {
  WIN,
  DRAW,
  LOSS;

  /** Converts this result for the given side into an outcome, which is for the side to move. */
  public Optional<Outcome> outcome(String name, Color side, Position position) {
    if (this == DRAW) {
      return Optional.of(Outcome.draw(name));
    }
    boolean moverWins = (this == WIN) == (side == position.turn());
    return Optional.of(moverWins ? Outcome.win(name) : Outcome.loss(name));
  }
}
