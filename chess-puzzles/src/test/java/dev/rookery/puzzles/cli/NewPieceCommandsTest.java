package dev.rookery.puzzles.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewPieceCommandsTest {
  private static final String PROMOTING = "8/P7/8/8/8/8/8/k1K5";

  @Test
  void pawnsPromoteToAddedPiecesUnlessToldOtherwise() {
    Run.of("perft", PROMOTING, "1", "--piece", "A=BN,G=grasshopper").assertAnswers("9");
    Run.of("perft", PROMOTING, "1", "--piece", "A=BN", "--promote-to", "qa").assertAnswers("5");
    Run.of("perft", PROMOTING, "1", "--piece", "N=NN").assertAnswers("7");
  }

  @Test
  void anAddedPieceIsAFullCitizen() {
    Run.of("moves", "k7/8/8/8/8/8/8/K6H w", "--piece", "h=Xiangqi-Horse", "--play", "Hh3")
        .assertRefuses("the xiangqi horse on h1 cannot move to h3");
    assertEquals(
        "[\"c2\",\"b3\"]",
        Run.of("show", "8/8/8/8/8/8/8/A7", "--piece", "A=nN", "--attacks", "a1", "--json")
            .json()
            .get("attacks")
            .toString());
    assertTrue(Run.onTerminal("show", "8/8/8/8/8/8/8/a7", "--piece", "A=N").out().contains("16ma"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      --piece A=BN --piece A=RN | the letter A is defined twice
      --piece BN                | expected a piece such as A=BN
      --piece A=BxN             | the movement 'BxN' of A: line 1, column 2:
      --piece A=wyvern          | alfil, amazon
      --promote-to QA           | --promote-to: line 1, column 2:
      """)
  void badPiecesAreClearErrors(String options, String cause) {
    Run.of(("moves start " + options).split(" ")).assertRefuses(cause);
  }

  @Test
  void verifyReportsLawsAndSymmetries() {
    JsonObject report = Run.of("verify", "L=lance", "--json").json();
    assertEquals("[\"identity\",\"file-mirror\"]", report.get("symmetries").toString());
    assertEquals(
        Run.parse("{name:'moves only to empty squares',holds:true,counterexample:null}"),
        report.getAsJsonArray("laws").get(0));
    Run cannon = Run.of("verify", "C=cannon");
    String text = cannon.out();
    assertEquals(0, cannon.status());
    assertTrue(
        text.contains("\nSymmetries: identity, quarter-turn, ")
            && text.contains("\nWhere mRcpR moves or captures from d4:\n8 "),
        text);
    assertTrue(
        text.contains("holds   keeps no state") && text.contains("4 [.][.][.] C  P  .  .  ."),
        text);
  }
}
