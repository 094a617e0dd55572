package dev.rookery.puzzles;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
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
      dev.rookery.notation.AsciiBoard | dev.rookery.core                                        | dev.rookery.notation dev.rookery.notation.book dev.rookery.notation.engine dev.rookery.notation.pgn
      dev.rookery.rules.RuleSet       | dev.rookery.core                                        | dev.rookery.rules dev.rookery.rules.laws dev.rookery.rules.variants
      dev.rookery.puzzles.PieceSet    | dev.rookery.core dev.rookery.notation dev.rookery.rules | dev.rookery.puzzles dev.rookery.puzzles.endgame dev.rookery.puzzles.solver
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

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.rookery");

  /**
   * Released types that the internal code of their own package has to throw, call or implement.
   * They cannot move, so these are the only imports that may close a cycle.
   */
  private static final String SHARED_TYPES =
      "dev\\.rookery\\.(notation\\.NotationException"
          + "|notation\\.pgn\\.(NotPgnException|Pgn(Entry|Options|Result|Visitor|Warning))"
          + "|rules\\.(MovePattern|Movement|Placements|RuleChange|RuleSet|Turn))(\\$.*)?";

  @Test
  void packagesHaveNoOtherCycle() {
    slices()
        .matching("dev.rookery.(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(resideInAPackage("..internal.."), nameMatching(SHARED_TYPES))
        .check(CLASSES);
  }

  @Test
  void geometryAndBetzaKnowNothingOfRuleSets() {
    noClasses()
        .that()
        .resideInAnyPackage("..internal.geometry", "..internal.betza")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "dev.rookery.rules",
            "..internal.setup",
            "..internal.definition",
            "..internal.masks",
            "..internal.paths",
            "..internal.standard")
        .check(CLASSES);
  }

  @ParameterizedTest
  @CsvSource({
    "definition, ..internal.masks ..internal.paths ..internal.standard",
    "paths, ..internal.masks ..internal.standard",
    "standard, ..internal.masks ..internal.paths ..internal.definition ..internal.setup dev.rookery.rules"
  })
  void anImplementationImportsOnlyThoseThatItBuildsOn(String implementation, String forbidden) {
    noClasses()
        .that()
        .resideInAPackage("dev.rookery.rules.internal." + implementation)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(forbidden.split(" ", -1))
        .check(CLASSES);
  }

  @Test
  void theDefinitionUsesNoBitboards() {
    noClasses()
        .that()
        .resideInAPackage("..internal.definition")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("..internal.geometry")
        .orShould()
        .callMethodWhere(target(nameMatching(".*[bB]its")))
        .check(CLASSES);
  }

  @Test
  void onlyOneClassChoosesAFastImplementation() {
    noClasses()
        .that()
        .resideOutsideOfPackages("..internal.masks", "..internal.paths", "..internal.standard")
        .and()
        .doNotHaveSimpleName("Implementations")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..internal.masks", "..internal.paths", "..internal.standard")
        .check(CLASSES);
  }

  @Test
  void variantsAndLawsUseOnlyTheExportedApi() {
    noClasses()
        .that()
        .resideInAnyPackage("dev.rookery.rules.variants..", "dev.rookery.rules.laws..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.rookery.rules.internal..")
        .check(CLASSES);
    noClasses()
        .that()
        .resideInAnyPackage(
            "dev.rookery.rules",
            "dev.rookery.rules.internal..",
            "dev.rookery.puzzles.solver",
            "dev.rookery.puzzles.internal.search",
            "dev.rookery.puzzles.internal.retrograde",
            "dev.rookery.puzzles.internal.targets")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.rookery.rules.variants..")
        .check(CLASSES);
  }
}
