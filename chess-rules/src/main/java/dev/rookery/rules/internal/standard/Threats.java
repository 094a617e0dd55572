package dev.rookery.rules.internal.standard;

import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.StandardAttacks;

/**
 * The checks and pins against a king, as masks.
 *
 * @param checkMask where any other piece must land to answer every check, or all squares if none
 * @param pinned the pieces that stand alone between an enemy rider and their king
 */
public record Threats(long checkMask, long pinned) {
  public static final Threats NONE = new Threats(Bits.ALL, 0);

  /**
   * Finds the threats.
   *
   * @param leapers the enemies that attack the king and cannot be blocked
   * @param riders the enemies that would attack it along a line if nothing stood between
   */
  public static Threats of(int king, long own, long occupied, long leapers, long riders) {
    long checkMask = leapers == 0 ? Bits.ALL : Bits.isSingle(leapers) ? leapers : 0;
    long pinned = 0;
    for (long each = riders; each != 0; each = withoutFirst(each)) {
      long between = StandardAttacks.between(king, first(each));
      long blockers = between & occupied;
      if (blockers == 0) {
        checkMask &= between | Long.lowestOneBit(each);
      } else if (withoutFirst(blockers) == 0) {
        pinned |= blockers & own;
      }
    }
    return new Threats(checkMask, pinned);
  }
}
