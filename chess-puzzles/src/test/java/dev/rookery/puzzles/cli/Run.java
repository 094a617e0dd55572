package dev.rookery.puzzles.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.io.Resources;
import com.google.common.testing.FakeTicker;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.rookery.puzzles.cli.io.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.stream.Stream;

/** One run of the command line, in this process. */
record Run(int status, String out, String err) {
  static Run of(String... args) {
    return withInput("", args);
  }

  static Run withInput(String input, String... args) {
    return withInput(input.getBytes(UTF_8), args);
  }

  static Run withInput(byte[] input, String... args) {
    return run(input, false, args);
  }

  static Run onTerminal(String... args) {
    return run(new byte[0], true, args);
  }

  /** Each look at the clock finds it a fifth of a second later. */
  static Run run(byte[] input, boolean isTerminal, String... args) {
    FakeTicker clock =
        new FakeTicker().advance(Duration.ofHours(1)).setAutoIncrementStep(Duration.ofMillis(200));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Main.run(
            new Terminal(
                new ByteArrayInputStream(input),
                out,
                err,
                new Terminal.Style(isTerminal, isTerminal),
                clock),
            args);
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  static JsonObject parse(String json) {
    return JsonParser.parseString(json).getAsJsonObject();
  }

  static Stream<JsonObject> vectors(String name) throws IOException {
    return Resources.readLines(Resources.getResource(name), UTF_8).stream().map(Run::parse);
  }

  JsonObject json() {
    assertEquals("", err);
    return parse(out);
  }

  void assertAnswers(String expected) {
    assertEquals(new Run(0, expected + "\n", ""), this);
  }

  void assertAnswers(String expected, String note) {
    assertEquals(new Run(0, expected + "\n", note + "\n"), this);
  }

  void assertRefuses(String cause) {
    assertEquals(2, status, out + err);
    assertEquals("", out);
    assertEquals(1, err.lines().count(), err);
    assertTrue(err.contains(cause), err);
  }
}
