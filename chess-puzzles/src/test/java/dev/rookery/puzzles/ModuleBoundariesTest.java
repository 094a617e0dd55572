package dev.rookery.puzzles;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The compiler holds each module to its descriptor, and this holds the descriptors to the design.
 */
class ModuleBoundariesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      dev.rookery.core.Board          | com.google.common                                       | dev.rookery.core
      dev.rookery.notation.AsciiBoard | dev.rookery.core                                        | dev.rookery.notation dev.rookery.notation.pgn
      dev.rookery.rules.RuleSet       | dev.rookery.core                                        | dev.rookery.rules dev.rookery.rules.laws
      dev.rookery.puzzles.PieceSet    | dev.rookery.core dev.rookery.notation dev.rookery.rules | dev.rookery.puzzles dev.rookery.puzzles.solver
      """)
  void eachModuleNeedsAndExportsOnlyItsShare(Class<?> member, String needs, String exports)
      throws Exception {
    Path location = Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI());
    ModuleDescriptor module = ModuleFinder.of(location).findAll().iterator().next().descriptor();
    assertEquals(
        needs,
        module.requires().stream()
            .filter(
                other ->
                    other.name().startsWith("dev.rookery")
                        || !other.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
            .map(ModuleDescriptor.Requires::name)
            .filter(name -> !name.equals("java.base"))
            .sorted()
            .collect(joining(" ")));
    assertEquals(
        exports, module.exports().stream().map(Object::toString).sorted().collect(joining(" ")));
  }
}
