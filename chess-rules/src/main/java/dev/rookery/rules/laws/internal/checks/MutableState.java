package dev.rookery.rules.laws.internal.checks;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks for signs that rules keep state, to explain a law that they have broken. */
final class MutableState {
  private static final int REPEATS = 16;

  private MutableState() {}

  /** Returns a sentence that describes the first sign found. */
  static Optional<String> find(Rules rules, Position position) {
    for (RuleChange change : rules instanceof RuleSet set ? set.changes() : List.<RuleChange>of()) {
      for (Field field : change.getClass().getDeclaredFields()) {
        if (!Modifier.isFinal(field.getModifiers()) && !field.isSynthetic()) {
          return Optional.of(change.name() + " has the mutable field '" + field.getName() + "'.");
        }
      }
    }
    long answers = Stream.generate(() -> answer(rules, position)).limit(REPEATS).distinct().count();
    return answers > 1
        ? Optional.of("The same question got different answers when it was repeated.")
        : Optional.empty();
  }

  private static Object answer(Rules rules, Position position) {
    try {
      return rules.legalPlies(position).stream().map(Ply::after).collect(toImmutableSet());
    } catch (RuntimeException e) {
      return e.getClass();
    }
  }
}
