package dev.rookery.rules.variants;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.rules.Movement;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.file.FileRules;
import dev.rookery.rules.variants.internal.file.Parents;
import dev.rookery.rules.variants.internal.file.Section;
import dev.rookery.rules.variants.internal.file.Setting;
import dev.rookery.rules.variants.internal.file.VariantDefinition;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The variants of a file in Fairy-Stockfish's {@code variants.ini} format, each as an ordinary
 * {@link RuleSet}. A variant with a key that is not supported, or with any other fault, cannot be
 * played, and the rest of the file still can. Files are equal when their texts are.
 *
 * <pre>{@code
 * VariantFile file = VariantFile.parse("[greedy:chess]\nmustCapture = true", Fen::parse);
 * file.rules("greedy").variantName(); // => Optional[greedy]
 * }</pre>
 */
public final class VariantFile {
  private static final int MOST_BYTES = 1 << 20;

  /** A section with what it inherits, or the reason why it cannot be had. */
  private record Entry(
      int line, String name, @Nullable VariantDefinition definition, String fault) {}

  private final String text;
  private final BiFunction<Rules, String, Position> fenReader;
  private final ImmutableMap<String, Entry> entries;

  private VariantFile(String text, BiFunction<Rules, String, Position> fenReader) {
    this.text = text;
    this.fenReader = checkNotNull(fenReader);
    Map<String, Entry> read = new LinkedHashMap<>();
    for (Section section : Section.split(text)) {
      read.put(key(section.name()), entry(section, read));
    }
    this.entries = ImmutableMap.copyOf(read);
  }

  /**
   * Reads a file's text. This module knows no notation, so pass {@code Fen::parse} for the starts.
   *
   * @throws IllegalArgumentException if it is over 1 MiB, or has text before its first section
   */
  public static VariantFile parse(
      CharSequence text, BiFunction<Rules, String, Position> fenReader) {
    checkArgument(
        text.length() <= MOST_BYTES && text.toString().getBytes(UTF_8).length <= MOST_BYTES,
        "a variant file is at most 1 MiB");
    return new VariantFile(text.toString(), fenReader);
  }

  private static String key(String name) {
    return Ascii.toLowerCase(CharMatcher.anyOf(" -_").removeFrom(name));
  }

  private static Entry entry(Section section, Map<String, Entry> earlier) {
    try {
      checkArgument(section.fault().isEmpty(), "%s", section.fault().orElse(""));
      requireNewName(section, earlier);
      VariantDefinition parent = parentOf(section, earlier);
      section.settings().values().forEach(VariantDefinition::requireKnown);
      return new Entry(section.line(), section.name(), parent.with(section.settings()), "");
    } catch (IllegalArgumentException e) {
      return new Entry(section.line(), section.name(), null, String.valueOf(e.getMessage()));
    }
  }

  private static void requireNewName(Section section, Map<String, Entry> earlier) {
    Entry namesake = earlier.get(key(section.name()));
    if (namesake != null) {
      throw fault(section, "the name is also that of the section on line " + namesake.line());
    } else if (Parents.BY_NAME.containsKey(key(section.name()))
        || RuleSet.standard().variant(section.name()).isPresent()) {
      throw fault(section, "the name is that of a built-in variant");
    }
  }

  private static VariantDefinition parentOf(Section section, Map<String, Entry> earlier) {
    if (section.parent().isEmpty()) {
      return Parents.DEFAULTS.inheritedAt(section.line());
    }
    String name = Ascii.truncate(section.parent().get(), 80, "...");
    VariantDefinition builtIn = Parents.BY_NAME.get(key(name));
    Entry parent = earlier.get(key(section.parent().get()));
    if (builtIn != null) {
      return builtIn.inheritedAt(section.line());
    } else if (parent == null) {
      throw fault(
          section,
          "the parent '"
              + name
              + "' is neither an earlier section nor one of "
              + String.join(", ", Parents.BY_NAME.keySet()));
    } else if (parent.definition() == null) {
      // The first cause alone is kept, so that a long line of heirs does not grow the message.
      throw fault(
          section,
          "the parent '"
              + name
              + "' cannot be played: "
              + parent.fault().replaceFirst("^line \\d+: the parent '.*?' cannot be played: ", ""));
    }
    return parent.definition();
  }

  private static IllegalArgumentException fault(Section section, String cause) {
    return new IllegalArgumentException("line " + section.line() + ": " + cause);
  }

  /** Returns the name of every variant, playable or not, in the order of the file. */
  public ImmutableList<String> names() {
    return entries.values().stream().map(Entry::name).collect(toImmutableList());
  }

  /**
   * Returns one variant, under its name. Case, spaces and hyphens do not matter.
   *
   * @throws IllegalArgumentException if there is none, or with the line and the cause if it cannot
   *     be played
   */
  public RuleSet rules(String name) {
    Entry entry = entries.get(key(name));
    if (entry == null) {
      throw new IllegalArgumentException("the file has no variant called '" + name + "'");
    } else if (entry.definition() == null) {
      throw new IllegalArgumentException(entry.fault());
    }
    RuleSet rules = FileRules.of(entry.definition(), fenReader);
    return new Setting(entry.line(), "the name", entry.name())
        .blaming(() -> rules.withName(entry.name()));
  }

  /**
   * Returns some rules {@linkplain RuleSet#knowing knowing} this file's variants, so that a PGN
   * reader follows a {@code Variant} tag that names one. Their added pieces carry over.
   */
  public RuleSet knownTo(RuleSet rules) {
    return rules.knowing(
        Maps.toMap(names(), name -> plain -> withAddedPieces(playable(name), plain)));
  }

  private RuleSet playable(String name) {
    try {
      return rules(name);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(name + " cannot be played: " + e.getMessage(), e);
    }
  }

  /** A piece whose letter the game already has gives its movement to the holder of that letter. */
  private static RuleSet withAddedPieces(RuleSet game, RuleSet plain) {
    RuleSet rules = game;
    for (PieceType type : plain.pieceTypes()) {
      Movement movement = plain.movement(type);
      if (!PieceType.STANDARD.contains(type)
          || !movement.equals(RuleSet.standard().movement(type))) {
        Optional<PieceType> holder = rules.pieceType(type.letter());
        rules = rules.with(holder.orElse(type), movement);
        rules =
            holder.isEmpty() && plain.promotions().contains(type) ? rules.promotingTo(type) : rules;
      }
    }
    return rules;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof VariantFile that && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  /** Returns the names. */
  @Override
  public String toString() {
    return "variant file " + names();
  }
}
