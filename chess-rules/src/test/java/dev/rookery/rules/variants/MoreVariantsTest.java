package dev.rookery.rules.variants;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.io.Resources;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.InvalidPositionException;
import dev.rookery.core.Part;
import dev.rookery.core.PieceType;
import dev.rookery.core.Rules;
import dev.rookery.rules.Betza;
import dev.rookery.rules.Fens;
import dev.rookery.rules.Moves;
import dev.rookery.rules.Perft;
import dev.rookery.rules.RuleSet;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Duck chess, Seirawan, placement chess, minishogi and the keys behind them. The vectors are
 * Fairy-Stockfish's.
 */
class MoreVariantsTest {
  private static final RuleSet STANDARD = RuleSet.standard();
  private static RuleSet knowing;

  @BeforeAll
  static void readTheSamples() throws IOException {
    String samples = Resources.toString(Resources.getResource("variants/more-samples.ini"), UTF_8);
    String copies =
        "[file-duck:duck]\n[file-seirawan:seirawan]\n[file-placement:placement]\n[file-minishogi:minishogi]";
    knowing = VariantFile.parse(samples + copies, Fens::parse).knownTo(Variants.knownTo(STANDARD));
  }

  private static Game game(String variant, String fen, String moves) {
    return play(knowing.variant(variant).orElseThrow(), fen, moves);
  }

  private static Game play(Rules rules, String fen, String moves) {
    Game game = fen.equals("start") ? Game.of(rules) : Game.of(rules, Fens.parse(rules, fen));
    for (String move : Splitter.on(' ').omitEmptyStrings().split(Strings.nullToEmpty(moves))) {
      game = game.play(Moves.parse(game, move));
    }
    return game;
  }

  private static String result(Game game) {
    return game.outcome()
        .map(
            outcome ->
                outcome
                    + " "
                    + outcome
                        .winner(game.position())
                        .map(side -> side == Color.WHITE ? "1-0" : "0-1")
                        .orElse("1/2-1/2"))
        .orElse("none");
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/variants/more-perft.tsv", delimiter = '\t', numLinesToSkip = 1)
  @Tag("slow")
  void countsKnownPositions(String variant, String fen, int depth, long nodes) {
    Game game = game(variant, fen, "");
    assertEquals(nodes, Perft.of(game.rules()).count(game.position(), depth));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      duck      | start                               | e4      | placement-missing
      duck      | start                               | e4,e7   | placement-not-allowed
      duck      | 4k3/8/8/8/4*3/8/4P3/4K3 w           | e3,e4   | placement-not-allowed
      duck      | 4k3/8/8/8/4*3/8/4P3/4K3 w           | e4,a1   | blocked
      standard  | start                               | e4,e5   | placement-not-allowed
      seirawan  | start                               | Nf3/Q   | placement-not-allowed
      seirawan  | 4k3/8/8/8/8/8/8/r1B1K3[E] w C       | Bb2/E   | pinned
      placement | start                               | e4      | drop-compulsory
      placement | 8/pppppppp/8/8/8/8/PPPPPPPP/B7[KBk] w | B@c1  | drop-not-allowed
      minishogi | k4/4P/5/5/K4[P] w                   | e4e5    | promotion-missing
      minishogi | k4/4P/5/5/K4[P] w                   | P@e2    | drop-not-allowed
      minishogi | k4/4P/5/5/K4[P] w                   | P@c5    | drop-not-allowed
      minishogi | start                               | Sb2=G   | promotion-not-allowed
      palace    | 3k4/8/8/8/8/8/8/5K2 w               | Kg1     | unreachable
      palace    | 3k4/8/8/8/8/8/8/4K3 w               | Kd1     | facing-kings
      never-stuck | start                             | --      | pass
      """)
  void saysWhyAMoveIsIllegal(String variant, String fen, String move, String reason) {
    assertEquals(
        reason,
        assertThrows(IllegalMoveException.class, () -> game(variant, fen, move))
            .violation()
            .reason()
            .toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      duck      | 4k3/8/8/8/8/8/5q2/3*K3 b   | Qxe1,a1 | extinction 0-1
      duck      | 7k/8/8/8/8/8/PP6/KB6 w     |         | none
      minishogi | k4/2S2/1G3/4P/4K[PG] w     | P@a4    | drop-mate 0-1
      minishogi | k4/2S2/1G3/4P/4K[PG] w     | G@a4    | checkmate 1-0
      minishogi | k4/2S2/1G3/4P/4K[] b       |         | stalemate 1-0
      may-pass  | start                      | -- --   | both-passed 1/2-1/2
      may-pass  | start                      | -- a4 --| none
      spare-king | k7/8/1K6/8/8/8/8/7R w     | Rh8     | last-piece-mated 1-0
      spare-king | k6k/8/1K6/8/8/8/8/3R4 w   | Rd8     | none
      """)
  void endsAsItsRulesSay(String variant, String fen, String moves, String result) {
    assertEquals(result, result(game(variant, fen, moves)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      start                | Kb2 Kd4 Ka1 Ke5   | repetition 0-1
      k4/5/5/5/K3R[] b     | Kb5 Re2 Ka5 Re1   | repetition 0-1
      k4/5/1R3/5/4K[] w    | Ra3 Kb5 Rb3 Ka5   | perpetual-check 0-1
      4k/5/1r3/5/K4[] b    | Ra3 Kb1 Rb3 Ka1   | perpetual-check 1-0
      """)
  void theFourthRepetitionDecidesMinishogi(String fen, String cycle, String result) {
    for (String variant : List.of("minishogi", "file-minishogi")) {
      assertEquals("none", result(game(variant, fen, (cycle + " ").repeat(2))));
      assertEquals(result, result(game(variant, fen, (cycle + " ").repeat(3))));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "duck+three-check",
    "duck+seirawan",
    "duck+horde",
    "minishogi+horde",
    "minishogi+chess960",
    "placement+crazyhouse",
    "placement+chess960",
    "racing-kings+seirawan"
  })
  void refusesACombinationThatMakesNoSense(String names) {
    assertThrows(IllegalArgumentException.class, () -> knowing.variant(names));
  }

  @Test
  void theSamePositionsWithTheDuckElsewhereAreNoRepetition() {
    assertTrue(game("duck", "start", "Nf3,a4 Nf6,b4 Ng1,a4 Ng8,b4 Nf3,a4").isRepeated(2));
    assertFalse(game("duck", "start", "Nf3,a4 Nf6,b4 Ng1,a4 Ng8,b4 Nf3,c4").isRepeated(2));
  }

  @Test
  void aPieceWithSeveralPromotionsIsRememberedInAFieldOfItsOwn() {
    RuleSet rules =
        STANDARD
            .with(Variants.CRAZYHOUSE)
            .withForcedPromotion(PieceType.KNIGHT, PieceType.ROOK, PieceType.BISHOP);
    Game game = play(rules, "k7/8/2N5/8/8/8/8/4K3 w", "Nb8=R");
    assertEquals("kR6/8/8/8/8/8/8/4K3[] b - - 0 1 original-types=Nb8", Fens.format(game));
    assertEquals(
        "1k6/8/8/8/8/8/8/4K3[n] w - - 0 2", Fens.format(play(rules, Fens.format(game), "Kxb8")));
  }

  @Test
  void aGameOfOneVariantDoesNotLendItsPiecesToTheNext() {
    Rules seirawan = knowing.variant("seirawan").orElseThrow();
    assertEquals(knowing.variant("minishogi"), seirawan.variant("minishogi"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      flagMove = true                       | 1N6/7p/8/k7/8/7K/7P/8 b     | none
      flagMove = true                       | 1N4r1/7p/8/k7/8/7K/7P/8 w   | goal 1-0
      flagPieceSafe = true                  | 1N6/7p/8/k7/8/7K/7P/8 b     | goal 1-0
      flagPieceSafe = true                  | 1N4r1/7p/8/k7/8/7K/7P/8 b   | none
      flagPieceSafe = true                  | 1N3Nr1/1r5p/8/k7/8/7K/7P/8 b| goal 1-0
      flagPieceSafe = true                  | 1N6/7p/8/k7/8/7K/7P/1n6 w   | goal 1/2-1/2
      """)
  void aFlagMayHaveToBeHeld(String setting, String fen, String result) {
    String text = "[x:chess]\nflagPiece = n\nwhiteFlag = *8\nblackFlag = *1\n" + setting;
    assertEquals(result, result(play(VariantFile.parse(text, Fens::parse).rules("x"), fen, "")));
  }

  @ParameterizedTest
  @CsvSource({"gQ7, pQ7", "gR3, pR3", "nN1, N"})
  void aRangeOverridesTheWayOfAHopOrALameLeap(String written, String meant) {
    RuleSet rules =
        VariantFile.parse("[x:chess]\ncustomPiece1 = a:" + written, Fens::parse).rules("x");
    assertEquals(Betza.parse(meant), rules.movement(rules.pieceType('A').orElseThrow()));
  }

  @ParameterizedTest
  @CsvSource({
    "breakthrough, 3, 11132",
    "makruk, 3, 12012",
    "nocheckatomic, 3, 8902",
    "kinglet, 3, 8902",
    "pocketknight, 2, 2565"
  })
  void inheritsFromTheOtherParents(String parent, int depth, long nodes) {
    RuleSet rules = VariantFile.parse("[x:" + parent + "]", Fens::parse).rules("x");
    assertEquals(nodes, Perft.of(rules).count(rules.initialPosition(), depth));
  }

  @Test
  void aFileMayDefineItsOwnDuck() {
    RuleSet rules = VariantFile.parse("[duck:gardner]\n[x:duck]", Fens::parse).rules("x");
    assertEquals(BoardSize.of(5, 5), rules.initialPosition().size());
  }

  @Test
  void aLongLineOfHeirsIsRead() {
    String heirs =
        IntStream.range(0, 5000)
            .mapToObj(i -> "[v" + (i + 1) + ":v" + i + "]\n")
            .collect(joining());
    RuleSet rules = VariantFile.parse("[v0:gardner]\n" + heirs, Fens::parse).rules("v5000");
    assertEquals(7, rules.legalMoveCount(rules.initialPosition()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    seirawan            | 4k3/8/8/8/8/8/8/1N2K1N1[H] w BG  | Nc3/H | []
    seirawan            | 4k3/8/8/8/8/8/8/1N2K1N1[H] w BG  | Nc3   | [g1]
    seirawan            | 4k3/8/8/8/8/8/8/1N2K1N1[HE] w BG | Nc3/H | [g1]
    seirawan+crazyhouse | 4k3/8/8/8/8/8/8/1N2K1N1[H] w BG  | Nc3/H | [g1]
    """)
  void theGatesCloseWhenNoPieceCanEnterAgain(
      String variant, String fen, String move, String gates) {
    assertEquals(gates, game(variant, fen, move).position().get(Part.GATES).toString());
  }

  @ParameterizedTest
  @CsvSource({"duck, 4k3/8/8/2**4/8/8/8/4K3 w", "seirawan, 4k3/8/8/8/8/8/8/4K3[H] w B"})
  void aSecondDuckOrAnEmptyGateIsInvalid(String variant, String fen) {
    assertThrows(InvalidPositionException.class, () -> game(variant, fen, ""));
  }

  @Test
  void aMatingPawnDropIsRememberedInTheFen() {
    Game mated = game("minishogi", "k4/2S2/1G3/4P/4K[PG] w", "P@a4");
    assertEquals("drop-mate 0-1", result(game("minishogi", Fens.format(mated), "")));
  }

  @Test
  void perpetualCheckCanBeMadeToLoseInStandardChess() {
    RuleSet rules = STANDARD.with(Changes.perpetualCheckLoses(2));
    assertEquals(
        "perpetual-check 0-1", result(play(rules, "k7/8/1R6/8/8/8/8/4K3 w", "Ra6 Kb8 Rb6 Ka8")));
    assertEquals("none", result(play(rules, "k7/8/2R5/8/8/8/8/4K3 w", "Ra6 Kb8 Rc6 Ka8")));
    assertThrows(IllegalArgumentException.class, () -> Changes.perpetualCheckLoses(1));
  }

  @Test
  void aRefusedPassSaysWhetherCheckIsTheCause() {
    String inCheck =
        assertThrows(IllegalMoveException.class, () -> game("may-pass", "k2r2/6/6/6/6/3K2 w", "--"))
            .getMessage();
    assertTrue(inCheck.contains("in check"), inCheck);
    assertEquals(
        "both-passed 1/2-1/2",
        result(game("may-pass", Fens.format(game("may-pass", "start", "--")), "--")));
  }
}
