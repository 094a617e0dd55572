package dev.rookery.rules;

import dev.rookery.rules.internal.legality.Referee;

/** Lets the tests of internal packages reach inside a rule set. */
public final class Internals {
  private Internals() {}

  public static Referee referee(RuleSet rules) {
    return rules.referee();
  }
}
