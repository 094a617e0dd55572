package dev.rookery.puzzles.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameCommandsTest {
  private static final String MATE = "1R4k1/8/6K1/8/8/8/8/8 b - - 100 120";

  @Test
  void movesAnswersInJson() {
    assertEquals(
        Run.parse(
            "{fen:'"
                + MATE
                + "',moves:{},check:true,outcome:checkmate,claims:[],result:'1-0',key:'6aefd9e13b3afb9c'}"),
        Run.of("moves", "6k1/8/6K1/8/8/8/8/1R6 w - - 99 120", "--play", "Rb8", "--json").json());
    assertEquals(
        Run.parse("{h8g8:Kg8}"),
        Run.of("moves", "7k/8/6K1/8/8/8/8/1R6 w", "--play", "--", "--json").json().get("moves"));
  }

  @Test
  void movesDescribesTheState() {
    Run.of("moves", MATE)
        .assertAnswers(
            Run.of("show", MATE).out()
                + "FEN: "
                + MATE
                + "\nTo move: black, in check\nOutcome: checkmate, white wins\nLegal moves: 0");
    assertTrue(
        Run.of("moves", "7k/8/6K1/8/8/8/8/8 b - - 100 90")
            .out()
            .endsWith(
                "Outcome: insufficient-material, a draw\nDraw claims: fifty-moves\nLegal moves: 1\n  Kg8\n"));
  }

  @Test
  void movesNamesTheBadMove() {
    Run.of("moves", "start", "--play", "e4", "--play", "e4")
        .assertRefuses("move 2, e4, is illegal: the pawn on e7 cannot move to e4");
    Run.of("moves", "start", "--play", "e9")
        .assertRefuses("move 1: line 1, column 1: expected a move");
    Run.of("moves", "start", "--play").assertRefuses("--play needs a move");
    Run.of("moves", "8/8/8/8/8/8/8/8").assertRefuses("white has no king; black has no king");
  }

  @Test
  void movesAnswersEachLineOfInput() {
    Run run =
        Run.withInput(MATE + "\r\n\r\n8/8 w\r\n8/8/8/8/8/8/8/8\r\n" + MATE, "moves", "-", "--json");
    List<JsonObject> answers = run.out().lines().map(Run::parse).toList();
    assertEquals(1, run.status());
    assertEquals(
        List.of(false, true, true, false), Lists.transform(answers, answer -> answer.has("error")));
    assertEquals(
        Run.parse(
            "{line:3,found:'2 ranks',message:\"line 3, column 1: expected 8 ranks separated by '/', found 2 ranks\"}"),
        answers.get(1).get("error"));
  }

  @Test
  void showTakesAFenAFileOrStandardInput(@TempDir Path folder) throws IOException {
    String flipped = Run.of("show", MATE, "--flip").out();
    assertTrue(flipped.endsWith("8 . k . . . . R .\n  h g f e d c b a\n"), flipped);
    assertEquals(
        "1R4k1/8/6K1/8/8/8/8/8 w - - 0 1",
        Run.withInput(flipped, "show", "-", "--json").json().get("fen").getAsString());
    Path file = Files.writeString(folder.resolve("position"), "\uFEFF" + MATE, UTF_16LE);
    assertEquals(MATE, Run.of("show", file.toString(), "--json").json().get("fen").getAsString());
    Run.of("show", "8/8/8/8/8/8/8 w").assertRefuses("found 7 ranks");
    Run.of("show", "boards/old/one.txt").assertRefuses("cannot read");
  }

  @Test
  void showMarksAttacksAndDropsAnUnusableEnPassantSquare() {
    assertEquals(
        Run.parse("{fen:'k7/8/8/8/4P3/8/8/K7 b - - 0 1',attacks:[d5,f5]}"),
        Run.of("show", "k7/8/8/8/4P3/8/8/K7 b - e3", "--attacks", "e4", "--json").json());
  }

  @Test
  void perftPrintsTheCountLast() {
    Run.of("perft", "start", "3", "--threads", "2").assertAnswers("8902");
    Run.of("perft", "start", "0", "--divide").assertAnswers("1");
    Run.of("perft", "7k/8/6K1/8/8/8/8/8 b", "2", "--divide").assertAnswers("h8g8: 5\n5");
    JsonObject answer =
        Run.of("perft", "1r4kr/8/8/8/8/8/8/1R4KR w HBhb", "1", "--chess960", "--divide", "--json")
            .json();
    assertEquals(1, answer.getAsJsonObject("divide").get("g1h1").getAsInt());
    assertEquals(Set.of("nodes", "seconds", "divide"), answer.keySet());
    Run.of("perft", "start", "-1").assertRefuses("depth");
    Run.of("perft", "start", "1", "--threads", "0").assertRefuses("--threads must be 1 to 256");
  }

  @Test
  void perftGivesTheCountsOwnTime() {
    assertEquals(
        Run.parse("{nodes:1,seconds:0.4}"),
        Run.of("perft", "startpos", "0", "--json", "--threads", "256").json());
  }
}
