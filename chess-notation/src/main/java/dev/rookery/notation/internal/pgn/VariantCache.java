package dev.rookery.notation.internal.pgn;

import dev.rookery.core.Rules;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Remembers the rules for a file's few {@code Variant} tags, since making them costs more than
 * reading a game.
 */
final class VariantCache {
  private static final int MOST_NAMES = 64;

  final Rules rules;
  private final Map<String, Optional<Rules>> byName = new ConcurrentHashMap<>();

  VariantCache(Rules rules) {
    this.rules = rules;
  }

  Optional<Rules> get(String name) {
    if (byName.size() > MOST_NAMES) {
      byName.clear();
    }
    return byName.computeIfAbsent(name, rules::variant);
  }

  /** Returns some rules with Chess960's castling, if they are known. */
  Optional<Rules> chess960(Rules plain) {
    try {
      return get(plain.variantName().map(name -> name + " + ").orElse("") + "Chess960")
          .filter(Rules::isChess960);
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }
}
