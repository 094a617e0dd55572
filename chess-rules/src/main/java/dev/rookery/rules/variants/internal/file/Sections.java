package dev.rookery.rules.variants.internal.file;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.ImmutableList;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.rules.RuleSet;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The sections of one file, by name. What a section inherits is worked out only on request, because
 * a definition is many times the size of its text. Thread-safe.
 */
public final class Sections {
  private static final int MOST_CACHED = 64;

  /** A section, with any earlier ones that it inherits from or shares its name with. */
  private static final class Entry {
    final Section section;
    final @Nullable Entry parent;
    final @Nullable Entry namesake;

    Entry(Section section, @Nullable Entry parent, @Nullable Entry namesake) {
      this.section = section;
      this.parent = parent;
      this.namesake = namesake;
    }
  }

  /** A definition, or else the reason why there is none. */
  private record Resolved(@Nullable VariantDefinition definition, String fault) {}

  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private final Cache<Entry, Resolved> recent =
      CacheBuilder.newBuilder().maximumSize(MOST_CACHED).build();

  public Sections(String text) {
    for (Section section : Section.split(text)) {
      Entry parent =
          section
              .parent()
              .map(Sections::key)
              .filter(name -> !BuiltInParents.isReserved(name))
              .map(entries::get)
              .orElse(null);
      entries.put(
          key(section.name()), new Entry(section, parent, entries.get(key(section.name()))));
    }
  }

  private static String key(String name) {
    return Ascii.toLowerCase(CharMatcher.anyOf(" -_").removeFrom(name));
  }

  public ImmutableList<String> names() {
    return entries.values().stream().map(entry -> entry.section.name()).collect(toImmutableList());
  }

  /** Returns the rules of a section under its name, or throws with the line and the cause. */
  public RuleSet rules(String name, BiFunction<Rules, String, Position> fenReader) {
    Entry entry = entries.get(key(name));
    if (entry == null) {
      throw new IllegalArgumentException("the file has no variant called '" + name + "'");
    }
    Resolved resolved = resolve(entry);
    if (resolved.definition() == null) {
      throw new IllegalArgumentException(resolved.fault());
    }
    RuleSet rules = FileRules.of(resolved.definition(), fenReader);
    Section section = entry.section;
    return new Setting(section.line(), "the name", section.name())
        .blaming(() -> rules.withName(section.name()));
  }

  /** A line of heirs may be thousands long, so this does not recurse. */
  private Resolved resolve(Entry last) {
    Deque<Entry> heirs = new ArrayDeque<>();
    Resolved resolved = null;
    for (Entry entry = last;
        entry != null && (resolved = recent.getIfPresent(entry)) == null;
        entry = entry.parent) {
      heirs.push(entry);
    }
    for (Entry heir : heirs) {
      try {
        resolved = new Resolved(define(heir, resolved), "");
      } catch (IllegalArgumentException e) {
        resolved = new Resolved(null, String.valueOf(e.getMessage()));
      }
      recent.put(heir, resolved);
    }
    return requireNonNull(resolved);
  }

  private static VariantDefinition define(Entry entry, @Nullable Resolved earlier) {
    Section section = entry.section;
    checkArgument(section.fault().isEmpty(), "%s", section.fault().orElse(""));
    if (entry.namesake != null) {
      throw fault(
          section, "the name is also that of the section on line " + entry.namesake.section.line());
    } else if (BuiltInParents.isReserved(key(section.name()))
        || RuleSet.standard().variant(section.name()).isPresent()) {
      throw fault(section, "the name is that of a built-in variant");
    }
    VariantDefinition parent = parentOf(section, earlier);
    section.settings().values().forEach(VariantDefinition::requireKnown);
    return parent.with(section.settings());
  }

  private static VariantDefinition parentOf(Section section, @Nullable Resolved earlier) {
    if (section.parent().isEmpty()) {
      return BuiltInParents.DEFAULTS.inheritedAt(section.line());
    }
    String parent = "the parent '" + Ascii.truncate(section.parent().get(), 80, "...") + "' ";
    if (earlier == null) {
      VariantDefinition builtIn = BuiltInParents.BY_NAME.get(key(section.parent().get()));
      if (builtIn == null) {
        throw fault(
            section,
            parent
                + "is neither an earlier section nor one of "
                + String.join(", ", BuiltInParents.BY_NAME.keySet()));
      }
      return builtIn.inheritedAt(section.line());
    } else if (earlier.definition() == null) {
      // The first cause alone is kept, so that a long line of heirs does not grow the message.
      String cause =
          earlier.fault().replaceFirst("^line \\d+: the parent '.*?' cannot be played: ", "");
      throw fault(section, parent + "cannot be played: " + cause);
    }
    return earlier.definition();
  }

  private static IllegalArgumentException fault(Section section, String cause) {
    return new IllegalArgumentException("line " + section.line() + ": " + cause);
  }
}
