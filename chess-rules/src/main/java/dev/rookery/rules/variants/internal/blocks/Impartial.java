package dev.rookery.rules.variants.internal.blocks;

import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;

/** A change that treats every square and both sides alike. */
public interface Impartial extends RuleChange {
  @Override
  default boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return true;
  }
}
