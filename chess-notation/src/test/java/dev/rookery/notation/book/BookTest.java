package dev.rookery.notation.book;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Iterables;
import com.google.common.io.Resources;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.rookery.core.Counts;
import dev.rookery.core.Game;
import dev.rookery.core.Part;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.notation.Fen;
import dev.rookery.notation.NotationException;
import dev.rookery.notation.San;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.RandomGames;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Variants;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BookTest {
  private static final RuleSet RULES = RuleSet.standard();

  @TempDir Path folder;

  static List<String> keys() throws IOException {
    return Resources.readLines(Resources.getResource("polyglot-keys.jsonl"), UTF_8);
  }

  @ParameterizedTest
  @MethodSource("keys")
  void keysAreThoseOfOtherPrograms(String line) {
    JsonObject expected = JsonParser.parseString(line).getAsJsonObject();
    Game game =
        San.play(
            Game.of(RULES, Fen.parse(expected.get("fen").getAsString())),
            String.join(
                " ",
                Iterables.transform(expected.getAsJsonArray("play"), move -> move.getAsString())));
    assertEquals(expected.get("key").getAsString(), String.format("%016x", PolyglotKey.of(game)));
  }

  private Path write(PolyglotWriter writer) throws IOException {
    try (OutputStream out = Files.newOutputStream(folder.resolve("book.bin"))) {
      writer.write(out);
    }
    return folder.resolve("book.bin");
  }

  @Test
  void aBookHasEveryMoveOfItsGames() throws IOException {
    PolyglotWriter writer = PolyglotWriter.of(200);
    List<Game> games =
        LongStream.range(0, 20).mapToObj(seed -> RandomGames.play(RULES, seed, 200)).toList();
    games.forEach(writer::add);
    assertFalse(writer.add(Game.of(RULES.with(Variants.ATOMIC))));
    try (PolyglotBook book = PolyglotBook.of(write(writer))) {
      assertEquals(
          20, book.moves(Game.of(RULES)).values().stream().mapToInt(weight -> weight).sum());
      for (Game end : games) {
        for (Game game = end; game.plies() > 0; game = game.undo()) {
          assertTrue(book.moves(game.undo()).containsKey(game.lastMove().orElseThrow()));
        }
      }
    }
  }

  @Test
  void weightsAreScaledAndIllegalEntriesPassedOver() throws IOException {
    PolyglotWriter writer = PolyglotWriter.of(1);
    Game usual = San.play(Game.of(RULES), "e4 e5");
    IntStream.range(0, 70_000).forEach(i -> writer.add(usual));
    Stream.of("d4", "d4", "d4", "c4").forEach(move -> writer.add(San.play(Game.of(RULES), move)));
    byte[] bytes = Files.readAllBytes(write(writer));
    bytes[2 * 16 + 9]++;
    try (PolyglotBook book = PolyglotBook.of(Files.write(folder.resolve("other.bin"), bytes))) {
      assertEquals("{e2e4=65535, d2d4=2}", book.moves(Game.of(RULES)).toString());
    }
  }

  @Test
  void whatIsNoWholeBookIsRefused() throws IOException {
    PolyglotWriter writer = PolyglotWriter.of(9);
    writer.add(RandomGames.play(RULES, 1, 9));
    for (byte[] bytes :
        List.of(
            Arrays.copyOf(Files.readAllBytes(write(writer)), 40),
            "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 * ".repeat(9).getBytes(UTF_8),
            new byte[64])) {
      Path file = Files.write(folder.resolve("bad.bin"), bytes);
      assertTrue(
          assertThrows(IOException.class, () -> PolyglotBook.of(file))
              .getMessage()
              .startsWith("this is not a Polyglot book"));
    }
  }

  @Test
  void epdIsReadAndWritten() {
    Epd epd =
        Epd.parse(
            RULES,
            "4k3/8/8/8/8/8/8/R3K3 w Q - bm Ra8+ O-O-O; id \"a; b\"; noop; hmvc 3; pv Ra8 Ke7");
    assertEquals(
        "[a1a8, e1a1] [a1a8, e8e7] 3",
        epd.moves("bm") + " " + epd.moves("pv") + " " + epd.position().halfmoveClock());
    Epd more = epd.with("c0", List.of("say \"hi\"\n\\"));
    assertEquals(
        "4k3/8/8/8/8/8/8/R3K3 w Q - bm Ra8+ O-O-O; id \"a; b\"; noop; pv Ra8 Ke7; c0 \"say \\\"hi\\\" \\\\\"; hmvc 3;",
        more.toString());
    assertEquals(more, Epd.parse(RULES, more.toString()));
    assertEquals(
        31,
        assertThrows(
                NotationException.class,
                () -> Epd.parse(RULES, "4k3/8/8/8/8/8/8/R3K3 w Q - id \"open;"))
            .column());
  }

  @Test
  void aWriterTakesOnlyWhatTheFormatCanHold() throws IOException {
    PolyglotWriter writer = PolyglotWriter.of(9);
    Game promoting = Game.of(RuleSet.chess960(), Fen.parse("k7/7P/8/8/8/8/8/4K2R w K"));
    assertTrue(
        writer.add(San.play(promoting, "h8=N"))
            && writer.add(San.play(promoting, "h8=Q"))
            && writer.add(San.play(promoting, "h8=Q")));
    assertTrue(writer.add(San.play(Game.of(RULES).pass(), "e5")));
    assertFalse(writer.add(Game.of(RULES.with(PieceType.of('A', "amazon"), Catalog.AMAZON))));
    assertEquals(2 * 16, Files.size(write(writer)));
    try (PolyglotBook book = PolyglotBook.of(write(writer))) {
      assertEquals("{h7h8q=2, h7h8n=1}", book.moves(promoting).toString());
      assertThrows(
          IllegalArgumentException.class,
          () ->
              book.moves(
                  Game.of(
                      RULES.with(Variants.THREE_CHECK),
                      promoting.start().with(Part.CHECKS_LEFT, Counts.of(1, 1)))));
    }
    assertThrows(IllegalArgumentException.class, () -> PolyglotWriter.of(0));
  }

  @Test
  void castlingMayBeTheKingsStepsAndAMoveWithNoWeightIsPassedOver() throws IOException {
    Game game = Game.of(RULES, Fen.parse("k7/8/8/8/8/8/8/4K2R w K"));
    ByteBuffer bytes = ByteBuffer.allocate(3 * 16);
    for (int[] entry : new int[][] {{4 << 6 | 6, 5}, {4 << 6 | 5, 0}, {7 << 12, 9}}) {
      bytes
          .putLong(PolyglotKey.of(game))
          .putChar((char) entry[0])
          .putChar((char) entry[1])
          .putInt(0);
    }
    PolyglotBook book = PolyglotBook.of(Files.write(folder.resolve("other.bin"), bytes.array()));
    assertEquals("{e1h1=5}", book.moves(game).toString());
    book.close();
    assertThrows(IOException.class, () -> book.moves(game));
  }

  @Test
  void aBookMustBeAFileInTheOrderOfItsKeys() throws IOException {
    byte[] descending = ByteBuffer.allocate(32).putLong(2).putLong(0).putLong(1).array();
    for (Path path : List.of(folder, Files.write(folder.resolve("bad.bin"), descending))) {
      assertThrows(IOException.class, () -> PolyglotBook.of(path));
    }
  }

  @Test
  void epdHasItsClocksAsOperations() {
    String fen = "4k3/8/8/8/8/8/8/R3K3 w Q -";
    assertEquals(fen + " hmvc 2; fmvn 7;", Epd.of(RULES, Fen.parse(fen + " 2 7")).toString());
    assertEquals(Fen.parse(fen + " 2 7"), Epd.parse(RULES, fen + " fmvn 7;; hmvc 2").position());
    for (String bad : List.of(" hmvc;", " fmvn x;", " id a; id b;", " 9x;")) {
      assertThrows(NotationException.class, () -> Epd.parse(RULES, fen + bad), bad);
    }
    assertThrows(
        IllegalArgumentException.class, () -> Epd.parse(RULES, fen).with("hmvc", List.of("1")));
  }

  @Test
  void anInterruptedReaderLeavesTheBookOpen() throws IOException {
    PolyglotWriter writer = PolyglotWriter.of(1);
    writer.add(San.play(Game.of(RULES), "e4"));
    try (PolyglotBook book = PolyglotBook.of(write(writer))) {
      Thread.currentThread().interrupt();
      assertThrows(IOException.class, () -> book.moves(Game.of(RULES)));
      assertTrue(Thread.interrupted());
      assertEquals(1, book.moves(Game.of(RULES)).size());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      ignoreLeadingAndTrailingWhitespace = false,
      value = {
        "c0 \"C:\\games\\\";|{c0=[C:\\games\\]}",
        "- bm Rd8#;|{bm=[Rd8#]}",
        "bm\u00a0Rd8#;\0|{bm=[Rd8#]}",
        "hmvc 0 fmvn 1|{}"
      })
  void looseEpdIsRead(String written, String operations) {
    assertEquals(
        operations,
        Epd.parse(RULES, "6k1/5ppp/8/8/8/8/8/3R2K1 w - - " + written).operations().toString());
  }

  @Test
  void aSignMayStandApartAndAMoveIsNotQuoted() {
    assertEquals(
        "[d1d8]",
        Epd.parse(RULES, "6k1/5ppp/8/8/8/8/8/3R2K1 w - - bm Rd8 #;").moves("bm").toString());
    String line = "6k1/5ppp/8/8/8/8/8/3R2K1 w - - tcgs Rd8#;";
    assertEquals(line, Epd.parse(RULES, line).toString());
  }

  @ParameterizedTest
  @CsvSource({
    "4k3/8/8/8/3pP3/8/8/4K3 b - e3, true",
    "4k3/8/8/8/4Pp2/8/8/4K3 b - e3, true",
    "4k3/8/8/8/2p1P3/8/8/4K3 b - e3, false",
    "4k3/8/8/p7/7P/8/8/4K3 b - h3, false"
  })
  void theEnPassantFileCountsOnlyWithAPawnBesideTheVictim(String fen, boolean counts) {
    Position position = Fen.parse(fen);
    assertEquals(counts, PolyglotKey.of(position) != PolyglotKey.of(position.withoutEnPassant()));
  }
}
