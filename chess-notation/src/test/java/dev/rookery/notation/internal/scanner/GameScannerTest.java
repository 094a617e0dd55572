package dev.rookery.notation.internal.scanner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Longs;
import dev.rookery.notation.internal.scanner.GameScanner.Token;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnOptions.Limit;
import dev.rookery.rules.RuleSet;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameScannerTest {
  private static final Limits LIMITS = new Limits(PgnOptions.of(RuleSet.standard()));
  private static final ImmutableSet<String> MOVES = ImmutableSet.of("e4", "Nf3", "O-O", "exd8=Q+");
  private static final String GAME =
      """
      [Event "a"]
      [Site "b"]
      [Round "1"]
      [White "c"]

      1. e4 {a} 1... Nf3 9.O-O
      10. exd8=Q+ { b } 99...e4 100. e4 O-O 1-0

      """;

  /**
   * Lists a game's tags and tokens. It takes the usual moves and all comments from the fast path.
   */
  private static final class Transcript implements GameScanner.FastPathSink {
    final List<String> all = new ArrayList<>();
    final List<String> fromTheSlowPath = new ArrayList<>();

    Transcript(ByteWindow in, boolean usesFastPath) {
      GameScanner scanner = new GameScanner(in, LIMITS);
      while (scanner.finder.findGame()) {
        scanner.readTags().forEach(tag -> all.add(tag.toString()));
        for (Token token = scanner.next(); token != Token.END; token = scanner.next()) {
          String text = scanner.state.text(scanner.start, scanner.end);
          all.add(token == Token.COMMENT ? "comment" : scanner.ply + " " + text);
          fromTheSlowPath.add(text);
          if (usesFastPath) {
            scanner.scanFast(this);
          }
        }
        all.add(scanner.endGame() + " " + scanner.marker + " " + scanner.state.error);
        scanner.state.error = null;
      }
    }

    @Override
    public boolean takeComment() {
      return all.add("comment");
    }

    @Override
    public boolean takeMove(long word, int ply) {
      String text = new String(Longs.toByteArray(Long.reverseBytes(word)), UTF_8).replace("\0", "");
      return MOVES.contains(text) && all.add(ply + " " + text);
    }
  }

  private static ByteWindow whole(String text) {
    byte[] bytes = ("before" + text).getBytes(UTF_8);
    return new ByteWindow(bytes, "before".length(), bytes.length);
  }

  /** The fast path for tags needs bytes that were read ahead, so this window turns it off. */
  private static ByteWindow byteByByte(String text) {
    return new ByteWindow(
        new ByteArrayInputStream(text.getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] into, int offset, int length) {
            return super.read(into, offset, 1);
          }
        });
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void theFastPathTakesTheUsualTokensAfterTheFirstWord(String lineEnd) {
    String text = (GAME + " ".repeat(20)).replace("\n", lineEnd);
    assertEquals(List.of("e4", "e4"), new Transcript(whole(text), true).fromTheSlowPath);
  }

  @Test
  void aMoveNumberBelongsToTheNextWord() {
    assertEquals(
        List.of(
            "2 e4",
            "comment",
            "3 Nf3",
            "18 O-O",
            "20 exd8=Q+",
            "comment",
            "199 e4",
            "200 e4",
            "-1 O-O",
            "[] 1-0 null"),
        new Transcript(whole(GAME.substring(GAME.indexOf("1. "))), false).all);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "", " ", "\n", "\r", "\n\n", "\0", ".", "0", "9", "A", "é", "\"", "\\", "[", "]", "{", "}",
        "(", "*"
      })
  void theFastPathsAgreeWithTheSlowPathWhereverAGameIsChanged(String replacement) {
    for (int at = 0; at < GAME.length(); at++) {
      String text = GAME.substring(0, at) + replacement + GAME.substring(at + 1) + GAME;
      assertEquals(
          new Transcript(byteByByte(text), false).all, new Transcript(whole(text), true).all, text);
    }
  }

  @Test
  void theFastPathsStopAtTheEndOfTheBytes() {
    for (int length = 0; length < GAME.length(); length++) {
      String text = GAME.substring(0, length);
      assertEquals(
          new Transcript(byteByByte(text), false).all, new Transcript(whole(text), true).all, text);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "''|x|''",
        "''|'x\n'|''",
        "{|x|} e4 *",
        "''|'{x}'|e4 *",
        "e4 {|x|} *",
        "e4 ;|x|''",
        "e4|' '|*",
        "e4 |$1|*",
        "[A \"|x|\"] *",
        "[A \"b\"]|' '|*"
      })
  @Tag("slow")
  void aHugeInputIsNotHeldInMemory(String before, String repeated, String after) {
    Limits small =
        new Limits(
            PgnOptions.of(RuleSet.standard())
                .withLimit(Limit.GAME_BYTES, 1000)
                .withLimit(Limit.COMMENT_BYTES, 100));
    String text = before + repeated.repeat(600_000 / repeated.length()) + after;
    ByteWindow in = new ByteWindow(new ByteArrayInputStream(text.getBytes(UTF_8)));
    GameScanner scanner = new GameScanner(in, small);
    while (scanner.finder.findGame()) {
      scanner.readTags();
      scanner.skipRest();
      scanner.endGame();
      scanner.state.error = null;
    }
    assertTrue(in.array().length < 300_000, "the buffer has grown to " + in.array().length);
  }
}
