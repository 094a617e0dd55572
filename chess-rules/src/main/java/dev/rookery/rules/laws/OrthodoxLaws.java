package dev.rookery.rules.laws;

import dev.rookery.core.Position;
import dev.rookery.rules.laws.internal.checks.RulesLaw;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * The {@link RulesLaws}, and two more that hold for chess with any pieces, but not for every
 * variant.
 */
public interface OrthodoxLaws extends RulesLaws {
  /** A capture or a pawn's move resets the clock, any other adds one, and Black's ends a move. */
  @Property
  default void theClocksRunAsUsual(@ForAll("positions") Position position) {
    RulesLaw.THE_CLOCKS_RUN_AS_USUAL.check(TestClasses.testedRules(this), position);
  }

  /** A move moves its piece, removes its victim, and ends only the rights that it disturbs. */
  @Property
  default void aMoveDoesNothingElse(@ForAll("positions") Position position) {
    RulesLaw.A_MOVE_DOES_NOTHING_ELSE.check(TestClasses.testedRules(this), position);
  }
}
