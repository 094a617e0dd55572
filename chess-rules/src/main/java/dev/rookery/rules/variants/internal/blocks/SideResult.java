package dev.rookery.rules.variants.internal.blocks;

import dev.rookery.core.Color;
import dev.rookery.core.Outcome;
import dev.rookery.core.Position;
import java.util.Optional;

/** What an ending means for one side. It mirrors the exported {@code Changes.Result}. */
public enum SideResult {
  WIN,
  DRAW,
  LOSS;

  /** Returns the outcome in which a side has this result. An outcome speaks of the side to move. */
  public Optional<Outcome> outcome(String name, Color side, Position position) {
    if (this == DRAW) {
      return Optional.of(Outcome.draw(name));
    }
    boolean moverWins = (this == WIN) == (side == position.turn());
    return Optional.of(moverWins ? Outcome.win(name) : Outcome.loss(name));
  }
}
