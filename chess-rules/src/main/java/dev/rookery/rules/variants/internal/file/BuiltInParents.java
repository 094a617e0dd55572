package dev.rookery.rules.variants.internal.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** The parents that a variant file need not define. */
public final class BuiltInParents {
  /** A file may redefine this parent and those that follow it in {@code parents.ini}. */
  private static final String FIRST_REDEFINABLE = "breakthrough";

  private static final ImmutableMap<String, VariantDefinition> ALL = read();

  /** Chess with no pieces, which a section with no parent starts from. */
  public static final VariantDefinition DEFAULTS = requireNonNull(ALL.get("defaults"));

  public static final Map<String, VariantDefinition> BY_NAME =
      Maps.filterValues(ALL, parent -> !parent.equals(DEFAULTS));

  private BuiltInParents() {}

  /** Returns whether a section of a file may not have this name. */
  public static boolean isReserved(String name) {
    return BY_NAME.containsKey(name)
        && ALL.keySet().stream()
            .takeWhile(each -> !each.equals(FIRST_REDEFINABLE))
            .anyMatch(name::equals);
  }

  private static ImmutableMap<String, VariantDefinition> read() {
    Map<String, VariantDefinition> all = new LinkedHashMap<>();
    for (Section section : Section.split(text())) {
      all.put(
          section.name(),
          section.parent().map(all::get).orElse(VariantDefinition.EMPTY).with(section.settings()));
    }
    return ImmutableMap.copyOf(all);
  }

  private static String text() {
    try (InputStream in = requireNonNull(BuiltInParents.class.getResourceAsStream("parents.ini"))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
