package dev.rookery.notation.internal.pgn;

import dev.rookery.core.Rules;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Caches the rules for each {@code Variant} tag, which cost more to build than a game to read. */
public final class VariantCache {
  private static final int MOST_NAMES = 64;

  private final Rules rules;
  private final Map<String, Optional<Rules>> byName = new ConcurrentHashMap<>();

  public VariantCache(Rules rules) {
    this.rules = rules;
  }

  public Optional<Rules> get(String name) {
    if (byName.size() > MOST_NAMES) {
      byName.clear();
    }
    return byName.computeIfAbsent(name, rules::variant);
  }

  /** Returns the given rules with Chess960 castling, if that combination is known. */
  Optional<Rules> chess960(Rules base) {
    try {
      return get(base.variantName().map(name -> name + " + ").orElse("") + "Chess960")
          .filter(Rules::isChess960);
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }
}
