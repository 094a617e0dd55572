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
 * The sections of one file, by name. Inheritance is resolved only on request, because a {@link
 * VariantDefinition} is many times the size of its text. This class is thread-safe.
 */
public final class Sections {
  private static final int CACHE_SIZE = 64;

  /** A section, its parent and any earlier section of the same name. Compared by identity. */
  private static final class Entry {
    final Section section;
    final @Nullable Entry parent;
    final @Nullable Entry duplicate;

    Entry(Section section, @Nullable Entry parent, @Nullable Entry duplicate) {
      this.section = section;
      this.parent = parent;
      this.duplicate = duplicate;
    }
  }

  /** A resolved variant, or the error that prevented resolving it. */
  private record Resolved(@Nullable VariantDefinition definition, String error) {}

  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private final Cache<Entry, Resolved> cache =
      CacheBuilder.newBuilder().maximumSize(CACHE_SIZE).build();

  public Sections(String text) {
    for (Section section : Section.split(text)) {
      String parentKey = section.parent().map(Sections::key).orElse(null);
      boolean isParentInFile = parentKey != null && !BuiltInParents.isReserved(parentKey);
      Entry parent = isParentInFile ? entries.get(parentKey) : null;
      String key = key(section.name());
      entries.put(key, new Entry(section, parent, entries.get(key)));
    }
  }

  public static String key(String name) {
    return Ascii.toLowerCase(CharMatcher.anyOf(" -_").removeFrom(name));
  }

  public ImmutableList<String> names() {
    return entries.values().stream().map(entry -> entry.section.name()).collect(toImmutableList());
  }

  /** Returns the rules of the named section, or throws with the line and the cause. */
  public RuleSet rules(String name, BiFunction<Rules, String, Position> fenReader) {
    Entry entry = entries.get(key(name));
    if (entry == null) {
      throw new IllegalArgumentException("the file has no variant called '" + name + "'");
    }
    Resolved resolved = resolve(entry);
    if (resolved.definition() == null) {
      throw new IllegalArgumentException(resolved.error());
    }
    RuleSet rules = FileRules.of(resolved.definition(), RuleSet.standard(), fenReader);
    Setting header = new Setting(entry.section.line(), "the name", entry.section.name());
    return header.withLineInErrors(() -> rules.withName(header.value()));
  }

  /** Loops rather than recurses, because an inheritance chain can be thousands of sections long. */
  private Resolved resolve(Entry last) {
    Deque<Entry> unresolved = new ArrayDeque<>();
    Resolved resolved = null;
    for (Entry entry = last;
        entry != null && (resolved = cache.getIfPresent(entry)) == null;
        entry = entry.parent) {
      unresolved.push(entry);
    }
    for (Entry entry : unresolved) {
      try {
        resolved = new Resolved(define(entry, resolved), "");
      } catch (IllegalArgumentException e) {
        resolved = new Resolved(null, String.valueOf(e.getMessage()));
      }
      cache.put(entry, resolved);
    }
    return requireNonNull(resolved);
  }

  private static VariantDefinition define(Entry entry, @Nullable Resolved inherited) {
    Section section = entry.section;
    checkArgument(section.error().isEmpty(), "%s", section.error().orElse(""));
    if (entry.duplicate != null) {
      int line = entry.duplicate.section.line();
      throw error(section, "the name is also that of the section on line " + line);
    } else if (BuiltInParents.isReserved(key(section.name()))
        || RuleSet.standard().variant(section.name()).isPresent()) {
      throw error(section, "the name is that of a built-in variant");
    }
    VariantDefinition parent = parentOf(section, inherited);
    section.settings().values().forEach(VariantDefinition::requireKnown);
    return parent.with(section.settings());
  }

  private static VariantDefinition parentOf(Section section, @Nullable Resolved inherited) {
    if (section.parent().isEmpty()) {
      return BuiltInParents.defaults().inheritedAt(section.line());
    }
    String parent = "the parent '" + Ascii.truncate(section.parent().get(), 80, "...") + "' ";
    if (inherited == null) {
      VariantDefinition builtIn = BuiltInParents.find(key(section.parent().get())).orElse(null);
      if (builtIn == null) {
        throw error(section, parent + "is neither an earlier section nor a built-in variant");
      }
      return builtIn.inheritedAt(section.line());
    } else if (inherited.definition() == null) {
      // Keep only the root cause, so that the message does not grow with the inheritance chain.
      String cause =
          inherited.error().replaceFirst("^line \\d+: the parent '.*?' cannot be played: ", "");
      throw error(section, parent + "cannot be played: " + cause);
    }
    return inherited.definition();
  }

  private static IllegalArgumentException error(Section section, String cause) {
    return new IllegalArgumentException("line " + section.line() + ": " + cause);
  }
}
