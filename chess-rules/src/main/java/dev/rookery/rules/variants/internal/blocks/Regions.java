package dev.rookery.rules.variants.internal.blocks;

import dev.rookery.core.BoardSize;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleSet;

/** The symmetry test for rule changes that have a set of squares for each side. */
final class Regions {
  private Regions() {}

  /** Returns whether each side's squares map to themselves, or to the other's if colours swap. */
  static boolean areKept(
      SquareSet white, SquareSet black, RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    BoardSize size = rules.initialPosition().size();
    if (!symmetry.fits(size)) {
      return false;
    }
    SquareSet whites = white.intersection(size.squares());
    SquareSet blacks = black.intersection(size.squares());
    return symmetry.apply(whites, size).equals(swapsColors ? blacks : whites)
        && symmetry.apply(blacks, size).equals(swapsColors ? whites : blacks);
  }
}
