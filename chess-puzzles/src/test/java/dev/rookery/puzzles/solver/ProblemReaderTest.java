package dev.rookery.puzzles.solver;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static dev.rookery.core.Square.D6;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import com.google.common.io.Resources;
import com.google.gson.JsonParser;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.notation.Fen;
import dev.rookery.notation.NotationException;
import dev.rookery.notation.Uci;
import dev.rookery.rules.RuleSet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProblemReaderTest {
  private static Problem only(String text) {
    ProblemEntry entry = Iterators.getOnlyElement(ProblemReader.of(text));
    return entry.problem().orElseThrow(() -> new AssertionError(entry));
  }

  private static Set<List<String>> uci(Problem problem) {
    return problem.solve().plies().stream()
        .map(
            line ->
                line.stream()
                    .map(ply -> Uci.format(problem.rules(), ply.before(), ply.move()))
                    .toList())
        .collect(toImmutableSet());
  }

  @ParameterizedTest
  @ValueSource(strings = {"english", "german", "french"})
  void findsWhatPopeyeFinds(String language) throws IOException {
    List<Set<List<String>>> expected = new ArrayList<>();
    for (String line :
        Resources.readLines(
            Resources.getResource("problem-files/" + language + ".expected.jsonl"), UTF_8)) {
      expected.add(
          JsonParser.parseString(line)
              .getAsJsonObject()
              .getAsJsonArray("solutions")
              .asList()
              .stream()
              .map(
                  moves ->
                      moves.getAsJsonArray().asList().stream()
                          .map(move -> move.getAsString())
                          .toList())
              .collect(toImmutableSet()));
    }
    try (InputStream in =
        Resources.getResource("problem-files/" + language + ".inp").openStream()) {
      assertEquals(
          expected,
          ProblemReader.of(in).stream().map(entry -> uci(entry.problem().orElseThrow())).toList());
    }
  }

  @Test
  void joinedFilesEachHaveTheirOwnLanguage() {
    String files =
        "\uFEFFAnfang Forsyth k7/8/1K6/8/8/8/B7/7T Ford #1 Ende\uFEFFDebut Forsyth r7/8/1R6/8/8/8/P7/7T Eno #1\nBegin Pieces White Kb6, Pa2, Rh1; Black Ka8 Stip #1 Option Variations End";
    assertEquals(
        Collections.nCopies(3, "k7/8/1K6/8/8/8/P7/7R w - - 0 1"),
        ProblemReader.of(files).stream()
            .map(entry -> entry.problem().orElseThrow().position().toString())
            .toList());
  }

  @Test
  void anEndlessStreamIsReadOneProblemAtATime() throws IOException {
    byte[] problem = "NextProblem Forsyth k7/8/1K6/8/8/8/8/7R Stip #1\n".getBytes(UTF_8);
    InputStream endless =
        new SequenceInputStream(
            Iterators.asEnumeration(
                Stream.generate(() -> new ByteArrayInputStream(problem)).iterator()));
    assertEquals(5000, Iterators.get(ProblemReader.of(endless), 4999).number());
  }

  @ParameterizedTest
  @CsvSource({
    "'', KQk -",
    "Option NoCastling a1 e8, K -",
    "Option EnPassant g7g6g5, KQk g6",
    "Option EnPassant g6 NoCastling e1h8, - g6",
    "Option EnPassant g7g6g5 HalfDuplex, KQk -"
  })
  void optionsSetTheRights(String options, String rights) {
    String fen = only("Stip #1 Forsyth 4k2r/8/8/5Pp1/8/8/8/R3K2R " + options).position().toString();
    assertTrue(fen.endsWith(rights + " 0 1"), fen);
  }

  @Test
  void aDuplexSwapsTheMaximummer() {
    assertEquals(
        Set.of(List.of("a4c5", "b3b1"), List.of("a4b6", "b3b1")),
        uci(
            only(
                "Pieces White Kh1 Pg2h2 Sa4 Black Kh6 Rb3 Stip h#1 Cond Maximummer Option HalfDuplex")));
  }

  @Test
  void aParalysedPieceDoesNotGuard() {
    assertEquals(
        Set.of(),
        uci(only("Pieces White Kb6 Pc5 Rh1 Bg7 Black Ka8 Bf6 Stip #1 Cond Madrasi Patrol")));
  }

  @Test
  void cheylanForbidsACaptureAtHome() {
    Position position = Fen.parse("4k3/8/8/8/8/8/R7/n3K3 w");
    assertEquals(
        List.of(true, false),
        Stream.of("Calvet", "Cheylan")
            .map(
                type ->
                    only("Stip #1 Forsyth k7/8/8/8/8/8/8/K7 Cond AntiCirce " + type)
                        .rules()
                        .isLegal(position, Move.of(Square.A2, Square.A1)))
            .toList());
  }

  @Test
  void halfAMoveIsAMateInOne() {
    assertEquals(Set.of(List.of("h1h8")), uci(only("Stip h#0.5 Forsyth k7/8/1K6/8/8/8/8/7R")));
  }

  @Test
  void defenceAllowsSoManyRefutations() {
    Solution solution = only("Stip #2 Forsyth Q7/8/8/8/5K1p/7k/7s/5R2 Option Defence 2").solve();
    assertEquals(
        Set.of(1, 2),
        solution.tries().stream()
            .map(attempt -> attempt.refutations().size())
            .collect(toImmutableSet()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "h#2 Cond Circe Pieces White Ke8 Rc3b2 Sd2 Black Ka1 | 1. Kxb2 [+wRa1] Rb1+",
        "h#1 Cond AntiCirce Pieces White Kb6 Rh1 Pe4 Black Ka8 Pf5 | 1. fxe4 [bPe4->e7]",
        "h#2 Forsyth k7/8/1K6/8/8/8/p7/7R | Shorter solutions:",
        "hs#2 Forsyth 8/8/2r1Q3/8/8/7p/2S1s3/5k1K | 1. Qd5 Rh6 2. Qg2+ hxg2#",
        "#1 Forsyth kr6/pp6/8/3S4/8/8/8/7K | 1. Sc7#!"
      })
  void theTextHasWhatAComposerNeeds(String problem, String text) {
    String found = only("Stip " + problem).solve().format('S');
    assertTrue(found.contains(text), found);
  }

  @Test
  void aStoppedSearchKeepsTheLinesThatItFound() {
    Solution solution =
        Solver.of(RuleSet.standard())
            .withProgress(
                done -> {
                  if (done > 0) {
                    Thread.currentThread().interrupt();
                  }
                })
            .solve(Stipulation.parse("h#3"), Fen.parse("k7/8/1K6/8/8/8/p7/1Q5R b"));
    assertTrue(Thread.interrupted());
    assertEquals(Verdict.UNFINISHED, solution.verdict());
    assertFalse(solution.lines().isEmpty());
  }

  private static Problem last(String text) {
    return Streams.findLast(ProblemReader.of(text).stream()).orElseThrow().problem().orElseThrow();
  }

  @Test
  void aShiftIsTheStepBetweenAnyTwoSquares() {
    Problem twin = last("Pieces White Kb6 Rg2 Black Ka8 Stipulation #1 Twin Shift d5 e4");
    assertEquals("8/1k6/8/2K5/8/8/8/7R", twin.position().board().toString());
  }

  @Test
  void setPlayIsSolvedOnlyIfTheFileAsksForIt() {
    String problem = "Pieces White Kb6 Rh1 Black Ka8 Stipulation #2";
    assertEquals(0, last(problem + " Option Try").solve().setPlay().size());
    assertEquals(1, last(problem + " Option SetPlay").solve().setPlay().size());
  }

  @Test
  void onlyOneDoubleStepCanBeTheLastMove() {
    String problem = "Pieces White Ke1 Pb5 Black Ke8 Pa5c5 Stipulation #2 Option EnPassant a7a6a5";
    assertEquals(Optional.of(Square.A6), last(problem).position().enPassant());
    assertTrue(
        ProblemReader.of(problem + " c7c6c5")
            .next()
            .error()
            .orElseThrow()
            .contains("one double step"));
  }

  @Test
  void binaryDataIsRefusedWithItsPlace() {
    NotationException error =
        assertThrows(NotationException.class, () -> ProblemReader.of("Pieces\n\0").hasNext());
    assertEquals(List.of(2, 1), List.of(error.line(), error.column()));
  }

  @ParameterizedTest
  @ValueSource(chars = {'R', 'O', 's', '@', '['})
  void theKnightNeedsACapitalOfItsOwn(char letter) {
    Solution solution = last("Pieces White Kb6 Rh1 Black Ka8 Stipulation #1").solve();
    assertThrows(IllegalArgumentException.class, () -> solution.format(letter));
  }

  @Test
  void whiteToPlayLeavesOutTheFirstMove() {
    Problem problem = only("Pieces White Kb6 Rh1 Black Ka8 Stipulation h#1 Option WhiteToPlay");
    assertEquals(Set.of(List.of("h1h8")), uci(problem));
  }

  @Test
  void aDoubleStepCountsOnlyIfItsPawnIsThere() {
    String diagram = "Pieces White Ke1 Pe5 Black Ke8 Pd5 Stipulation #2 Option EnPassant ";
    assertEquals(Optional.of(D6), only(diagram + "d7d6d5").position().enPassant());
    assertEquals(Optional.empty(), only(diagram + "e7d6c5").position().enPassant());
  }

  @Test
  void anAbbreviationBeforeOrdinaryWordsIsARemark() {
    Problem twin =
        last("Pieces White Kb6 Rh1 Black Ka8 Stipulation #1 Twin Move h1 h2\nrem B is first\n");
    assertEquals("k7/8/1K6/8/8/8/7R/8", twin.position().board().toString());
  }

  @ParameterizedTest
  @CsvSource({
    "'', no stipulation",
    "Stipulation #1 Stipulation #2, NextProblem may be missing",
    "Stipulation hs#1 Option WhiteToPlay, no move to leave out"
  })
  void aProblemNeedsOneUsableStipulation(String commands, String cause) {
    String error =
        ProblemReader.of("Pieces White Kb6 Rh1 Black Ka8 " + commands).next().error().orElseThrow();
    assertTrue(error.contains(cause), error);
  }

  @ParameterizedTest
  @CsvSource({
    "White Ka3 Qg8 Sg4 Black Ka1 Sa8 Stipulation h#2, 1... Qa2#",
    "White Kb1 Sa2 Pb4c3 Black Ka3 Ba1a4 Pb2b3b5c4 Stipulation ser-s#2, 1... bxa2#"
  })
  void setPlayMayBeShorterThanTheStipulation(String problem, String line) {
    Solution solution =
        ProblemReader.of("Option SetPlay Pieces " + problem).next().problem().orElseThrow().solve();
    assertEquals(List.of("Set play:", "   " + line), solution.format().lines().limit(2).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "ser-h#2, ser-h#1, BLACK",
    "ser-h#1, h#0.5, WHITE",
    "ser-#3, ser-#2, WHITE",
    "h#2.5, h#2, BLACK",
    "h#2, h#1.5, WHITE"
  })
  void whiteToPlayLeavesOutTheFirstMove(String written, String solved, Color starter) {
    String text = "Forsyth k7/8/1K6/39R Option WhiteToPlay Stipulation " + written;
    Problem problem = ProblemReader.of(text).next().problem().orElseThrow();
    assertEquals(
        List.of(solved, starter),
        List.of(problem.stipulation().toString(), problem.position().turn()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Stipulation #1.0 Forsyth k7/8/1K6/39R Option Try Defence 0",
        "Forderung #1 Forsyth k16K45T Option Pieps OhneGitter",
        "Enonce #1 Forsyth r7/8/1R6/8/8/8/8/7T Option Bip SansGrille"
      })
  void readsPopeyesOtherSpellings(String text) {
    Problem problem = ProblemReader.of(text).next().problem().orElseThrow();
    assertEquals("k7/8/1K6/8/8/8/8/7R", problem.position().board().toString());
    assertEquals(0, problem.mostRefutations());
  }
}
