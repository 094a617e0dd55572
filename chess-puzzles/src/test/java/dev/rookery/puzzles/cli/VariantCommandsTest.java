package dev.rookery.puzzles.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Iterables;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariantCommandsTest {
  private static final String FILE = "[five:gardner]\n[row:chess]\nconnectN = 4\n";

  @TempDir Path folder;

  private String file() throws IOException {
    return Files.writeString(folder.resolve("my.ini"), FILE).toString();
  }

  @Test
  void aVariantHasItsOwnStartMovesAndResult() {
    Run.of("perft", "start", "1", "--variant", "Racing Kings").assertAnswers("21");
    JsonObject drops =
        Run.of("moves", "7k/8/8/8/8/8/8/K7[N] w", "--variant", "CRAZY-house", "--json").json();
    assertEquals("N@f7+", drops.getAsJsonObject("moves").get("N@f7").getAsString());
    assertEquals(
        "1-0",
        Run.of(
                "moves",
                "7k/8/8/8/8/3K4/8/8 w",
                "--variant",
                "kingofthehill",
                "--play",
                "Kd4",
                "--json")
            .json()
            .get("result")
            .getAsString());
  }

  @Test
  void variantsCombineOrSayWhyNot() throws IOException {
    Run.of("perft", "start", "1", "--variant", "atomic", "--variant", "five", "--variants", file())
        .assertAnswers("7");
    Run.of("moves", "start", "--variant", "antichess", "--variant", "three-check")
        .assertRefuses("antichess and three-check cannot be combined: checks cannot be counted");
    Run.of("moves", "start", "--variant", "bughouse")
        .assertRefuses("there is no variant called 'bughouse'");
  }

  @Test
  void anUnplayableVariantIsAnErrorOnlyWhenAskedFor() throws IOException {
    Run.of("perft", "start", "1", "--variants", file()).assertAnswers("20");
    Run.of("perft", "start", "1", "--variants", file(), "--variant", "row")
        .assertRefuses("row cannot be played: line 3: connectN: this key is not supported");
    List<JsonObject> listed =
        Run.of("variants", "--variants", file(), "--json").out().lines().map(Run::parse).toList();
    assertEquals(
        Run.parse(
            "{name:row,playable:false,reason:'line 3: connectN: this key is not supported',description:null}"),
        Iterables.getLast(listed));
    assertEquals(
        listed.size() - 1,
        listed.stream().filter(each -> each.get("playable").getAsBoolean()).count());
  }

  @Test
  void aFileOfMixedGamesIsCheckedByItsTags() throws IOException {
    String games =
        """
        [Variant "Atomic"]
        1. Nf3 a6 2. Ne5 a5 3. Nxf7# 1-0

        [Variant "five"]
        1. b3 cxb3 *

        1. e4 *

        [Variant "row"]
        1. e4 *
        """;
    Run run = Run.withInput(games, "pgn", "-", "--variants", file());
    assertEquals(1, run.status());
    assertTrue(run.out().contains("row cannot be played: line 3"), run.out());
    assertTrue(run.out().endsWith("4 games: 3 good, 1 bad\n"), run.out());
  }

  @Test
  void aSmallBoardIsReadAndDrawnAtItsSize() throws IOException {
    Path svg = folder.resolve("five.svg");
    Run.withInput(
            "....k\n.....\n..Q..\n.....\nK....\n",
            "show",
            "-",
            "--variants",
            file(),
            "--variant",
            "five",
            "--svg",
            svg.toString(),
            "--json")
        .assertAnswers("{\"fen\":\"4k/5/2Q2/5/K4 w - - 0 1\"}");
    assertFalse(Files.readString(svg).contains(">f<"));
    Run.of("show", "k8/9/9/9/9/9/9/9/K8 w")
        .assertRefuses("expected 8 squares in a rank, found 9 squares");
  }

  @Test
  @Tag("slow")
  void verifyTriesTheLawsOnAVariant() throws IOException {
    JsonObject report =
        Run.of("verify", "--variant", "five", "--variants", file(), "--json").json();
    assertEquals(
        Run.parse("{name:'lists each move once',holds:true,counterexample:null}"),
        report.getAsJsonArray("laws").get(0));
    assertTrue(report.get("skipped").toString().contains("these rules have no castling"));
    Run.of("verify").assertRefuses("needs one of");
  }

  @Test
  @Tag("slow")
  void everyListedVariantCanBeChosen() {
    for (String line : Run.of("variants", "--json").out().lines().toList()) {
      String name = Run.parse(line).get("name").getAsString();
      Run.of("perft", "start", "0", "--variant", name).assertAnswers("1");
    }
  }

  @Test
  void variantsListsEachNameWithWhatItIs() throws IOException {
    List<String> lines = Run.of("variants", "--variants", file()).out().lines().toList();
    assertTrue(
        lines.contains("king-of-the-hill  a king that reaches d4, e4, d5 or e5 wins"),
        lines::toString);
    assertEquals(
        List.of(
            "five              starts from rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1",
            "row               cannot be played: line 3: connectN: this key is not supported"),
        lines.subList(lines.size() - 2, lines.size()));
    Run.of("moves", "start", "--variant", "x")
        .assertRefuses("there is no variant called 'x'; 'chess variants' lists them");
  }

  @Test
  void verifySaysInWordsWhatItTriedAndWhatNot() throws IOException {
    Path tiny =
        Files.writeString(
            folder.resolve("tiny.ini"),
            "[tiny]\nmaxFile = 3\nmaxRank = 3\nwazir = w\nstartFen = w2/3/2W");
    Run run = Run.of("verify", "--variant", "tiny", "--variants", tiny.toString());
    assertEquals(0, run.status(), run.err());
    assertTrue(
        run.out()
            .matches(
                "(?s)holds   W .wazir.: moves only to empty squares\n.*holds   lists each move once\n.*\nskipped judges drops as it lists: these rules have no pockets\n.*\n\nNo position was found for: .*castling.*"),
        run.out());
    Run.of("verify", "A=BN", "--chess960").assertRefuses("needs one of");
  }

  @Test
  void aTerminalShowsThePocketsUnderTheBoard() {
    assertTrue(
        Run.onTerminal("show", "k7/8/8/8/8/8/8/K7[Nq]", "--variant", "crazyhouse")
            .out()
            .endsWith(" h\nWhite in hand: N\nBlack in hand: q\n"));
  }
}
