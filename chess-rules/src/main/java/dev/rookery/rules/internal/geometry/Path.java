package dev.rookery.rules.internal.geometry;

import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;

/**
 * One way in which a piece reaches a square. Nothing may stand on the way there, except that a hop
 * needs exactly one piece, on one of its hurdle squares.
 *
 * <p>The sets are kept as bits, so that a test reads no other object.
 */
public record Path(Square target, long wayLow, long wayHigh, long hurdlesLow, long hurdlesHigh) {
  Path(Square target, SquareSet way, SquareSet hurdles) {
    this(target, way.lowBits(), way.highBits(), hurdles.lowBits(), hurdles.highBits());
  }

  public SquareSet way() {
    return SquareSet.ofBits(wayLow, wayHigh);
  }

  public boolean isHop() {
    return (hurdlesLow | hurdlesHigh) != 0;
  }

  /** Returns how many more pieces stand on the way than should. It is -1 without a hurdle. */
  public int excess(long low, long high) {
    return Long.bitCount(wayLow & low) + Long.bitCount(wayHigh & high) - (isHop() ? 1 : 0);
  }

  /** Returns whether the target is reached, given the two words of the occupied squares. */
  public boolean isOpen(long low, long high) {
    return isHop()
        ? excess(low, high) == 0 && ((hurdlesLow & low) | (hurdlesHigh & high)) != 0
        : ((wayLow & low) | (wayHigh & high)) == 0;
  }
}
