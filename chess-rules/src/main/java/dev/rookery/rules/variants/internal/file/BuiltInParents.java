package dev.rookery.rules.variants.internal.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The variants that a section can inherit from without the file defining them. */
public final class BuiltInParents {
  /** A file may redefine this parent and those that follow it in {@code parents.ini}. */
  private static final String FIRST_REDEFINABLE = "breakthrough";

  private static final ImmutableMap<String, VariantDefinition> ALL = read();

  /** Chess without any pieces. A section that has no parent inherits from this. */
  public static final VariantDefinition DEFAULTS = requireNonNull(ALL.get("defaults"));

  public static final Map<String, VariantDefinition> BY_NAME =
      Maps.filterValues(ALL, parent -> !parent.equals(DEFAULTS));

  private BuiltInParents() {}

  /** Returns whether the name belongs to a built-in parent that a file may not redefine. */
  public static boolean isReserved(String name) {
    List<String> names = ALL.keySet().asList();
    return BY_NAME.containsKey(name) && names.indexOf(name) < names.indexOf(FIRST_REDEFINABLE);
  }

  private static ImmutableMap<String, VariantDefinition> read() {
    Map<String, VariantDefinition> all = new LinkedHashMap<>();
    for (Section section : Section.split(text())) {
      VariantDefinition parent = section.parent().map(all::get).orElse(VariantDefinition.EMPTY);
      all.put(section.name(), parent.with(section.settings()));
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
