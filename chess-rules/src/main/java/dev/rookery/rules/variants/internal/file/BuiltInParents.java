package dev.rookery.rules.variants.internal.file;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import com.google.common.io.ByteStreams;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.blocks.StartFen;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The variants that a section can inherit from without the file defining them. */
public final class BuiltInParents {
  /** A file may redefine this parent and those that follow it in {@code parents.ini}. */
  private static final String FIRST_REDEFINABLE = "breakthrough";

  private static final String TEXT = text();

  /**
   * The names are needed by every reader of PGN, so they are found without parsing the sections.
   */
  private static final ImmutableList<String> NAMES =
      Arrays.stream(TEXT.split("\n"))
          .filter(line -> line.startsWith("[") && line.contains(":"))
          .map(line -> line.substring(1, line.indexOf(':')))
          .collect(toImmutableList());

  private static final Supplier<Map<String, Section>> SECTIONS =
      Suppliers.memoize(() -> Maps.uniqueIndex(Section.split(TEXT), Section::name));

  private BuiltInParents() {}

  public static ImmutableList<String> names() {
    return NAMES;
  }

  /**
   * Returns the given rules with the pieces and the rules of a parent in place of the standard
   * ones.
   */
  public static RuleSet rules(String name, RuleSet base) {
    return FileRules.of(definition(name), base, StartFen::parse);
  }

  /**
   * Returns whether a {@linkplain Sections#key key} belongs to a parent that a file may not
   * redefine.
   */
  static boolean isReserved(String key) {
    return NAMES.subList(0, NAMES.indexOf(FIRST_REDEFINABLE)).contains(key);
  }

  static Optional<VariantDefinition> find(String key) {
    return NAMES.stream()
        .filter(name -> Sections.key(name).equals(key))
        .findFirst()
        .map(BuiltInParents::definition);
  }

  /** Returns chess without any pieces. A section that has no parent inherits from this. */
  static VariantDefinition defaults() {
    return definition("defaults");
  }

  private static VariantDefinition definition(String name) {
    Section section = requireNonNull(SECTIONS.get().get(name));
    return section
        .parent()
        .map(BuiltInParents::definition)
        .orElse(VariantDefinition.EMPTY)
        .with(section.settings());
  }

  private static String text() {
    try (InputStream in = requireNonNull(BuiltInParents.class.getResourceAsStream("parents.ini"))) {
      return new String(ByteStreams.toByteArray(in), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
