package dev.rookery.puzzles.internal.popeye;

import dev.rookery.core.Position;
import dev.rookery.puzzles.solver.Stipulation;
import dev.rookery.rules.RuleSet;

/** A problem to solve, and what its file asks to be shown beside the solution. */
public record Problem(
    RuleSet rules,
    Stipulation stipulation,
    Position position,
    boolean wantsTries,
    boolean wantsSetPlay) {
  public Problem alsoWanting(boolean tries, boolean setPlay) {
    return new Problem(rules, stipulation, position, wantsTries || tries, wantsSetPlay || setPlay);
  }
}
