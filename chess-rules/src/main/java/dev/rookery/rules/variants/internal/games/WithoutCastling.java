package dev.rookery.rules.variants.internal.games;

import com.google.common.base.Ascii;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.util.Optional;

/** A game that has no castling, and so no Chess960 form. */
interface WithoutCastling extends RuleChange {
  @Override
  default Optional<String> conflict(RuleSet rules) {
    return rules.isChess960()
        ? Optional.of(Ascii.toLowerCase(name()) + " has no castling, so it cannot be Chess960")
        : Optional.empty();
  }
}
