package dev.rookery.notation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import dev.rookery.core.Game;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.book.Epd;
import dev.rookery.notation.book.PolyglotBook;
import dev.rookery.notation.book.PolyglotKey;
import dev.rookery.notation.pgn.PgnCursor;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnGame;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnReader;
import dev.rookery.notation.pgn.PgnWriter;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Conditions;
import dev.rookery.rules.variants.Variants;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Reads files that version 0.2.0 wrote. They must never be regenerated. */
class FilesOfVersion020Test {
  private static final RuleSet RULES = Conditions.knownTo(Variants.knownTo(RuleSet.standard()));

  private static URL file(String name) {
    return Resources.getResource("release-0.2.0/" + name);
  }

  private static List<PgnGame> games() throws IOException {
    try (PgnReader reader = PgnReader.of(file("games.pgn").openStream(), PgnOptions.of(RULES))) {
      return reader.stream()
          .map(entry -> assertInstanceOf(PgnEntry.Parsed.class, entry).game())
          .toList();
    }
  }

  @Test
  void itsPgnIsWrittenBackWhole() throws IOException {
    Splitter words = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
    assertEquals(
        words.splitToList(Resources.toString(file("games.pgn"), UTF_8)),
        words.splitToList(games().stream().map(PgnWriter::format).collect(joining())));
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/release-0.2.0/nodes.tsv", delimiter = '\t', numLinesToSkip = 1)
  void itsPathsAndFensNameTheSameNodes(int game, String path, String fen) throws IOException {
    PgnCursor node = PgnCursor.of(games().get(game - 1), path);
    assertEquals(path, node.path());
    Rules rules = node.game().rules();
    Position stored = Fen.parse(rules, fen);
    assertEquals(fen, Fen.format(rules, stored));
    // The clocks are left out, because that version did not reset them after a pawn drop.
    assertEquals(stored.key(), node.position().key());
  }

  @ParameterizedTest
  @MethodSource("records")
  void itsEpdIsWrittenBackWhole(String line) {
    Epd record = Epd.parse(RULES, line);
    assertEquals(line, record.toString());
    assertEquals(1, record.moves("bm").size());
  }

  static List<String> records() throws IOException {
    return Resources.readLines(file("records.epd"), UTF_8);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/release-0.2.0/book.tsv", delimiter = '\t', numLinesToSkip = 1)
  void itsBookGivesTheSameMoves(String moves, String key, String weights) throws Exception {
    Game game = San.play(Game.of(RULES), moves);
    assertEquals(key, Long.toHexString(PolyglotKey.of(game)));
    try (PolyglotBook book = PolyglotBook.of(Path.of(file("book.bin").toURI()))) {
      assertEquals(weights, book.moves(game).toString());
    }
  }
}
