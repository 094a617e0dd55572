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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the manual. In a {@code java} block, {@code expression; // => text} is an assertion, as is a
 * declaration with that comment. In a {@code console} block, each command must print what follows
 * it, where {@code ...} is any text.
 */
class ExamplesTest {
  private static final String CLASS_PATH = System.getProperty("java.class.path");
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  private static final List<String> PACKAGES =
      List.of(
          "java.util",
          "java.io",
          "java.nio.file",
          "java.time",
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
          "dev.rookery.puzzles.solver");

  private static final String RUN_TEST =
      """
    { var summary = new org.junit.platform.launcher.listeners.SummaryGeneratingListener();
      org.junit.platform.launcher.core.LauncherFactory.create().execute(
          org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder.request()
              .selectors(org.junit.platform.engine.discovery.DiscoverySelectors.selectClass(%s.class))
              .build(), summary);
      assertEquals(List.of(), summary.getSummary().getFailures().stream().map(each -> each.getException()).toList());
      assertTrue(summary.getSummary().getTestsSucceededCount() > 0); }
    """;

  @TempDir Path folder;

  @Test
  void javaExamplesDoWhatTheySay() throws Exception {
    StringBuilder source = new StringBuilder("import static org.junit.jupiter.api.Assertions.*;\n");
    PACKAGES.forEach(name -> source.append("import ").append(name).append(".*;\n"));
    StringBuilder main = new StringBuilder();
    for (Page page : Page.all()) {
      main.append("{ // ").append(page).append('\n');
      for (String example : page.examples("java")) {
        (example.matches("(?s)(final )?class .*") ? source : main).append(withAssertions(example));
      }
      main.append("}\n");
    }
    assertTrue(main.indexOf("assertEquals") >= 0);
    Pattern.compile("(?m)^class (\\w+Test) ")
        .matcher(source)
        .results()
        .toList()
        .forEach(test -> main.append(RUN_TEST.formatted(test.group(1))));
    source
        .append("class Examples { public static void main(String[] args) throws Exception {\n")
        .append(main)
        .append("}}");
    Path file = Files.writeString(folder.resolve("Examples.java"), source);
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.writeString(
        services.resolve("net.jqwik.api.lifecycle.LifecycleHook"), SeededExamples.class.getName());
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                errors,
                errors,
                "-encoding",
                "UTF-8",
                "-proc:none",
                "-cp",
                CLASS_PATH,
                file.toString());
    assertEquals(0, status, errors.toString(UTF_8));
    assertEquals(
        0, run(JAVA, "-cp", CLASS_PATH + File.pathSeparator + folder, "Examples"), this::output);
  }

  private static String withAssertions(String example) {
    return Pattern.compile("(?m)^(\\w+ (\\w+) = )?(.*?); +// => (.*)$")
        .matcher(example)
        .replaceAll(
            match -> {
              boolean declares = match.group(1) != null;
              String declaration = declares ? match.group(1) + match.group(3) + ";" : "";
              return Matcher.quoteReplacement(
                  "%s assertEquals(%s, String.valueOf(%s));"
                      .formatted(
                          declaration,
                          new JsonPrimitive(match.group(4)),
                          match.group(declares ? 2 : 3)));
            });
  }

  @TestFactory
  @DisabledOnOs(OS.WINDOWS)
  List<DynamicTest> commandsPrintWhatTheyShow() throws IOException {
    Path launcher =
        Files.writeString(
            folder.resolve("chess"),
            "#!/bin/sh\nexec '"
                + JAVA
                + "' -XX:TieredStopAtLevel=1 -cp '"
                + CLASS_PATH
                + "' dev.rookery.puzzles.cli.Main \"$@\"\n");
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
