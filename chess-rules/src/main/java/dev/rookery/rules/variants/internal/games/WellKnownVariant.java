package dev.rookery.rules.variants.internal.games;

import dev.rookery.rules.RuleChange;

/** A variant that engines and servers know by the same name. */
public interface WellKnownVariant extends RuleChange {
  @Override
  default boolean hasWellKnownName() {
    return true;
  }
}
