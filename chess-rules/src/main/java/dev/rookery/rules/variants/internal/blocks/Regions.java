package dev.rookery.rules.variants.internal.blocks;

import dev.rookery.core.BoardSize;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleSet;

/** Squares that are given for each side. */
final class Regions {
  private Regions() {}

  /**
   * Returns whether a symmetry carries each side's squares onto its own, or else onto the other's.
   */
  static boolean areKept(
      SquareSet white, SquareSet black, RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    BoardSize size = rules.initialPosition().size();
    SquareSet whites = white.intersection(size.squares());
    SquareSet blacks = black.intersection(size.squares());
    return symmetry.apply(whites, size).equals(swapsColors ? blacks : whites)
        && symmetry.apply(blacks, size).equals(swapsColors ? whites : blacks);
  }
}
