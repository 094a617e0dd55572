package dev.rookery.rules;

import dev.rookery.core.Square;
import org.immutables.value.Value;

/** A piece that shields its king, and the enemy that would give check if it were removed. */
@Value.Immutable
public abstract class Pin {
  Pin() {}

  static Pin of(Square pinned, Square pinner) {
    return ImmutablePin.builder().pinned(pinned).pinner(pinner).build();
  }

  /** Returns the square of the shielding piece. */
  public abstract Square pinned();

  /** Returns the square of the enemy. */
  public abstract Square pinner();
}
