package dev.rookery.rules.internal.legality;

import com.google.common.collect.Iterables;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.util.List;

/** The changes in force, sorted by stage. Arrays, since each is walked for every move. */
final class Stages {
  final RuleSet rules;
  final RuleChange.Paralysis[] paralyses;
  final RuleChange.Drops[] drops;
  final RuleChange.Capture[] captures;
  final RuleChange.Effect[] effects;
  final RuleChange.Check[] checks;
  final RuleChange.Tally[] tallies;
  final RuleChange.Filter[] filters;
  final RuleChange.Ending[] endings;

  /** Whether a piece that attacks a royal one may fail to give check. */
  final boolean waivesChecks;

  /** Whether a capture may be forbidden, or do more than put one piece in another's place. */
  final boolean changesCaptures;

  /** Whether a move that captures nothing may have an effect. */
  final boolean changesQuietMoves;

  Stages(RuleSet rules, List<RuleChange> changes) {
    this.rules = rules;
    paralyses = of(changes, RuleChange.Paralysis.class);
    drops = of(changes, RuleChange.Drops.class);
    captures = of(changes, RuleChange.Capture.class);
    effects = of(changes, RuleChange.Effect.class);
    checks = of(changes, RuleChange.Check.class);
    tallies = of(changes, RuleChange.Tally.class);
    filters = of(changes, RuleChange.Filter.class);
    endings = of(changes, RuleChange.Ending.class);
    waivesChecks = paralyses.length + captures.length + checks.length > 0;
    changesCaptures = captures.length + effects.length > 0;
    changesQuietMoves = of(changes, RuleChange.CaptureEffect.class).length < effects.length;
  }

  private static <T> T[] of(List<RuleChange> changes, Class<T> stage) {
    return Iterables.toArray(Iterables.filter(changes, stage), stage);
  }

  /** Returns whether moves and checks are those of chess, before any filter or ending. */
  boolean keepsMovesAndChecks() {
    return !waivesChecks && !changesCaptures;
  }
}
