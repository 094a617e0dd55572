package dev.rookery.rules.laws;

import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.laws.internal.checks.RulesLaw;
import dev.rookery.rules.laws.internal.checks.TestedRules;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/**
 * The {@link RulesLaws}, and agreement with other rules that are known to be right. This is how to
 * test {@link Rules} of your own, or a fast version of a rule against a plain one. A bare move
 * generator needs only {@link GeneratorLaws}.
 */
public interface ReferenceLaws extends RulesLaws {
  /**
   * Returns the rules to agree with. Positions are generated under these. A {@code RuleSet} answers
   * by its definition, without fast paths.
   */
  Rules reference();

  @Override
  @Provide
  default Arbitrary<Position> positions() {
    return ChessArbitraries.positions(reference());
  }

  /** {@inheritDoc} Here it is the reference that answers. */
  @Override
  default boolean keeps(Symmetry symmetry, boolean swapsColors) {
    return TestedRules.keeps(reference(), symmetry, swapsColors);
  }

  /** The same moves are legal. */
  @Property(tries = RulesLaw.MOST_TRIES)
  default void hasTheMovesOfTheReference(@ForAll("positions") Position position) {
    RulesLaw.HAS_THE_MOVES_OF_THE_REFERENCE.check(TestClasses.testedRules(this), position);
  }

  /** Each leads to the same position, but for an en passant square that cannot be used. */
  @Property(tries = RulesLaw.MOST_TRIES)
  default void hasTheResultsOfTheReference(@ForAll("positions") Position position) {
    RulesLaw.HAS_THE_RESULTS_OF_THE_REFERENCE.check(TestClasses.testedRules(this), position);
  }

  /** The same pieces give check. */
  @Property(tries = RulesLaw.MOST_TRIES)
  default void hasTheChecksOfTheReference(@ForAll("positions") Position position) {
    RulesLaw.HAS_THE_CHECKS_OF_THE_REFERENCE.check(TestClasses.testedRules(this), position);
  }

  /** The game ends in the same way. */
  @Property(tries = RulesLaw.MOST_TRIES)
  default void hasTheOutcomesOfTheReference(@ForAll("positions") Position position) {
    RulesLaw.HAS_THE_OUTCOMES_OF_THE_REFERENCE.check(TestClasses.testedRules(this), position);
  }
}
