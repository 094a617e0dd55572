package dev.rookery.rules.variants.internal.file;

import com.google.common.collect.ImmutableSet;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.PieceType;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.util.Set;
import java.util.function.UnaryOperator;

/** A rule set under construction. Every error names the line of the file that caused it. */
final class RulesBuilder {
  private final VariantDefinition definition;
  final FileStart start;

  /** In variants.ini, atomic chess is a blast on capture with pseudo-royal commoners as kings. */
  final boolean isAtomic;

  /** With {@code dupleCheck}, the pseudo-royal pieces are kings of which a side needs only one. */
  final boolean hasSpareKings;

  /** The type that acts as the king, or nothing if the variant has none. */
  final ImmutableSet<PieceType> kings;

  RuleSet rules;

  RulesBuilder(VariantDefinition definition, RuleSet base) {
    this.rules = base;
    this.definition = definition;
    this.start = new FileStart(definition.get("startFen"));
    this.isAtomic = definition.is("extinctionPseudoRoyal") && definition.is("blastOnCapture");
    this.hasSpareKings = definition.is("extinctionPseudoRoyal") && definition.is("dupleCheck");
    Set<String> king = Set.of(isAtomic ? "commoner" : "king");
    this.kings = definition.types(hasSpareKings ? definition.role("extinctionPieceTypes") : king);
  }

  void change(Setting cause, UnaryOperator<RuleSet> change) {
    rules = cause.withLineInErrors(() -> change.apply(rules));
  }

  void change(String key, UnaryOperator<RuleSet> change) {
    change(definition.get(key), change);
  }

  void add(String key, RuleChange change) {
    change(key, current -> current.with(change));
  }

  void addIf(String key, RuleChange change) {
    if (definition.is(key)) {
      add(key, change);
    }
  }

  void require(boolean holds, String key, String message) {
    if (!holds) {
      throw definition.error(key, message);
    }
  }

  BoardSize size() {
    return rules.initialPosition().size();
  }

  SquareSet region(String key, Color side) {
    return definition.get(key, side).squares().intersection(size().squares());
  }
}
