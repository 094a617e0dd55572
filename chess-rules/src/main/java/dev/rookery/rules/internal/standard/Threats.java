package dev.rookery.rules.internal.standard;

import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.StandardAttacks;

/**
 * The checks and pins against a king, as masks.
 *
 * @param checkMask where any other piece must land to answer every check; out of check, everywhere
 * @param diagonalPins the squares from the king up to and including each diagonal pinner
 * @param orthogonalPins the same for the pinners on its rank and file
 */
public record Threats(long checkMask, long diagonalPins, long orthogonalPins) {
  public static final Threats NONE = new Threats(Bits.ALL, 0, 0);

  /**
   * Finds the threats.
   *
   * @param leapers the enemies that attack the king and cannot be blocked
   * @param riders the enemies that would attack it along a line if nothing stood between
   */
  public static Threats of(int king, long own, long occupied, long leapers, long riders) {
    long checkMask = leapers == 0 ? Bits.ALL : Bits.isSingle(leapers) ? leapers : 0;
    long pins = 0;
    for (long each = riders; each != 0; each = withoutFirst(each)) {
      long between = StandardAttacks.between(king, first(each));
      long blockers = between & occupied;
      if (blockers == 0) {
        checkMask &= between | Long.lowestOneBit(each);
      } else if ((withoutFirst(blockers) | (blockers & ~own)) == 0) {
        pins |= between | Long.lowestOneBit(each);
      }
    }
    long diagonals = StandardAttacks.bishopLines(king);
    return new Threats(checkMask, pins & diagonals, pins & ~diagonals);
  }

  public boolean isCheck() {
    return checkMask != Bits.ALL;
  }

  /** Returns the squares of all pins. A piece of the king's side that stands on one is pinned. */
  public long pins() {
    return diagonalPins | orthogonalPins;
  }
}
