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
 * The {@link RulesLaws}, plus agreement with reference rules that are known to be right. Use it to
 * test your own {@link Rules}, or to compare a fast version of a rule with a simple one. A move
 * generator alone needs only {@link GeneratorLaws}.
 */
public interface ReferenceLaws extends RulesLaws {
  /**
   * Returns the rules to agree with. Positions are generated under these. A {@code RuleSet} is run
   * without its fast paths.
   */
  Rules reference();

  @Override
  @Provide
  default Arbitrary<Position> scenes() {
    return ChessArbitraries.positions(reference());
  }

  /** {@inheritDoc} Here the default comes from the reference. */
  @Override
  default boolean keeps(Symmetry symmetry, boolean swapsColors) {
    return TestedRules.keeps(reference(), symmetry, swapsColors);
  }

  /** The same moves are legal. */
  @Property(tries = RulesLaw.MOST_TRIES)
  default void hasTheMovesOfTheReference(@ForAll("scenes") Position position) {
    RulesLaw.HAS_THE_MOVES_OF_THE_REFERENCE.check(TestClasses.testedRules(this), position);
  }

  /** Each move leads to the same position, except for an unusable en passant square. */
  @Property(tries = RulesLaw.MOST_TRIES)
  default void hasTheResultsOfTheReference(@ForAll("scenes") Position position) {
    RulesLaw.HAS_THE_RESULTS_OF_THE_REFERENCE.check(TestClasses.testedRules(this), position);
  }

  /** The same pieces give check. */
  @Property(tries = RulesLaw.MOST_TRIES)
  default void hasTheChecksOfTheReference(@ForAll("scenes") Position position) {
    RulesLaw.HAS_THE_CHECKS_OF_THE_REFERENCE.check(TestClasses.testedRules(this), position);
  }

  /** The game ends in the same way. */
  @Property(tries = RulesLaw.MOST_TRIES)
  default void hasTheOutcomesOfTheReference(@ForAll("scenes") Position position) {
    RulesLaw.HAS_THE_OUTCOMES_OF_THE_REFERENCE.check(TestClasses.testedRules(this), position);
  }
}
