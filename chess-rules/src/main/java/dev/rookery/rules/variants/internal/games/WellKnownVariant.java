package dev.rookery.rules.variants.internal.games;

import com.google.common.base.Ascii;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.util.Optional;

/** A variant that engines and servers know by the same name. */
public interface WellKnownVariant extends RuleChange {
  @Override
  default boolean hasWellKnownName() {
    return true;
  }

  /** Returns the conflict of a game that has no castling. */
  default Optional<String> conflictWithChess960(RuleSet rules) {
    return rules.isChess960()
        ? Optional.of(Ascii.toLowerCase(name()) + " has no castling, so it cannot be Chess960")
        : Optional.empty();
  }
}
