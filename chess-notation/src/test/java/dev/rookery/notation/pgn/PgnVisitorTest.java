package dev.rookery.notation.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleSet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PgnVisitorTest {
  private static final String TEXT = "[A \"1\"][B \"2\"] {a} e4! (d4 (c4) d5) e5 {b} (Ke2) Nf3 1-0";

  /** Records its calls, and stops a line at a given move. */
  private static final class Recorder implements PgnVisitor<String> {
    private final StringJoiner calls = new StringJoiner(" ");
    private final String lastMove;
    private int variationsWanted;

    Recorder(int variationsWanted, String lastMove) {
      this.variationsWanted = variationsWanted;
      this.lastMove = lastMove;
    }

    @Override
    public boolean wantsTag(String name) {
      return name.equals("B");
    }

    @Override
    public void tag(String name, String value) {
      calls.add(name + "=" + value);
    }

    @Override
    public boolean move(Position before, Move move, Position after) {
      assertEquals(RuleSet.standard().play(before, move), after);
      calls.add(move.toString());
      return !move.toString().equals(lastMove);
    }

    @Override
    public void comment(String text) {
      calls.add("{" + text + "}");
    }

    @Override
    public void nag(int nag) {
      calls.add("$" + nag);
    }

    @Override
    public boolean beginVariation() {
      calls.add(variationsWanted > 0 ? "(" : "skip");
      return variationsWanted-- > 0;
    }

    @Override
    public void endVariation(boolean isSound) {
      calls.add(")");
    }

    @Override
    public String end(End end) {
      return calls + " " + end.result();
    }

    @Override
    public String fail(PgnEntry.Failed failure) {
      return calls + " " + failure.found();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "0, none, B=2 {a} e2e4 $1 skip e7e5 {b} skip g1f3 1-0",
    "1, none, B=2 {a} e2e4 $1 ( d2d4 skip d7d5 ) e7e5 {b} skip g1f3 1-0",
    "1, d2d4, B=2 {a} e2e4 $1 ( d2d4 ) e7e5 {b} skip g1f3 1-0",
    "9, e7e5, B=2 {a} e2e4 $1 ( d2d4 ( c2c4 ) d7d5 ) e7e5 1-0",
    "9, none, B=2 {a} e2e4 $1 ( d2d4 ( c2c4 ) d7d5 ) e7e5 {b} ( Ke2"
  })
  void isCalledWithWhatItDoesNotSkip(int variations, String lastMove, String calls)
      throws IOException {
    try (PgnReader reader = PgnReader.of(TEXT + "\n" + TEXT, Pgn.OPTIONS)) {
      assertEquals(
          List.of(calls, calls), reader.visit(() -> new Recorder(variations, lastMove)).toList());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      e4 e5 {kept} Ke3 Nc6 {lost} 0-1 | 1. e4 e5 {kept} 0-1 | dropped the rest of the game
      e4 (d4 d4 (c5)) (c4) e5 *       | 1. e4 (1. c4) 1... e5 * | dropped this variation
      e4 (d4 (Ke2) d5) *              | 1. e4 (1. d4 d5) * | dropped this variation
      e4 e5 (c5                       | 1. e4 e5 * | never closes; dropped this variation
      """)
  void salvageKeepsWhatIsSoundAndSaysWhatWent(String text, String kept, String warning) {
    PgnEntry.Parsed game = Pgn.parsed(Pgn.read(text, Pgn.OPTIONS.withSalvage()).get(0));
    assertEquals(kept, Pgn.movetext(game.game()));
    assertTrue(
        game.typedWarnings().get(0).toString().endsWith(warning), game.typedWarnings().toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      d4 d5 {Solid.} (f5) {Now} (e6) c4 * | 1. d4 d5 {Solid.} (1... f5) {Now} (1... e6) 2. c4 *
      e4 {a { b} e5 (=) *                 | 1. e4 {a { b} 1... e5 {(=)} *
      [Result "+:-"] *                    | 1-0
      """)
  void whatIsWrittenKeepsItsOrderAndMeaning(String text, String written) {
    assertEquals(written, Pgn.movetext(Pgn.only(text)));
  }

  @Test
  void theSetUpIsWrittenAsOtherProgramsKnowIt() {
    String text =
        PgnWriter.format(Pgn.only("[Variant \"Freestyle\"][fen \"4k3/8/8/8/8/8/8/4K2R\"] *"));
    assertTrue(
        text.contains(
            "[Variant \"Chess960\"]\n[SetUp \"1\"]\n[FEN \"4k3/8/8/8/8/8/8/4K2R w - - 0 1\"]\n\n"),
        text);
    assertFalse(PgnWriter.format(Pgn.only("[SetUp \"1\"][FEN \"\"] *")).contains("SetUp"));
  }

  @Test
  void aCommandStaysOnOneLine() {
    String text =
        Pgn.movetext(
            Pgn.only("Nf3 {[%clk 0:00:59.3]} Nf6 {ab [%clk 0:00:59.3]} Ng1 Ng8 ".repeat(30) + "*"));
    assertFalse(text.contains("%clk\n"), text);
  }

  @Test
  void annotationsCanBeLeftOut() {
    PgnGame game = Pgn.only("{a} e4! {b} (d4) e5 *");
    assertEquals(
        List.of(
            "1. e4 $1 (1. d4) 1... e5 *",
            "{a} 1. e4 $1 {b} 1... e5 *",
            "{a} 1. e4 {b} (1. d4) 1... e5 *"),
        Arrays.stream(PgnWriter.Annotation.values())
            .map(kind -> PgnWriter.format(game, Set.of(kind)).lines().toList().get(8))
            .toList());
  }

  @Test
  void aWholeNumberWithADepthIsCentipawns() {
    assertEquals(
        "[Optional[Evaluation{centipawns=31, depth=18}], Optional[Evaluation{mateIn=-26, depth=30}], Optional[Evaluation{centipawns=200}]]",
        Lists.transform(
                Pgn.only("e4 {[%eval 31,18]} e5 {[%eval -#26,30]} d4 {[%eval 2]} *")
                    .mainLine()
                    .moves(),
                move -> move.get(CommentCommand.EVALUATION))
            .toString());
  }

  @Test
  void anEncodingIsNamedOrWarnedOfOnce() {
    Charset cyrillic = Charset.forName("windows-1251");
    byte[] bytes = "[White \"Таль\"] *\n".repeat(2).getBytes(cyrillic);
    assertEquals(
        "Таль",
        Pgn.parsed(
                Pgn.read(new ByteArrayInputStream(bytes), Pgn.OPTIONS.withCharset(cyrillic)).get(0))
            .game()
            .tags()
            .get("White"));
  }

  @Test
  void aClosedReaderRefusesToGoOn() throws IOException {
    PgnReader reader = PgnReader.of("[A \"b\"]\ne4 *\n".repeat(50_000), Pgn.OPTIONS.withThreads(2));
    assertEquals(20_001, Iterators.get(reader, 20_000).number());
    reader.close();
    assertThrows(IllegalStateException.class, reader::hasNext);
  }

  @ParameterizedTest
  @CsvSource({"Classical, Standard", "From Position, From Position"})
  void standardChessIsWrittenUnderANameThatOthersKnow(String read, String written) {
    assertTrue(
        PgnWriter.format(Pgn.only("[Variant \"" + read + "\"] *"))
            .contains("[Variant \"" + written + "\"]"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void byDefaultAVisitorChecksTheMainLineAndSkipsVariations(boolean wantsPositions)
      throws IOException {
    record Checker(boolean wantsPositions) implements PgnVisitor<Boolean> {
      @Override
      public Boolean end(End end) {
        return true;
      }

      @Override
      public Boolean fail(PgnEntry.Failed failure) {
        return false;
      }
    }
    try (PgnReader reader = PgnReader.of("e4 (Ke2) e5 * e4 e5 Ke3 *", Pgn.OPTIONS)) {
      assertEquals(List.of(true, false), reader.visit(() -> new Checker(wantsPositions)).toList());
    }
  }

  @ParameterizedTest
  @EnumSource(
      value = PgnOptions.Detail.class,
      names = {"EVERYTHING", "CHECKED_MAIN_LINE"})
  void commentsThatAreOnlyCheckedCountTowardsTheLimit(PgnOptions.Detail detail) {
    PgnOptions options = Pgn.OPTIONS.withDetail(detail).withLimit(PgnOptions.Limit.ANNOTATIONS, 2);
    List<PgnEntry> entries = Pgn.read("e4 {a} {b} * e4 {a} {b} {c} *" + " ".repeat(20), options);
    assertEquals(
        List.of(true, false), entries.stream().map(PgnEntry.Parsed.class::isInstance).toList());
  }

  @Test
  void aLongCommentIsWrappedButNotBeforeABracketOrAPercentSign() {
    String words = "x".repeat(70);
    for (String next : List.of("%signs", "[words]")) {
      assertEquals(
          "1. e4 {a\n" + words + " " + next + "\nend} *",
          Pgn.movetext(Pgn.only("e4 {a " + words + " " + next + " end} *")));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"{a b}", "{ a  b }", "{a\tb}", "{a\r\n b}"})
  void whiteSpaceInACommentBecomesOneSpace(String comment) {
    assertEquals(List.of("a b"), Pgn.only(comment + " e4 *").mainLine().comments());
  }

  @ParameterizedTest
  @CsvSource({"'[B \"2\"] (d4) e4 *', B=2 (", "'[B \"2\"] e4 Ke2! *', B=2 e2e4 Ke2"})
  void isNotCalledWithWhatIsWrong(String text, String calls) throws IOException {
    try (PgnReader reader = PgnReader.of(text, Pgn.OPTIONS)) {
      assertEquals(List.of(calls), reader.visit(() -> new Recorder(9, "none")).toList());
    }
  }
}
