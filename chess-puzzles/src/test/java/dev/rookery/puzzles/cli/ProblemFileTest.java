package dev.rookery.puzzles.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProblemFileTest {
  private static final String MATE = "Pieces White Kb6 Rh1 Black Ka8\nStipulation #1\n";

  private static Run solve(String file) {
    return Run.withInput(file, "solve", "--file", "-", "--json");
  }

  private static List<String> values(Run run, String key) {
    return run.out()
        .lines()
        .map(Run::parse)
        .map(object -> object.has("error") ? object.get("error") : object.get(key))
        .map(value -> value.toString().replace("\"", ""))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "BeginProblem\nPieces White Kb6 Sc3 Pa2b2 Black Ka8\nStipulation h#2\nEndProblem",
        "beg pie whi kb6 sc3 pa2 pb2 bla ka8 stip H#2 end",
        "\uFEFFBEGINPROBLEM\r\nRemark NextProblem\r\nStip h# 2\r\nForsyth k7/8/1K6/8/8/2S5/PP6/8\r\nOption NoBoard Intelligent 5 MaxTime 9\r\nEndProblem\r\n",
        "Author A. N. Other\nPieces White K b6 S c3\nPieces Black Ka8 White P a2b2\nStipulation h#2 EndProblem\nRemark the end"
      })
  void readsEachSpelling(String file) {
    Run run = solve(file);
    assertEquals(List.of("k7/8/1K6/8/8/2N5/PP6/8 b - - 0 1"), values(run, "fen"));
    assertEquals(List.of(0, ""), List.of(run.status(), run.err()));
  }

  @Test
  void twinsChangeTheDiagramOrTheLastTwin() {
    assertEquals(
        List.of(
            "k7/8/1K6/8/8/8/8/7R w - - 0 1",
            "k7/8/1K6/8/8/8/7R/8 w - - 0 1",
            "k7/8/1K6/8/8/8/7R/g7 w - - 0 1",
            "k7/8/1R6/8/8/8/8/7K b - - 0 1",
            "k7/8/1K6/8/8/8/8/8 w - - 0 1",
            "k7/8/8/8/8/8/8/4K2R w K - 0 1"),
        values(
            solve(
                MATE
                    + """
                Twin Move h1 h2
                Twin Continued Add Black Ga1
                Twin Exchange b6 h1 Stipulation h#1
                Twin rem h1
                rem a remark
                Twin Move b6e1
                EndProblem"""),
            "fen"));
  }

  @Test
  void aTwinsConditionsTakeThePlaceOfTheDiagrams() {
    assertEquals(
        List.of("[]", "[[h1h8]]", "[]"),
        values(
            solve(
                MATE
                    + "Condition Patrouille Twin Cond Circe Madrasi Twin Cond AntiCirce Calvet Move b6 a1 End"),
            "solutions"));
  }

  @Test
  void duplexSolvesForEachSide() {
    assertEquals(List.of("[[h1h8]]", "[]"), values(solve(MATE + "Option Duplex End"), "solutions"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      Condition Isardam              | found 'Isardam'
      Condition Madrasi RexInclusive | found 'RexInclusive'
      Condition Circe Calvet         | found 'Calvet'
      Option Variation Quodlibet     | found 'Quodlibet'
      Pieces Neutral Pa2             | found 'Neutral'
      Pieces White LIa2              | found 'LIa2'
      Pieces White Pa9               | found 'Pa9'
      Pieces White Qh1               | already a piece on h1
      Forsyth 8/8/8/8/8/8/8/8        | has its pieces already
      Stipulation #2                 | NextProblem may be missing
      """)
  void anUnknownWordSpoilsOnlyItsProblem(String line, String cause) {
    Run run =
        solve(MATE + line + "\nRemark next\nTwin Move h1 h2\nNextProblem\n" + MATE + "EndProblem");
    List<String> answers = values(run, "solutions");
    assertTrue(
        answers.get(0).startsWith("line 3: ") && answers.get(0).contains(cause), answers.get(0));
    assertEquals(List.of("[[h1h8]]"), answers.subList(1, answers.size()));
    assertEquals(1, run.status());
  }

  @Test
  void aFaultyTwinSpoilsOnlyThoseThatContinueIt() {
    assertEquals(
        List.of(
            "[[h1h8]]",
            "line 3: there is no piece on a1",
            "line 4: it continues a twin that could not be read",
            "line 5: expected one of 90, 180, 270, found '45'",
            "line 6: invalid position: black has no king",
            "[[g1g8]]"),
        values(
            solve(
                MATE
                    + "Twin Remove a1\nTwin Cont Remove h1\nTwin Rotate 45\nTwin Remove a8\nTwin Move h1 g1\nEnd"),
            "solutions"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "8/8/8",
        "k7/8/8/8/8/8/8/K8",
        "k7/8/8/8/8/8/8/K6",
        "k7/8/8/8/8/8/8/K6L",
        "k7/8/8/8/8/8/8/K6=p",
        "k7/8/8/8/8/8/8/K6.Ca"
      })
  void badForsythIsAnError(String forsyth) {
    assertTrue(
        values(solve("Stip #1\nForsyth " + forsyth + "\nEnd"), "fen")
            .get(0)
            .startsWith("line 2: "));
  }

  @Test
  void textNamesEachProblemAndItsFairies() {
    assertEquals(
        new Run(
            1,
            """
            Problem 1: A \\u001b[31mtitle
            k7/8/1K6/8/8/8/8/cH5R w - - 0 1, Circe, C = camel, H = nightrider
            1. Rh8#!
            #1: sound, 1 key

            Problem 2
            error: line 5: the problem has no stipulation
            """,
            "chess: standard input has no EndProblem, so its last problem may be cut short\n"),
        Run.withInput(
            "Title A \033[31mtitle\nForsyth k7/8/1K6/8/8/8/8/.caN5R\nStip #1 Cond Circe\nNext\nPieces White Ka1",
            "solve",
            "--file",
            "-"));
  }

  @Test
  void refusesWhatIsNoFileOfProblems() {
    solve("BeginProblem\nEndProblem").assertRefuses("has no problem in it");
    Run.of("solve", "--file", "-", "--variant", "circe").assertRefuses("each problem has its own");
    Run.of("solve", "#2").assertRefuses("POSITION");
  }

  @Test
  void optionsAskForTriesAndSetPlayAsTheFlagsDo() {
    String problem = "Forsyth 8/k1P5/8/K1R5/8/8/8/8 Stipulation #2 ";
    Run asked = solve(problem + "Option Try SetPlay End");
    assertEquals(
        List.of("{c5b5:a7a8}", "[]"),
        List.of(values(asked, "tries").get(0), values(asked, "set_play").get(0)));
    assertEquals(
        asked,
        Run.withInput(problem + "End", "solve", "--file", "-", "--json", "--tries", "--set-play"));
    assertFalse(solve(problem + "End").json().has("tries"));
  }

  @Test
  void eachEntryHasItsNumberItsLetterAndItsLine() {
    Run run =
        solve(
            "Next\n"
                + MATE
                + "Next\n"
                + MATE
                + "Option Duplex\n"
                + "Twin Move h1 h2\n".repeat(26)
                + "End");
    List<String> places =
        run.out()
            .lines()
            .map(Run::parse)
            .map(
                entry ->
                    entry.get("problem")
                        + " "
                        + entry.get("twin")
                        + " "
                        + entry.get("duplex")
                        + " "
                        + entry.get("line"))
            .toList();
    assertEquals(
        List.of("1 null false 2", "2 \"a\" false 5", "2 \"a\" true 5", "2 \"b\" false 8"),
        places.subList(0, 4));
    assertEquals(List.of("2 \"z\" true 32", "2 \"z1\" false 33"), places.subList(52, 54));
    assertTrue(
        Run.withInput(MATE + "Option Duplex End", "solve", "--file", "-")
            .out()
            .contains("\n\nProblem 1, duplex\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
   Move h1h2h3 | expected two squares, found 3
   Stip h==2 | expected a supported stipulation, such as #2, h=3 or ser-s#4, of at most 60 moves, found 'h==2'
      Shift a1 b1 | the piece on h1 would leave the board
      Move h1 | expected a square, found 'End'
   Add White | expected a supported piece and its square, found 'End'
   Add Qa1 | expected White or Black, found 'Qa1'
   Exchange h1 h2 | there is no piece on h2
   Move h1 h2 quickly | expected a supported command, piece, condition or option, found 'quickly'
   """)
  void aFaultyChangeIsToldWhatItLacks(String change, String cause) {
    assertEquals("line 3: " + cause, values(solve(MATE + "Twin " + change + " End"), "fen").get(1));
  }

  @Test
  void aTwinIsNamedAndPositionsAreDrawn() {
    String file = MATE + "Twin Move h1 g1 End";
    String text = Run.withInput(file, "solve", "--file", "-", "--diagram").out();
    assertTrue(text.contains("Problem 1b (Move h1 g1)\n"), text);
    assertTrue(text.contains(Run.of("show", "k7/8/1K6/8/8/8/8/6R1").out() + "1. Rg8#!"), text);
    assertEquals(
        Run.of("solve", "#1", "k7/8/1K6/8/8/8/8/7R w", "--svg", "-").out(),
        Run.withInput(file, "solve", "--file", "-", "--svg", "-").out());
  }
}
