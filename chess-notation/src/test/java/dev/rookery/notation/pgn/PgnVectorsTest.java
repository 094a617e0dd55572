package dev.rookery.notation.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.io.Resources;
import com.google.common.primitives.Bytes;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.rookery.notation.Fen;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PgnVectorsTest {
  static List<Path> files() throws Exception {
    try (Stream<Path> files = Files.list(Path.of(Resources.getResource("pgn").toURI()))) {
      return files.filter(file -> file.toString().endsWith(".pgn")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("files")
  void readsAsExpectedAndWritesItBack(Path file) throws IOException {
    try (PgnReader reader = PgnReader.of(file, options(file))) {
      for (String line :
          Files.readAllLines(Path.of(file.toString().replace(".pgn", ".expected.jsonl")))) {
        JsonObject expected = JsonParser.parseString(line).getAsJsonObject();
        if (expected.has("error")) {
          var failed = assertInstanceOf(PgnEntry.Failed.class, reader.next());
          assertEquals(expected.getAsJsonObject("error").get("line").getAsLong(), failed.line());
          Optional.ofNullable(expected.getAsJsonObject("error").get("found"))
              .ifPresent(found -> assertEquals(found.getAsString(), failed.found()));
        } else {
          assertGame(expected, Pgn.parsed(reader.next()).game());
        }
      }
      assertFalse(reader.hasNext());
    }
  }

  private static void assertGame(JsonObject expected, PgnGame game) {
    assertEquals(expected.get("plies").getAsInt(), game.toGame().plies());
    assertEquals(expected.get("fen").getAsString(), Fen.format(game.toGame()));
    assertEquals(expected.get("result").getAsString(), game.result().toString());
    expected
        .getAsJsonObject("tags")
        .asMap()
        .forEach((name, value) -> assertEquals(value.getAsString(), game.tags().get(name)));
    assertEquals(game, Pgn.only(PgnWriter.format(game)));
  }

  @ParameterizedTest
  @MethodSource("files")
  void cuttingAnywhereKeepsTheEarlierGames(Path file) throws IOException {
    // A second Event tag that is cut short cannot be told from the next game's.
    Assumptions.assumeFalse(file.endsWith("event-tag-twice.pgn"));
    byte[] bytes = Files.readAllBytes(file);
    List<PgnEntry> whole = Pgn.read(new ByteArrayInputStream(bytes), options(file));
    int mostSeen = 0;
    for (int length = 0; length <= bytes.length; length++) {
      List<PgnEntry> cut;
      try (PgnReader reader =
          PgnReader.of(new ByteArrayInputStream(bytes, 0, length), options(file))) {
        cut = reader.stream().toList();
      } catch (IOException noGameYet) {
        cut = List.of();
      }
      assertTrue(cut.size() <= whole.size(), Pgn.summary(cut));
      for (int i = 0; i < Math.max(cut.size(), mostSeen) - 1; i++) {
        assertEquals(content(whole.get(i)), content(cut.get(i)));
      }
      mostSeen = Math.max(mostSeen, cut.size());
    }
  }

  private static Object content(PgnEntry entry) {
    return entry instanceof PgnEntry.Parsed parsed ? parsed.game() : entry;
  }

  @Property(tries = 12)
  void buffersAndThreadsMakeNoDifference(
      @ForAll @IntRange(min = 1, max = 300) int chunk,
      @ForAll @IntRange(min = 1, max = 4) int threads)
      throws Exception {
    assertReadsAlike(20, chunk, threads);
  }

  @Test
  void aStreamMayGiveOneByteAtATime() throws Exception {
    assertReadsAlike(2, 1, 1);
  }

  private static void assertReadsAlike(int copies, int chunk, int threads) throws Exception {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    for (Path file : files()) {
      all.write(file.toString().contains("utf16") ? new byte[0] : Files.readAllBytes(file));
      all.write('\n');
    }
    byte[] bytes =
        Bytes.concat(Collections.nCopies(copies, all.toByteArray()).toArray(new byte[0][]));
    InputStream trickle =
        new ByteArrayInputStream(bytes) {
          @Override
          public synchronized int read(byte[] into, int offset, int length) {
            return super.read(into, offset, Math.min(chunk, length));
          }
        };
    List<PgnEntry> expected = Pgn.read(new ByteArrayInputStream(bytes), Pgn.OPTIONS);
    assertTrue(expected.size() > 45 * copies);
    assertEquals(expected, Pgn.read(trickle, Pgn.OPTIONS.withThreads(threads)));
  }

  private static PgnOptions options(Path file) {
    Map<String, String> charsets =
        Map.of("windows-1252.pgn", "windows-1252", "utf16-little-endian.pgn", "UTF-16LE");
    return Pgn.OPTIONS.withCharset(
        Charset.forName(charsets.getOrDefault(file.getFileName().toString(), "UTF-8")));
  }
}
