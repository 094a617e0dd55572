package dev.rookery.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.codehaus.mojo.animal_sniffer.SignatureBuilder;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds core, rules and notation to Android's API 26 with core library desugaring. */
@Tag("slow") // Only the full build fetches the signatures.
class AndroidTest {
  private static final Pattern NOT_FOR_ANDROID =
      Pattern.compile("/notation/engine/|/rules/laws/|/ChessArbitraryProvider");

  /** Android's compiler rewrites records as ordinary classes. */
  private static final Set<String> PROVIDED = Set.of("dev.rookery.*", "java.lang.Record");

  private static byte[] signatures;

  /** Gradle gives an app the Android edition of Guava, which has fewer methods. */
  @BeforeAll
  static void addGuavaToTheApi() throws IOException {
    ByteArrayOutputStream merged = new ByteArrayOutputStream();
    try (InputStream api = Files.newInputStream(Path.of("target/dependency/android.signature"))) {
      SignatureBuilder builder =
          new SignatureBuilder(
              new InputStream[] {api},
              merged,
              new PrintWriterLogger(new PrintStream(OutputStream.nullOutputStream(), true, UTF_8)));
      builder.process(new File("target/dependency/guava-android.jar"));
      builder.close();
    }
    signatures = merged.toByteArray();
  }

  private static String undefinedReferences(String module, Predicate<String> isChecked)
      throws IOException {
    ByteArrayOutputStream report = new ByteArrayOutputStream();
    try (Stream<Path> files = Files.walk(Path.of("..", module, "target/classes/dev"))) {
      SignatureChecker checker =
          new SignatureChecker(
              new ByteArrayInputStream(signatures),
              PROVIDED,
              new PrintWriterLogger(new PrintStream(report, true, UTF_8)));
      checker.setSourcePath(List.of());
      for (Path file :
          files
              .filter(
                  each ->
                      each.toString().endsWith(".class") && isChecked.test(each.toUri().getPath()))
              .toList()) {
        checker.process(file.toFile());
      }
    }
    return report.toString(UTF_8);
  }

  @ParameterizedTest
  @ValueSource(strings = {"chess-core", "chess-rules", "chess-notation"})
  void callsOnlyWhatAndroidHas(String module) throws IOException {
    assertEquals("", undefinedReferences(module, NOT_FOR_ANDROID.asPredicate().negate()));
  }

  @Test
  void theCheckFindsWhatTheEngineClientNeeds() throws IOException {
    String report = undefinedReferences("chess-notation", NOT_FOR_ANDROID.asPredicate());
    assertTrue(report.contains("ProcessHandle"), report);
  }
}
