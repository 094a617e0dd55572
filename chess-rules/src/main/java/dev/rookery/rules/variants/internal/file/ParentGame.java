package dev.rookery.rules.variants.internal.file;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Sets;
import dev.rookery.core.Color;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.blocks.ClockResets;
import dev.rookery.rules.variants.internal.blocks.PromotionLimit;
import dev.rookery.rules.variants.internal.games.StandardPieces;
import dev.rookery.rules.variants.internal.games.WellKnownVariant;
import java.util.Set;
import java.util.stream.Stream;

/** A built-in parent of variant files, played under its own name. */
public record ParentGame(String name) implements WellKnownVariant {
  @Override
  public RuleSet prepare(RuleSet rules) {
    checkArgument(
        rules.changes().isEmpty(),
        "%s is a whole game, and must come before what is added to it",
        name);
    Position unused = StandardPieces.startToReplace(rules, this);
    RuleSet game = BuiltInParents.rules(name, rules);
    for (PieceType added : Sets.difference(Set.copyOf(rules.promotions()), PieceType.STANDARD)) {
      game = game.promotingTo(added);
    }
    return game;
  }

  @Override
  public boolean hasInsufficientMaterial(RuleSet rules, Position position, Color side) {
    return ownChanges(rules)
            .allMatch(change -> change instanceof ClockResets || change instanceof PromotionLimit)
        && StandardPieces.cannotMate(rules, position, side);
  }

  @Override
  public boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return ownChanges(rules).allMatch(change -> change.keeps(rules, symmetry, swapsColors));
  }

  /** No change comes before this one, so all that precede it in the list are its own. */
  private Stream<RuleChange> ownChanges(RuleSet rules) {
    int end = rules.changes().indexOf(this);
    return rules.changes().stream().limit(end < 0 ? Long.MAX_VALUE : end);
  }
}
