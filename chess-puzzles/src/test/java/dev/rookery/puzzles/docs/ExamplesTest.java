package dev.rookery.puzzles.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.base.Splitter;
import com.google.gson.JsonPrimitive;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the manual. In a {@code java} block, {@code expression; // => text} is an assertion, as is a
 * declaration with that comment. In a {@code console} block, each command must print what follows
 * it, where {@code ...} is any text.
 *
 * <p>An example that starts with imports is compiled with those alone. A test class is run, and
 * must pass unless a {@code text} block that starts with "Broken law" follows it on the page.
 */
class ExamplesTest {
  private static final String CLASS_PATH = System.getProperty("java.class.path");
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  private static final String QUICK_JIT = "-XX:TieredStopAtLevel=1";
  private static final List<String> PACKAGES =
      List.of(
          "java.util",
          "java.io",
          "java.nio.file",
          "java.time",
          "java.sql",
          "java.util.function",
          "java.util.stream",
          "net.jqwik.api",
          "dev.rookery.core",
          "dev.rookery.notation",
          "dev.rookery.notation.book",
          "dev.rookery.notation.engine",
          "dev.rookery.notation.pgn",
          "dev.rookery.rules",
          "dev.rookery.rules.laws",
          "dev.rookery.rules.variants",
          "dev.rookery.puzzles",
          "dev.rookery.puzzles.endgame",
          "dev.rookery.puzzles.solver");

  private static final Pattern TEST_CLASS = Pattern.compile("(?m)^class (\\w+Test) ");
  private static final Pattern IMPORTS = Pattern.compile("(?:import .*;\\n+)+");
  private static final String RUN_TEST =
      """
        { System.setProperty("rookery.tries", "%s");
      var summary = new org.junit.platform.launcher.listeners.SummaryGeneratingListener();
      org.junit.platform.launcher.core.LauncherFactory.create().execute(
          org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder.request()
              .selectors(org.junit.platform.engine.discovery.DiscoverySelectors.selectClass(%s.class))
              .build(), summary);
      assertEquals(%s, summary.getSummary().getFailures().stream().map(each -> each.getException().getMessage() + "\\n").collect(Collectors.joining()));
      assertTrue(summary.getSummary().getTestsSucceededCount() > 0); }
    """;

  @TempDir Path folder;

  @Test
  void javaExamplesDoWhatTheySay() throws Exception {
    String allImports =
        PACKAGES.stream().map(name -> "import " + name + ".*;\n").collect(joining());
    List<String> files = new ArrayList<>();
    StringBuilder classes = new StringBuilder();
    StringBuilder main = new StringBuilder();
    for (Page page : Page.all()) {
      main.append("{ // ").append(page).append('\n');
      for (String example : page.examples("java")) {
        Matcher imports = IMPORTS.matcher(example);
        String code =
            withAssertions(imports.lookingAt() ? example.substring(imports.end()) : example);
        boolean isClass = code.matches("(?s)(final )?class .*");
        if (!imports.lookingAt()) {
          (isClass ? classes : main).append(code);
        } else {
          String name = "Example" + files.size();
          files.add(write(name, imports.group() + (isClass ? code : withMain(name, code))));
          main.append(isClass ? "" : name + ".main(args);\n");
        }
        JsonPrimitive failure = new JsonPrimitive(page.failureShownAfter(example));
        // A failure that a page shows depends on the number of tries.
        int tries =
            Boolean.getBoolean("rookery.full") || !failure.getAsString().isEmpty() ? 100 : 10;
        TEST_CLASS
            .matcher(code)
            .results()
            .forEach(test -> main.append(RUN_TEST.formatted(tries, test.group(1), failure)));
      }
      main.append("}\n");
    }
    assertTrue(main.indexOf("assertEquals") >= 0);
    String assertions = "import static org.junit.jupiter.api.Assertions.*;\n";
    files.add(write("Examples", assertions + allImports + classes + withMain("Examples", main)));
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.writeString(
        services.resolve("net.jqwik.api.lifecycle.LifecycleHook"), SeededExamples.class.getName());
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    files.addAll(0, List.of("-encoding", "UTF-8", "-proc:none", "-cp", CLASS_PATH));
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, files.toArray(String[]::new));
    assertEquals(0, status, errors.toString(UTF_8));
    String classPath = CLASS_PATH + File.pathSeparator + folder;

    assertEquals(0, run(JAVA, QUICK_JIT, "-cp", classPath, "Examples"), this::output);
  }

  private static String withMain(String name, CharSequence code) {
    return "class %s { public static void main(String[] args) throws Exception {\n%s}}"
        .formatted(name, code);
  }

  private String write(String name, String source) throws IOException {
    return Files.writeString(folder.resolve(name + ".java"), source).toString();
  }

  private static String withAssertions(String example) {
    return Pattern.compile("(?m)^(\\w+ (\\w+) = )?(.*?); +// => (.*)$")
        .matcher(example)
        .replaceAll(
            match -> {
              boolean declares = match.group(1) != null;
              String declaration = declares ? match.group(1) + match.group(3) + ";" : "";
              return Matcher.quoteReplacement(
                  "%s org.junit.jupiter.api.Assertions.assertEquals(%s, String.valueOf(%s));"
                      .formatted(
                          declaration,
                          new JsonPrimitive(match.group(4)),
                          match.group(declares ? 2 : 3)));
            });
  }

  @TestFactory
  @Tag("slow") // Each command starts a JVM.
  @DisabledOnOs(OS.WINDOWS)
  List<DynamicTest> commandsPrintWhatTheyShow() throws IOException {
    Path launcher =
        Files.writeString(
            folder.resolve("chess"),
            "#!/bin/sh\nexec '%s' %s -cp '%s' dev.rookery.puzzles.cli.Main \"$@\"\n"
                .formatted(JAVA, QUICK_JIT, CLASS_PATH));
    assertTrue(launcher.toFile().setExecutable(true));
    List<DynamicTest> tests = new ArrayList<>();
    for (Page page : Page.all()) {
      for (String example : page.examples("console")) {
        for (String exchange : Splitter.onPattern("(?m)^\\$ ").omitEmptyStrings().split(example)) {
          String command = exchange.substring(0, exchange.indexOf('\n'));
          tests.add(
              dynamicTest(
                  page + ": " + command,
                  () -> assertPrints(exchange.substring(command.length() + 1), command)));
        }
      }
    }
    tests.add(
        dynamicTest(
            "the README's picture is the one its command draws",
            () ->
                assertEquals(
                    Files.readString(folder.resolve("rook.svg")),
                    Files.readString(Page.ROOT.resolve("docs/rook.svg")))));
    return tests;
  }

  private void assertPrints(String expected, String command) throws Exception {
    int status = run("sh", "-c", command);
    String pattern =
        Splitter.onPattern("(?m)^ *\\.\\.\\.\n|\\.\\.\\.(?=\\W*$)")
            .splitToStream(expected)
            .map(Pattern::quote)
            .collect(joining(".*"));
    assertTrue(
        Pattern.compile(pattern, Pattern.DOTALL).matcher(output()).matches(),
        command + " printed\n" + output());
    assertTrue(status <= 2, command);
  }

  private int run(String... command) throws Exception {
    ProcessBuilder process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("output").toFile());
    process.environment().remove("JAVA_TOOL_OPTIONS");
    return process.start().waitFor();
  }

  private String output() {
    try {
      return Files.readString(folder.resolve("output"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
