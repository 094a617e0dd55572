package dev.rookery.rules.variants.internal.file;

import com.google.common.collect.ImmutableSet;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.PieceType;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.util.List;
import java.util.function.UnaryOperator;

/** A rule set that is being made from a definition. Every refusal names the line that caused it. */
final class RulesBuilder {
  final VariantDefinition definition;
  final FileStart start;

  /** Atomic's kings are commoners that must not die out, and may not be left open to that. */
  final boolean isAtomic;

  /** The royal types. */
  final ImmutableSet<PieceType> kings;

  RuleSet rules = RuleSet.standard();

  RulesBuilder(VariantDefinition definition) {
    this.definition = definition;
    this.start = new FileStart(definition.get("startFen"));
    this.isAtomic = definition.is("extinctionPseudoRoyal") && definition.is("blastOnCapture");
    this.kings = definition.types(List.of(isAtomic ? "commoner" : "king"));
  }

  void change(Setting cause, UnaryOperator<RuleSet> change) {
    rules = cause.blaming(() -> change.apply(rules));
  }

  void add(String key, RuleChange change) {
    change(definition.get(key), sofar -> sofar.with(change));
  }

  void addIf(String key, RuleChange change) {
    if (definition.is(key)) {
      add(key, change);
    }
  }

  void require(boolean holds, String key, String rule) {
    if (!holds) {
      throw definition.get(key).fault(rule);
    }
  }

  BoardSize size() {
    return rules.initialPosition().size();
  }

  SquareSet region(String key, Color side) {
    return definition.get(key, side).squares().intersection(size().squares());
  }
}
