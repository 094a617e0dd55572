package dev.rookery.puzzles.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SolveCommandTest {
  private static final String RAISE_THE_LIMIT = "chess: to see more, raise --limit";

  static Stream<List<String>> problems() throws IOException {
    return Resources.readLines(Resources.getResource("problems.tsv"), UTF_8).stream()
        .skip(1)
        .map(Splitter.on('\t')::splitToList);
  }

  @ParameterizedTest
  @MethodSource("problems")
  @Tag("slow")
  void findsEverySolution(List<String> row) {
    List<String> args = new ArrayList<>(List.of("solve", row.get(0), row.get(2), "--json"));
    args.addAll(row.get(1).equals("-") ? List.of() : List.of("--piece", row.get(1)));
    String found =
        Run.of(args.toArray(String[]::new)).json().getAsJsonArray("solutions").asList().stream()
            .map(line -> line.toString().replaceAll("[\\[\\]\"]", ""))
            .sorted()
            .collect(joining(" "));
    assertEquals(row.get(3), found.isEmpty() ? "-" : found);
  }

  @Test
  void printsAsABookWould() {
    Run.of("solve", "#2", "8/k1P5/8/K1R5/8/8/8/8")
        .assertAnswers(
            "1. c8=R! threatens 2. R5c7#\n   1... Kb7 allows the threat\n#2: sound, 1 key");
    Run.of("solve", "s#3", "8/8/Qq6/8/3p4/8/5Q2/K1k5")
        .assertAnswers(
            """
        1. Qc4+!
           1... Kd1 2. Qd3+
              2... Kc1 3. Qb1+ (dual)
                 3... Qxb1#
              or 3. Qb2+
                 3... Qxb2#
        s#3: sound, 1 key""");
    Run.of("solve", "#3", "2k5/p4B2/2K1N3/8/3B4/8/8/8", "--limit", "4", "--table", "1")
        .assertAnswers(
            "1. Be5! threatens 2. Be8\n   1... a5, a6 allow the threat\nDeeper play is cut at the limit.\n#3: sound, 1 key",
            RAISE_THE_LIMIT);
    Run.of("solve", "h#2", "8/8/8/5p2/8/5NR1/5K2/7k b", "--limit", "1")
        .assertAnswers(
            "Shorter solutions:\n   1. f4 Rg1#\n1. f4 Nd2 2. f3 Rh3#\nThe list is cut after 1 of 9 lines, which is the limit.\nh#2: short, solved in 1; 9 solutions",
            RAISE_THE_LIMIT);
    Run.of("solve", "#1", "start").assertAnswers("#1: no solution");
    Run.of("solve", "#2", "kbK5/pp6/1P6/8/8/8/8/R7")
        .assertAnswers(
            "1. Ra6! zugzwang\n   1... bxa6 2. b7#\n   1... Bc7, Bd6, Be5, Bf4, Bg3, Bh2 2. Rxa7#\n#2: sound, 1 key");
  }

  @Test
  void anUnfinishedSearchSaysSo() {
    assertEquals(
        new Run(1, "#30: unfinished, since time ran out; 0 keys so far\n", ""),
        Run.of("solve", "#30", "start", "--timeout", "0.01"));
    Run run = Run.of("solve", "#30", "start", "--timeout", "0.01s", "--json");
    assertEquals(
        Run.parse("{solutions:[],count:0,verdict:unfinished,cut:false}"), Run.parse(run.out()));
    assertTrue(run.status() == 1 && run.err().contains("unfinished"));
  }

  @Test
  void refusesBadInput() {
    Run.of("solve", "mate", "start").assertRefuses("expected a stipulation such as #2");
    Run.of("solve", "#2", "start", "--timeout", "soon").assertRefuses("--timeout takes seconds");
    Run.of("solve", "#2", "8/8/8/8/8/8/8/K7").assertRefuses("black has no king");
  }

  @ParameterizedTest
  @CsvSource({
    "show start,0",
    "check d6 h6,1",
    "check d6 h7,0",
    "rook-captures -,2",
    "solve #2 8/k1P5/8/K1R5/8/8/8/8,1"
  })
  void drawsTheBoardWithItsArrows(String command, int arrows, @TempDir Path folder)
      throws IOException {
    Path picture = folder.resolve("board.svg");
    List<String> args = new ArrayList<>(Splitter.on(' ').splitToList(command));
    args.addAll(List.of("--svg", picture.toString()));
    assertEquals(0, Run.withInput("p7/8/8/8/8/8/8/R6p", args.toArray(String[]::new)).status());
    assertEquals(
        arrows, Files.readString(picture).lines().filter(line -> line.contains("rotate(")).count());
  }

  @Test
  void aPictureOnStandardOutputTakesThePlaceOfTheAnswer() {
    assertTrue(
        Run.of("solve", "#2", "8/k1P5/8/K1R5/8/8/8/8", "--svg", "-")
            .out()
            .matches("(?s)<svg .*</svg>\n"));
    assertEquals(1, Run.of("solve", "#30", "start", "--timeout", "0.01", "--svg", "-").status());
  }

  @Test
  void givesTriesAndSetPlayInJson() {
    assertEquals(
        Run.parse(
            "{solutions:[[c7c8r]],count:1,verdict:sound,cut:false,tries:{c5b5:a7a8},set_play:[]}"),
        Run.of("solve", "#2", "8/k1P5/8/K1R5/8/8/8/8 w", "--tries", "--set-play", "--json").json());
    assertEquals(
        Run.parse(
                "{lines:[[b8c7,a1a7],[b8d6,a1a7],[b8e5,a1a7],[b8f4,a1a7],[b8g3,a1a7],[b8h2,a1a7]]}")
            .get("lines"),
        Run.of("solve", "#2", "kbK5/pp6/1P6/8/8/8/8/R7 w", "--set-play", "--json")
            .json()
            .get("set_play"));
  }

  @Test
  void numbersEachKindOfLine() {
    Run.of("solve", "ser-#3", "k7/8/1K6/6P1/8/8/8/8 w", "--solutions", "2")
        .assertAnswers("1. g6 2. g7 3. g8=Q#\n1. g6 2. g7 3. g8=R#\nser-#3: sound, 2 solutions");
    Run.of("solve", "h#1.5", "1k6/8/1K4P1/8/8/8/8/8 w", "--solutions", "3")
        .assertAnswers(
            "1... g7 2. Ka8 g8=Q#\n1... g7 2. Ka8 g8=R#\nh#1.5: fewer than intended, 2 solutions");
    Run.of("solve", "h#1", "k7/7R/1K6/8/8/8/8/8 b", "--set-play")
        .assertAnswers("Set play:\n   1... Rh8#\n1. Kb8 Rh8#\nh#1: sound, 1 solution");
  }

  @Test
  @Tag("slow")
  void aCountTooLargeToHoldSaysAtLeast() {
    Run run = Run.of("solve", "ser-#30", "k7/8/1K6/8/8/8/8/7R w", "--limit", "0");
    assertTrue(run.out().contains("at least 9223372036854775807"), run.out());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
   '#2' | 8/k1P5/8/K1R5/8/8/8/8 w | --tries | 1. Rb5?;   but 1... Ka8!;1. c8=R! threatens
   '#2' | kbK5/pp6/1P6/8/8/8/8/R7 w | --set-play | Set play:;   1... Bc7, Bd6, Be5, Bf4, Bg3, Bh2 2. Rxa7#;1. Ra6!
   '#3' | k7/8/2K5/8/8/8/8/1R6 w | --limit=40 | 1. Ra1+!;   1... Kb8 2. Ra2 or Ra3 or Ra4 or Ra5 or Ra6 (dual);1. Rb6! zugzwang;
   '#1' | k7/8/1K6/8/8/8/8/7R w | --limit=9 | 1. Rh8#!;#1: sound, 1 key;
   h#1.5 | k7/8/1K6/8/8/8/8/7R w | --limit=1 | Shorter solutions:;   1... Rh8#;1... Kc7 2. Ka7 Ra1#;The list is cut after 1 of 11 lines, which is the limit.;h#1.5: short, solved in 0.5;
   """)
  void wordsEachPartOfASolution(String stipulation, String fen, String option, String start) {
    String text = Run.of("solve", stipulation, fen, option).out().replace("\n", ";");
    assertTrue(text.startsWith(start), text);
  }

  @Test
  void aKeyThatIsADropIsMarkedOnItsSquare() {
    String picture =
        Run.of("solve", "#1", "6rk/6pp/8/8/8/8/8/K7[N] w", "--variant", "crazyhouse", "--svg", "-")
            .out();
    assertEquals(
        1,
        picture
            .lines()
            .filter(line -> line.contains("#f6dd7a") || line.contains("#d4b84f"))
            .count());
  }

  @Test
  void aBareBoardIsReadAsInAProblemFile() {
    Run.of("solve", "h#1", "k7/8/1K6/8/8/8/8/7R")
        .assertAnswers("1. Kb8 Rh8#\nh#1: sound, 1 solution");
    assertEquals(
        "[[\"e1g1\"]]",
        Run.of("solve", "#1", "8/8/8/8/8/1Q6/1R6/k3K2R", "--json")
            .json()
            .get("solutions")
            .getAsJsonArray()
            .asList()
            .stream()
            .filter(line -> line.toString().contains("e1g1"))
            .toList()
            .toString());
    assertEquals(
        0,
        Run.withInput("White to move\nk7/8/1K6/8/8/8/8/7R", "solve", "h#1", "-", "--json")
            .json()
            .get("count")
            .getAsInt());
    assertEquals(
        1,
        Run.withInput("k7/8/1K6/8/8/8/8/7R", "solve", "h#1.0", "-", "--json")
            .json()
            .get("count")
            .getAsInt());
  }
}
