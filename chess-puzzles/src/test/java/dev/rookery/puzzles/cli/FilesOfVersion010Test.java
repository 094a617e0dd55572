package dev.rookery.puzzles.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import com.google.common.io.Resources;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.rookery.core.Game;
import dev.rookery.core.PieceType;
import dev.rookery.notation.Fen;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnReader;
import dev.rookery.notation.pgn.PgnWriter;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.RuleSet;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the product to files that version 0.1.0 wrote. They are never written anew. */
class FilesOfVersion010Test {
  private static final String FOLDER = "release-0.1.0/";

  private static String text(String name) throws IOException {
    return Resources.toString(Resources.getResource(FOLDER + name), UTF_8);
  }

  static Stream<JsonObject> commands() throws IOException {
    return Run.vectors(FOLDER + "commands.jsonl");
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aCommandGivesTheSameAnswer(JsonObject released) {
    List<String> args =
        Lists.transform(released.getAsJsonArray("args").asList(), JsonElement::getAsString);
    Run run = Run.withInput(released.get("input").getAsString(), args.toArray(String[]::new));
    String expected = released.get("out").getAsString();
    assertEquals(released.get("status").getAsInt(), run.status(), run.err());
    if (args.contains("--json")) {
      assertKeepsEveryKey(expected, run.out());
    } else {
      // Text for people has gained the duals and the shorter solutions, and names no flag.
      assertEquals(
          expected.replace(" (see --limit)", ", which is the limit"),
          run.out().replace(" (dual)", "").replaceFirst("^Shorter solutions:\n(   .*\n)+", ""));
    }
  }

  /** An object may gain keys, and a time may differ. */
  private static void assertKeepsEveryKey(String released, String actual) {
    assertEquals(released.lines().count(), actual.lines().count());
    Streams.forEachPair(
        released.lines().map(Run::parse),
        actual.lines().map(Run::parse),
        (old, now) -> {
          assertTrue(now.keySet().containsAll(old.keySet()), now::toString);
          for (String key : Sets.difference(old.keySet(), Set.of("seconds"))) {
            assertEquals(old.get(key), now.get(key), key);
          }
        });
  }

  @Test
  void itsPgnReadsAsItDidThen() throws IOException {
    Run run = Run.withInput(text("games.pgn"), "pgn", "-", "--json");
    assertEquals(0, run.status());
    assertKeepsEveryKey(text("games.jsonl"), run.out());
  }

  @Test
  void itsPgnIsWrittenBackWhole() throws IOException {
    StringBuilder written = new StringBuilder();
    try (PgnReader reader = PgnReader.of(text("games.pgn"), PgnOptions.of(RuleSet.standard()))) {
      reader.forEachRemaining(
          entry ->
              written.append(
                  PgnWriter.format(assertInstanceOf(PgnEntry.Parsed.class, entry).game())));
    }
    // Lines may break elsewhere, and a comment may take its other form.
    Splitter words = Splitter.on(CharMatcher.anyOf(" \n{};")).omitEmptyStrings();
    assertEquals(words.splitToList(text("games.pgn")), words.splitToList(written));
  }

  static Stream<String> positions() throws IOException {
    return text("positions.txt").lines();
  }

  @ParameterizedTest
  @MethodSource("positions")
  void itsFenIsWrittenBackWhole(String fen) {
    RuleSet rules = RuleSet.chess960().with(PieceType.of('A', "archbishop"), Catalog.ARCHBISHOP);
    assertEquals(fen, Fen.format(Game.of(rules, Fen.parse(rules, fen)).position()));
  }
}
