package dev.rookery.rules.internal.mechanics;

import com.google.common.collect.Iterables;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.util.List;

/** The changes in force, sorted by stage. Arrays, since each is walked for every move. */
public final class Stages {
  public final RuleSet rules;
  final RuleChange.Paralysis[] paralyses;
  public final RuleChange.Drops[] drops;
  public final RuleChange.Capture[] captures;
  public final RuleChange.Effect[] effects;
  final RuleChange.Check[] checks;
  public final RuleChange.Tally[] tallies;
  public final RuleChange.Filter[] filters;
  public final RuleChange.Ending[] endings;

  /** Whether a piece that attacks a royal one may fail to give check. */
  public final boolean waivesChecks;

  /** Whether a capture may be forbidden, or do more than put one piece in another's place. */
  public final boolean changesCaptures;

  /** Whether a move that captures nothing may have an effect. */
  public final boolean changesQuietMoves;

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
  public boolean keepsMovesAndChecks() {
    return !waivesChecks && !changesCaptures;
  }
}
