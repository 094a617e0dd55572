package dev.rookery.rules;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.rookery.rules.RuleChange.Capture;
import dev.rookery.rules.RuleChange.CaptureEffect;
import dev.rookery.rules.RuleChange.Check;
import dev.rookery.rules.RuleChange.Drops;
import dev.rookery.rules.RuleChange.Effect;
import dev.rookery.rules.RuleChange.Ending;
import dev.rookery.rules.RuleChange.Filter;
import dev.rookery.rules.RuleChange.Paralysis;
import dev.rookery.rules.RuleChange.Passing;
import dev.rookery.rules.RuleChange.Placing;
import dev.rookery.rules.RuleChange.Repetition;
import dev.rookery.rules.RuleChange.Tally;
import dev.rookery.rules.internal.Implementation;
import dev.rookery.rules.internal.definition.Definition;
import dev.rookery.rules.internal.definition.Pieces;
import dev.rookery.rules.internal.masks.MaskRules;
import dev.rookery.rules.internal.masks.StandardShortcut;
import dev.rookery.rules.internal.paths.PathRules;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.Stages;
import dev.rookery.rules.internal.standard.StandardChess;
import java.util.Set;

/** Chooses the fastest implementation that is known to handle a rule set. */
final class Implementations {
  /** The stages that do not affect which moves of the pieces on the board are safe. */
  private static final ImmutableSet<Class<?>> STAGES_OF_SHORTCUT =
      ImmutableSet.of(
          Drops.class,
          Passing.class,
          Placing.class,
          RuleChange.UniformPlacing.class,
          Tally.class,
          Filter.class,
          Ending.class,
          Repetition.class);

  private static final Set<Class<?>> STAGES_OF_MASKS =
      Sets.union(
          STAGES_OF_SHORTCUT,
          Set.of(Paralysis.class, Capture.class, Effect.class, CaptureEffect.class, Check.class));

  private static final ImmutableSet<Class<?>> STAGES_OF_PATHS =
      ImmutableSet.of(Drops.class, Tally.class, Filter.class, Ending.class, Repetition.class);

  private Implementations() {}

  /** A rule set with a stage that is not listed above uses the definition. */
  static Implementation choose(Setup setup, Stages stages, Pieces pieces, Definition definition) {
    StandardChess standard = new StandardChess(stages.rules, setup.chess960(), definition::resolve);
    if (stages.kinds.isEmpty()
        && setup.parts().isEmpty()
        && setup.start().board().obstacles().isEmpty()
        && setup.hasThePiecesOf(RuleSet.STANDARD_SETUP)) {
      return standard;
    } else if (setup.size().isLarge()) {
      return STAGES_OF_PATHS.containsAll(stages.kinds) && PathRules.handles(setup, pieces)
          ? new PathRules(setup, stages, pieces, definition)
          : definition;
    } else if (!STAGES_OF_MASKS.containsAll(stages.kinds) || setup.hasSpareRoyals()) {
      return definition;
    }
    StandardShortcut shortcut =
        STAGES_OF_SHORTCUT.containsAll(stages.kinds) ? StandardShortcut.of(standard, setup) : null;
    return new MaskRules(setup, stages, pieces, definition, shortcut);
  }
}
