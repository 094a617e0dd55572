package dev.rookery.puzzles.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import com.google.gson.JsonObject;
import dev.rookery.core.BoardSize;
import dev.rookery.notation.Fen;
import dev.rookery.rules.RuleSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndgameCommandTest {
  @Test
  void aMaterialGetsItsTotals() {
    JsonObject totals = Run.of("endgame", "KRvK", "--board", "5x5", "--json").json();
    assertEquals(
        3,
        Fen.parse(
                RuleSet.standard().withBoardSize(BoardSize.of(5, 5)),
                totals.remove("fen").getAsString())
            .board()
            .occupied()
            .size());
    assertEquals(Run.parse("{wins:7040,draws:0,losses:0,longest:10}"), totals);
  }

  @Test
  void eachPositionGetsItsResultAndLine() {
    assertEquals(
        List.of("win", "loss"),
        Run.of("endgame", "k3/4/1K2/3R w", "k2R/4/K3/4 b", "--board", "4x4", "--json")
            .out()
            .lines()
            .map(line -> Run.parse(line).get("result").getAsString())
            .toList());
    assertEquals(
        Run.parse(
            "{fen:'k2R/4/K3/4 b - - 0 1',result:loss,moves:0,best:null,line:[],move_rule:null}"),
        Run.of("endgame", "k2R/4/K3/4 b", "--board", "4x4", "--json").json());
    Run.of("endgame", "k3/4/K3/3R w", "--board", "4x4")
        .assertAnswers("k3/4/K3/3R w - - 0 1: white wins in 1\n1. Rd4#");
  }

  @Test
  void badInputIsRefused() {
    Run.of("endgame", "start").assertRefuses("at most 4 pieces");
    Run.of("endgame", "KRvK", "--board", "five").assertRefuses("such as 5x6");
    Run.of("endgame", "KRvK", "--variant", "circe").assertRefuses("Circe");
  }

  @Test
  void totalsAreAlsoGivenInWords() {
    String out = Run.of("endgame", "KQvKR", "KNvK", "--board", "3x4").out();
    assertLinesMatch(
        List.of(
            "KQvKR, White to move:",
            "  won    68.79%  1,552",
            "  drawn  30.85%  696",
            "  lost    0.35%  8",
            "The longest win is mate in 8: \\S+ w - - 0 1",
            "1\\. .* 8\\. \\w+#",
            "KNvK, White to move:",
            ">> 3 >>",
            "White can never force mate."),
        out.lines().toList());
  }

  @Test
  void noPawnStandsOnItsOwnBackRankOfASevenRankBoard() {
    Run.of("endgame", "--board", "3x7", "2p/3/1k1/P2/K2/3/3 b").assertRefuses("cannot stand on c7");
    JsonObject totals = Run.of("endgame", "--board", "8x7", "KvKP", "--json").json();
    assertEquals(104_900, totals.get("draws").getAsInt() + totals.get("losses").getAsInt());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          k3/4/K3/3R w - - 99 70 | white wins in 1
          k3/4/1K2/2R1 b - - 96 70 | black loses in 2
          k3/4/1K2/2R1 b - - 97 70 | black loses in 2, but in this line the 50-move rule allows a draw first
          k3/2K1/4/1rQ1 w - - 99 70 | white wins in 2, but in other lines the 50-move rule may allow a draw first
          """)
  void aWinSaysWhenTheFiftyMoveRuleComesFirst(String fen, String verdict) {
    String out = Run.of("endgame", fen, "--board", "4x4").out();
    assertEquals(fen + ": " + verdict, out.lines().findFirst().orElseThrow());
  }
}
