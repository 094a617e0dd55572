package dev.rookery.rules;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import dev.rookery.core.PieceType;
import dev.rookery.rules.internal.setup.Naming;
import dev.rookery.rules.internal.setup.Setup;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The variants that a rule set can look up by name. They do not affect its equality.
 *
 * @param known the function that makes each variant from the base rules, by {@link #key}
 * @param base the rules before their first change or name, or null if they have neither
 */
record VariantNames(ImmutableMap<String, UnaryOperator<RuleSet>> known, @Nullable RuleSet base) {
  static final VariantNames NONE = new VariantNames(ImmutableMap.of(), null);

  private static final ImmutableSet<String> UNSPECIFIED =
      ImmutableSet.of("", "?", "fromposition", "odds", "oddschess");

  /** These wild games of the chess servers differ only in their start, which the FEN tag gives. */
  private static final ImmutableSet<String> STANDARD =
      words("standard chess normal classical wild/2 wild/3 wild/4 wild/5 wild/7 wild/8 wild/8a");

  private static final String CUSTOM = "custom";
  private static final Splitter BEFORE_960 = Splitter.onPattern("(?=960$)");
  private static final ImmutableSet<String> CHESS960 =
      words("chess960 960 fischerandom fischerrandom fischerrandomchess freestyle wild/fr");

  private static ImmutableSet<String> words(String text) {
    return ImmutableSet.copyOf(Splitter.on(' ').split(text));
  }

  private static String key(String name) {
    return Ascii.toLowerCase(CharMatcher.anyOf(" -_").removeFrom(name));
  }

  VariantNames with(Map<String, UnaryOperator<RuleSet>> variants) {
    ImmutableMap.Builder<String, UnaryOperator<RuleSet>> all = ImmutableMap.builder();
    all.putAll(known);
    variants.forEach((name, variant) -> all.put(key(name), variant));
    return new VariantNames(all.buildKeepingLast(), base);
  }

  VariantNames withGame(RuleSet game) {
    Optional<String> name = game.variantName();
    checkArgument(
        name.isPresent(), "these rules have no name to be known by; give them one with withName");
    return with(Map.of(name.get(), earlier -> game));
  }

  /** Records the rules that are about to get their first change or name. */
  VariantNames withBaseIfAbsent(RuleSet rules) {
    return base == null ? new VariantNames(known, rules) : this;
  }

  Optional<RuleSet> find(RuleSet rules, String name) {
    String key = key(name);
    boolean isOwnName = rules.variantName().filter(own -> key(own).equals(key)).isPresent();
    if (UNSPECIFIED.contains(key) || (base != null && isOwnName)) {
      return Optional.of(rules);
    }
    if (!known.containsKey(key) && (key.equals(CUSTOM) || key.endsWith("+" + CUSTOM))) {
      String prefix = key.substring(0, Math.max(0, key.lastIndexOf('+')));
      return find(rules, prefix.isEmpty() ? "standard" : prefix).filter(RuleSet::isCustom);
    }
    RuleSet variant = withoutChanges(rules);
    for (String single : split(key)) {
      UnaryOperator<RuleSet> change = known.get(single);
      if (change != null) {
        variant = joined(variant, change.apply(variant)).withKnown(known);
      } else if (CHESS960.contains(single)) {
        variant = variant.withChess960();
      } else if (STANDARD.contains(single)) {
        variant = variant.withoutChess960();
      } else {
        return Optional.empty();
      }
    }
    return Optional.of(variant);
  }

  /** Splits an unknown name at each {@code +}, and before a final 960. */
  private List<String> split(String key) {
    if (known.containsKey(key) || CHESS960.contains(key)) {
      return List.of(key);
    }
    return key.contains("+")
        ? Splitter.on('+').splitToStream(key).flatMap(single -> split(single).stream()).toList()
        : BEFORE_960.splitToList(key);
  }

  /** A complete rule set replaces the rules before it, so only Chess960 may precede it. */
  private static RuleSet joined(RuleSet earlier, RuleSet later) {
    boolean isFirst = earlier.changes().isEmpty() && earlier.naming.name().isEmpty();
    boolean keepsTheEarlier =
        later.changes().containsAll(earlier.changes())
            && later.naming.name().equals(earlier.naming.name());
    checkArgument(
        isFirst || keepsTheEarlier,
        "%s is a whole game, and must be named before what is added to it",
        later.naming.name().orElse("it"));
    return earlier.isChess960() ? later.withChess960() : later;
  }

  /** Pieces that were added since the first change are kept, unless they belong to a named game. */
  private RuleSet withoutChanges(RuleSet rules) {
    if (base == null) {
      return rules;
    } else if (rules.naming.name().isPresent()) {
      return RuleSet.standard().withKnown(known);
    }
    RuleSet unchanged = base.withKnown(known);
    for (PieceType type : typesAddedByTheUser(rules)) {
      if (base.pieceType(type.letter()).isEmpty()) {
        unchanged = unchanged.with(type, rules.movement(type));
        unchanged = rules.promotions().contains(type) ? unchanged.promotingTo(type) : unchanged;
      }
    }
    return rules.isChess960() ? unchanged.withChess960() : unchanged;
  }

  private static Set<PieceType> typesAddedByTheUser(RuleSet rules) {
    return Sets.difference(rules.pieceTypes(), rules.naming.typesOfChanges());
  }

  static boolean hasUnnamedPieces(RuleSet rules) {
    return !whenNamed(rules).types().containsAll(typesAddedByTheUser(rules));
  }

  /** Returns whether rebuilding the rules from their name alone would give another game. */
  static boolean differsFromItsName(RuleSet rules) {
    Setup setup = rules.setup;
    Setup whenNamed = whenNamed(rules);
    try {
      RuleSet named = new RuleSet(whenNamed, Naming.none(), NONE, false);
      for (RuleChange variant :
          Iterables.skip(setup.userChanges(), whenNamed.userChanges().size())) {
        named = named.with(variant);
      }
      return !setup.withOnly(named.pieceTypes()).hasThePiecesOf(named.setup);
    } catch (IllegalArgumentException changesDoNotFit) {
      return true;
    }
  }

  private static Setup whenNamed(RuleSet rules) {
    return rules.naming.whenNamed().orElse(RuleSet.STANDARD_SETUP);
  }
}
