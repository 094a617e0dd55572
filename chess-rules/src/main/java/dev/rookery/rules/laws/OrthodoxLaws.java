package dev.rookery.rules.laws;

import dev.rookery.core.Position;
import dev.rookery.rules.laws.internal.checks.RulesLaw;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * The {@link RulesLaws}, plus two laws that hold with any added pieces, but not in all variants.
 */
public interface OrthodoxLaws extends RulesLaws {
  /**
   * A capture or a pawn move resets the halfmove clock, and any other move increments it. Black's
   * move increments the move number.
   */
  @Property
  default void theClocksRunAsUsual(@ForAll("scenes") Position position) {
    RulesLaw.THE_CLOCKS_RUN_AS_USUAL.check(TestClasses.testedRules(this), position);
  }

  /** A move only moves its piece, removes its victim and ends the castling rights it affects. */
  @Property
  default void aMoveDoesNothingElse(@ForAll("scenes") Position position) {
    RulesLaw.A_MOVE_DOES_NOTHING_ELSE.check(TestClasses.testedRules(this), position);
  }
}
