package dev.rookery.notation.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import com.google.common.primitives.Bytes;
import dev.rookery.notation.pgn.PgnOptions.Limit;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PgnDamageTest {
  private static final String NEXT = "\n\n[Event \"next\"]\n1. d4 {fine} *\n";

  private static Arguments reads(String text, String summary) {
    return Arguments.of(text, summary);
  }

  static Stream<Arguments> texts() {
    String noMarker = ": the game has no result marker, and may be cut short; taking ";
    String badTag = "expected a tag such as [Name \"value\"], closed on its line";
    return Stream.of(
        reads("", ""),
        reads(
            "e4 1…e9 *",
            "game 1, line 1, column 6: 'e9': expected a move, a comment, a variation or a result"),
        reads(
            "1. e4 *\n" + "x".repeat(300) + "\0",
            "1 / game 2, line 2, column 301: '\\u0000': zero bytes stand where the text should"),
        reads(
            "[pgn]1. e4 *[/pgn]\n[pgn][A \"b\"] 1. d4 [/pgn]",
            "1 / 1 [line 2, column 26" + noMarker + "*]"),
        reads(
            "[Event \"a\"]\n[Site \"a\"]\n[Event \"b\"]\n[Round \"b\"]\n[Site \"b\"] d4 *",
            "0 [line 2, column 11" + noMarker + "*] / 1"),
        reads(
            "[Event \"a\"]\n[Site \"a\"]\n[Event \"b\"]\n[Round \"b\"] d4 *",
            "1 [line 1, column 1: a later Event tag replaces 'a']"),
        reads("[A \"b\\\"] c\\\\\"] d4 *", "1"),
        reads(
            "[Result \"1 - 0\"] d4 1-0",
            "1 [line 1, column 24: the result is written '1 - 0'; taking 1-0]"),
        reads(
            "e4 e\u00ad5 ($1) *",
            "2 [line 1, column 4: ignored an invisible mark in 'e5', line 1, column 8: dropped a glyph that has no move]"),
        reads(
            "[White \"Car" + NEXT.strip(),
            "game 1, line 1, column 1: '[White \"Car[Event \"next\"]': " + badTag + " / 1"),
        reads(
            "[White " + NEXT.strip(),
            "game 1, line 1, column 1: '[White [Event \"next\"]': " + badTag + " / 1"),
        reads(
            "1. e4 { [%clk 0:" + NEXT.strip(),
            "game 1, line 1, column 7: '{': the comment never closes / 1"),
        reads(
            "1. e4 {cut\n\uFEFF[Event \"next\"] 1. d4 *",
            "game 1, line 1, column 7: '{': the comment never closes / 1"),
        reads("1. e4\n\n1... e5\n\n1. d4 *", "2 [line 3, column 8" + noMarker + "*] / 1"),
        reads(
            "1.e9 d5 *",
            "game 1, line 1, column 3: 'e9': expected a move, a comment, a variation or a result"),
        reads(
            "1. e4 \0\0 e5 *",
            "game 1, line 1, column 7: '\\u0000': zero bytes stand where the text should"),
        reads(
            "1. e4 *\nx\0y" + NEXT,
            "1 / game 2, line 2, column 1: binary data or another encoding stands here, and may hide games / 1"),
        reads("[Fen \"k7/8/8/8/8/8/8/K7\"] 1. Kb1 *", "1"),
        reads(
            "%skipped\n1. e4 *%x\n1. d4 *",
            "1 / 1 [line 2, column 8: skipped text that is not part of a game]"),
        reads(
            "{a}\nword\n1. e4 *", "1 [line 1, column 1: skipped text that is not part of a game]"),
        reads("1. e4\n\n1. ... e5\n\n1.d4 *", "2 [line 3, column 10" + noMarker + "*] / 1"),
        reads("[A \"b\"] e4 [A \"c\"] d4 *", "1 [line 1, column 11" + noMarker + "*] / 1"),
        reads(
            "1. e4 {open\n\t [White \"next\"]\n1. d4 *",
            "game 1, line 1, column 7: '{': the comment never closes / 1"),
        reads(
            "1. e4 {open\n[White \"next\"]\n1. d4 {a} *",
            "game 1, line 1, column 7: '{': the comment never closes / 1"),
        reads(
            "109.e4 1.e4 *",
            "game 1, line 1, column 10: 'e4': illegal move: the pawn on e7 cannot move to e4"),
        reads("[FEN \" \"][Fun \"x\"] 1. e4 *", "1"),
        reads("1. e4" + " \n".repeat(300) + "1. d4 *", "1 [line 1, column 6" + noMarker + "*] / 1"),
        reads(
            "{" + "é🨀x".repeat(3000) + "} e5 *",
            "game 1, line 1, column 9004: 'e5': illegal move: the pawn on e2 cannot move to e5"),
        reads(
            "1. e4 {open" + NEXT + NEXT,
            "game 1, line 1, column 7: '{': the comment never closes / 1 / 1"),
        reads(
            "1. e4 {open\n  [Event \"next\"]\n1. d4 *",
            "game 1, line 1, column 7: '{': the comment never closes / 1"),
        reads("{open" + NEXT, "game 1, line 1, column 1: '{': the comment never closes / 1"),
        reads(
            "[A \"b\"] {open" + NEXT,
            "game 1, line 1, column 9: '{': the comment never closes / 1"),
        reads("1. e4 {as in\n[Event \"old\"]\n1. e4 1-0} e5 {a { b [C \"d\"]} *" + NEXT, "2 / 1"),
        reads(
            "1. e4 (1. d4 *" + NEXT,
            "game 1, line 1, column 7: '(': the variation never closes / 1"),
        reads(
            "1. e4 (1. d4 *\r\r1. c4 *",
            "game 1, line 1, column 7: '(': the variation never closes / 1"),
        reads("1. e4 (1. d4 1-0\r\n{quoted}) (1. c4 *) e5 *", "2"),
        reads("1. e4 * )" + NEXT, "game 1, line 1, column 9: ')': no variation is open / 1"),
        reads(
            "(1. d4)\n[A \"b\"]\n(1. d4) *",
            "game 1, line 3, column 1: '(': a variation must follow the move that it replaces"),
        reads(
            "[Event \"open\n[Site \"x\"]\n1. e4 *" + NEXT,
            "game 1, line 1, column 1: '[Event \"open': " + badTag + " / 1"),
        reads(
            "[Event unquoted]\n1. e4 *" + NEXT,
            "1 [line 1, column 1: the value of Event is not in straight quotes; taking 'unquoted'] / 1"),
        reads("1. e4 $1e5 2.Nf3.2...Nc6 *", "4"),
        reads("[pgn] 1. e4 * [/pgn]", "1"),
        reads(
            "[Event \"cut\n[Event \"next\"]\n[Site \"?\"] d4 *",
            "game 1, line 1, column 1: '[Event \"cut': " + badTag + " / 1"),
        reads(
            "1. e4 с5 *",
            "game 1, line 1, column 7: 'с5': expected a move, a comment, a variation or a result (the letter с is U+0441, not one of a to z)"),
        reads(
            "1. c4 e6 2. d4 (2... c5) *",
            "3 [line 1, column 22: the move is numbered 2..., but is white's move 2]"),
        reads(
            "1. e4 e5 1-0 2. Nf3 Nc6 1-0",
            "2 / 2 [line 1, column 17: the move is numbered 2., but is white's move 1]"),
        reads(
            "1. f3 e5 2. g4 Qh4# 1-0",
            "4 [line 1, column 24: the result is 1-0, but the game ends in checkmate, which is 0-1]"),
        reads(
            "[Result \"0-0\"] Nf3 e5 g3 d5 Bg2 c5 0-0 0-0",
            "7 [line 1, column 43: the result is written '0-0'; taking *]"),
        reads("1. e4 +/- e5 -+ ½ - ½", "2"),
        reads(
            "1. e4 {a\0b} *\0\n1. d4 *",
            "game 1, line 1, column 9: '\\u0000': zero bytes stand where the text should / game 2, line 1, column 14: '\\u0000': zero bytes stand where the text should / 1"),
        reads("1. e4 *\n[Ev", "1 / game 2, line 2, column 1: '[Ev': " + badTag),
        reads(
            "1. e4\n[",
            "1 [line 1, column 6" + noMarker + "*] / game 2, line 2, column 1: '[': " + badTag),
        reads("[A \"b\\\"]", "game 1, line 1, column 1: '[A \"b\\\"]': " + badTag),
        reads(
            "[Event \"only tags\"]\n[Event \"next\"] 1. d4 *",
            "0 [line 1, column 20" + noMarker + "*] / 1"),
        reads("[A \"1\"]\n\n[A \"2\"] 1. d4 *", "0 [line 1, column 8" + noMarker + "*] / 1"),
        reads(
            "[A \"1\"]\n[A \"2\"]\n[A \"2\"] *",
            "0 [line 1, column 1: a later A tag replaces '1']"),
        reads(
            "[Result \"1-0\"] 0-1",
            "0 [line 1, column 19: the result is 0-1 but the tag says 1-0; taking 0-1]"),
        reads(
            "[Result \"1-0\"] *",
            "0 [line 1, column 17: the result is * but the tag says 1-0; taking 1-0]"),
        reads(
            "[Result \"won\"] 1-0",
            "0 [line 1, column 19: the Result tag 'won' is not a result; taking 1-0]"),
        reads("[Result \"*\"] 1-0", "0"),
        reads("1. e4 1–0 1. d4 0.5-0.5 e4 e5 1/2 1.c4*", "1 / 1 / 2 / 1"),
        reads(
            "{é} 1. e4 * {é} 1.e5 *",
            "1 / game 2, line 1, column 19: 'e5': illegal move: the pawn on e2 cannot move to e5"),
        reads(
            "1.\u00a0e4\u00a0e9\u00a0*",
            "game 1, line 1, column 7: 'e9': expected a move, a comment, a variation or a result"),
        reads(
            "1. e4 $256 *",
            "game 1, line 1, column 7: '$256': expected a move, a comment, a variation or a result"),
        reads(
            "1. e4 %x [y] *",
            "game 1, line 1, column 7: '%x': expected a move, a comment, a variation or a result"),
        reads(
            "1. Xe4 *",
            "game 1, line 1, column 4: 'Xe4': expected a move whose pieces are each one of P N B R Q K"),
        reads(
            "1. d4 d5 2. Nf3 e6 3. Nd2!? *",
            "game 1, line 1, column 23: 'Nd2': ambiguous move: expected Nbd2 or Nfd2"),
        reads(
            "1. e4 f5 2. Qh5+ -- *",
            "game 1, line 1, column 18: '--': illegal move: a side cannot pass while in check"),
        reads(
            "[FEN \"8/8\"] *",
            "game 1, line 1, column 7: '8/8': bad FEN: at its column 1: expected 8 ranks separated by '/', found 2 ranks"),
        reads(
            "[FEN \"k7/8/8/8/8/8/8/8\"] *",
            "game 1, line 1, column 7: 'k7/8/8/8/8/8/8/8': invalid position: white has no king"),
        reads("[A \"b\"] $1 *", "0 [line 1, column 1: dropped a glyph that has no move]"),
        reads(
            "[Draft]\n--\n1. Spring meeting\n1. e4 *\nThe end\n",
            "1 [line 1, column 1: skipped text that is not part of a game, line 5, column 1: skipped text that is not part of a game]"),
        reads(
            "1. e4 *\n\n{alone}", "1 [line 3, column 1: skipped text that is not part of a game]"),
        reads("1. e4 *\n\uFEFF\u00a0[A \"b\"] 1. d4 *\u001a", "1 / 1"),
        reads(
            "x".repeat(200_000) + "\n%" + "y".repeat(200_000) + "\n1. e5 *",
            "game 1, line 3, column 4: 'e5': illegal move: the pawn on e2 cannot move to e5"));
  }

  @ParameterizedTest(name = "{index}: {1}")
  @MethodSource("texts")
  void noGameIsLostInSilence(String text, String summary) {
    assertEquals(summary, Pgn.summary(Pgn.read(text)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      TAG_LENGTH    | 4  | [A "é\\"🨀b"] *                       | line 1, column 2: 'A': over the limit of 3 characters in a tag
      TAGS          | 2  | [A "1"][B "2"] *                      | line 1, column 8: '[': over the limit of 1 tags
      COMMENT_BYTES | 5  | 1. e4 {12345} e5 *                    | line 1, column 7: '{': over the limit of 4 bytes in a comment
      COMMENT_BYTES | 9  | 1. e4 {é€🨀} e5 *                      | line 1, column 7: '{': over the limit of 8 bytes in a comment
          NESTING       | 2  | 1. e4 (1. d4 (1. c4)) *               | line 1, column 14: '(': over the limit of 1 nested variations
      PLIES         | 3  | 1. e4 (1. d4) e5 *                    | line 1, column 15: 'e5': over the limit of 2 plies
      ANNOTATIONS   | 3  | 1. e4! {a} (1. d4) *                  | line 1, column 18: ')': over the limit of 2 comments, NAGs and variations
      GAME_BYTES    | 38 | 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 * | line 1, column 1: over the limit of 37 bytes in a game
      """)
  void eachLimitIsExactAndCostsOneGame(Limit limit, int needed, String text, String error) {
    Pgn.parsed(Pgn.read(text + NEXT, Pgn.OPTIONS.withLimit(limit, needed)).get(0));
    assertEquals(
        "game 1, " + error + " / 1",
        Pgn.summary(
            Pgn.read(text + "\n[A \"b\"] 1. d4 *", Pgn.OPTIONS.withLimit(limit, needed - 1))));
  }

  static Stream<Arguments> floods() {
    return Stream.of(
        reads("[A \"" + "x".repeat(100_000) + "\"]\n1. e4 *", "8192 characters in a tag"),
        reads(
            IntStream.range(0, 1001).mapToObj(i -> "[T" + i + " \"\"]\n").collect(joining()) + "*",
            "1000 tags"),
        reads("1. e4 {" + "x[\n".repeat(400_000) + "} e5 *", "1048576 bytes in a comment"),
        reads("1. e4 {" + "x\r\n".repeat(3_000_000), "1048576 bytes in a comment"),
        reads("1. e4 ;" + "x".repeat(2_000_000) + "\n*", "1048576 bytes in a comment"),
        reads("1. e4 " + "(1. e4 ".repeat(50_000) + "*", "1000 nested variations"),
        reads("Nf3 Nf6 Ng1 Ng8 ".repeat(25_001) + "*", "100000 plies"),
        reads("1. e4 " + "{a}".repeat(300_001) + "*", "300000 comments"),
        reads("1. e4 " + " \r\n".repeat(3_000_000) + "*", "8388608 bytes in a game"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("floods")
  @Tag("slow")
  void theDefaultLimitsHold(String text, String limit) {
    List<PgnEntry> entries = Pgn.read(text + NEXT);
    assertTrue(
        entries.get(0).toString().contains("over the limit of " + limit), Pgn.summary(entries));
    assertEquals(
        List.of(2L, (text + "\n\n[").lines().count()),
        List.of(Pgn.parsed(entries.get(1)).number(), entries.get(1).line()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"1. e4 * 1. d4 {cut|19", "1. e4 * 1. d4|14", "1. e4 *|8"})
  void aStreamThatFailsIsAnErrorForOneGame(String text, int column) {
    InputStream broken =
        new FilterInputStream(InputStream.nullInputStream()) {
          @Override
          public int read(byte[] into, int offset, int length) throws IOException {
            throw new IOException("gone");
          }
        };
    List<PgnEntry> entries =
        Pgn.read(
            new SequenceInputStream(new ByteArrayInputStream(text.getBytes(UTF_8)), broken),
            Pgn.OPTIONS);
    assertEquals(
        "1 / game 2, line 1, column " + column + ": the input is cut short or damaged: gone",
        Pgn.summary(entries));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
  void gamesJoinedOnInAnotherEncodingAreAnError(String wide) throws IOException {
    byte[] joined = Bytes.concat("1. e4 *\n象棋\n1. c4 *\n".getBytes(wide), NEXT.getBytes(UTF_8));
    assertEquals(
        "1 / 1 [line 2, column 1: skipped text that is not part of a game] / game 3, line 4, column 1: binary data or another encoding stands here, and may hide games",
        Pgn.summary(
            Pgn.read(
                new ByteArrayInputStream(joined), Pgn.OPTIONS.withCharset(Charset.forName(wide)))));
  }

  @Test
  void whatIsNotPgnIsRejectedAtOnce() {
    byte[] noise = new byte[100_000];
    new Random(1).nextBytes(noise);
    IOException binary =
        assertThrows(
            IOException.class, () -> PgnReader.of(new ByteArrayInputStream(noise), Pgn.OPTIONS));
    assertTrue(binary.getMessage().matches(".*binary data.*compressed.*"), binary::getMessage);
    IOException prose =
        assertThrows(IOException.class, () -> PgnReader.of("Dear club,", Pgn.OPTIONS));
    assertTrue(prose.getMessage().contains("no PGN game"), prose::getMessage);
    assertEquals("1", Pgn.summary(Pgn.read("1. e4 *\n\0\0\0\0")));
  }

  @Test
  void aCommentOverTheLimitEndsAtItsBraceOrTheNextTags() {
    PgnOptions options = Pgn.OPTIONS.withLimit(Limit.COMMENT_BYTES, 0);
    String error = "game 1, line 1, column 4: '{': over the limit of 0 bytes in a comment / 1";
    assertEquals(error, Pgn.summary(Pgn.read("e4 {long\n1-0 text} * d4 *", options)));
    assertEquals(error, Pgn.summary(Pgn.read("e4 {long\n[A \"b\"] d4 *", options)));
  }

  @Test
  void senselessOptionsAreRejected() {
    assertThrows(IllegalArgumentException.class, () -> Pgn.OPTIONS.withThreads(0));
    assertThrows(IllegalArgumentException.class, () -> Pgn.OPTIONS.withLimit(Limit.TAGS, -1));
    assertThrows(
        IllegalArgumentException.class, () -> Pgn.OPTIONS.withLimit(Limit.TAGS, Integer.MAX_VALUE));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
   [FEN "4k3/8/8/8/8/8/8/4K2R w KQ - 0 1"] | K - | the castling rights KQ do not fit the board; taking K
   [FEN "4k3/8/8/8/8/8/8/4K3 w k - 0 1"] | - - | the castling rights k do not fit the board; taking -
   [FEN "4k3/8/8/8/8/8/8/4K2R w K e6 0 1"] | K - | dropped the en passant square e6, which no pawn can just have passed
   [FEN "4k3/8/8/8/8/8/8/3K3R w K - 0 1"] | K - | the castling rights fit only Chess960, which is taken
   [FEN "4k3/8/8/8/8/8/8/3K3R w K - 0 1"][Variant "Standard"] | - - | the castling rights K do not fit the board; taking -
   """)
  void aStaleFenIsRepairedWithOneWarning(String tags, String fields, String warning) {
    PgnEntry.Parsed game = Pgn.parsed(Pgn.read(tags + " *").get(0));
    assertTrue(
        game.game().start().toString().endsWith(" w " + fields + " 0 1"),
        game.game().start()::toString);
    assertEquals(
        List.of("line 1, column 7: " + warning),
        Lists.transform(game.typedWarnings(), PgnWarning::toString));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
   [A “é b”] | é b
   [A  „x” ]  | x
   [A 'x'] | x
   [A "x”] | x
   [A «»] | ``
   [A x y ] | x y
   [A '] | '
   """)
  void aValueInOtherQuotesIsRead(String tag, String value) {
    for (Charset charset : List.of(UTF_8, Charset.forName("windows-1252"))) {
      byte[] bytes = (tag + " \n*").getBytes(charset);
      assertEquals(
          value,
          Pgn.parsed(
                  Pgn.read(new ByteArrayInputStream(bytes), Pgn.OPTIONS.withCharset(charset))
                      .get(0))
              .game()
              .tags()
              .get("A"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
   1. e4 Nf6 2. e5 d5 3. exd6 (e.p.) e6 4. dxc7(e.p.) a6 5. cxb8(Q) * | 1. e4 Nf6 2. e5 d5 3. exd6 e6 4. dxc7 a6 5. cxb8=Q *
   1. a3N e6TN! * | 1. a3 $146 e6 $146 $1 *
   1. f3 e5 2. g4 Qh4#0-1 | 1. f3 e5 2. g4 Qh4# 0-1
   1. e4 1:0 | 1. e4 1-0
   [Result "+/-"] 1. e4 +/- {forfeit} | 1. e4 {forfeit} 1-0
   [Result "1-0"] 1. e4 +/- | 1. e4 $16 1-0
   1. e4 e\u00ad5 * | 1. e4 e5 *
   """)
  void readsWhatPeopleWrite(String text, String movetext) {
    assertEquals(movetext, Pgn.movetext(Pgn.only(text)));
  }

  @Test
  void aCommentBeforeTheTagsCountsTowardsTheGamesBytes() {
    assertEquals(
        "game 1, line 1, column 1: over the limit of 50 bytes in a game / 1",
        Pgn.summary(
            Pgn.read(
                "{" + "x".repeat(60) + "}\n[A \"b\"]\n*" + NEXT,
                Pgn.OPTIONS.withLimit(Limit.GAME_BYTES, 50))));
  }

  @Test
  void anInvalidByteInACommentFailsAnOtherwiseWellFormedGame() {
    byte[] bytes = ("[A \"b\"]\ne4 {é} *" + NEXT).getBytes(StandardCharsets.ISO_8859_1);
    assertEquals(
        "game 1, line 2, column 5: these bytes are not valid in UTF-8 / 1",
        Pgn.summary(Pgn.read(new ByteArrayInputStream(bytes), Pgn.OPTIONS)));
  }
}
