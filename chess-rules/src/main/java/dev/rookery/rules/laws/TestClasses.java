package dev.rookery.rules.laws;

import dev.rookery.core.Rules;
import dev.rookery.rules.laws.internal.checks.TestedRules;

/** Reads the rules, the reference and the claimed symmetries from a user's test class. */
final class TestClasses {
  private TestClasses() {}

  static TestedRules testedRules(RulesLaws laws) {
    Rules rules = laws.rules();
    return TestedRules.of(
        rules, laws instanceof ReferenceLaws compared ? compared.reference() : rules, laws::keeps);
  }
}
