package dev.rookery.rules.laws;

import dev.rookery.core.Rules;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.laws.internal.checks.TestedRules;

/** Turns a user's test class into the subject that the laws are checked on. */
final class TestClasses {
  private TestClasses() {}

  static TestedRules testedRules(RulesLaws laws) {
    Rules rules = laws.rules();
    return TestedRules.of(
        rules,
        laws instanceof ReferenceLaws compared ? compared.reference() : rules,
        (symmetry, swapsColors) ->
            laws.keeps(symmetry, swapsColors)
                && (symmetry == Symmetry.HALF_TURN || laws.isLeftRightSymmetric()));
  }
}
