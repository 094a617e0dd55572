package dev.rookery.rules.variants;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.Square.D4;
import static dev.rookery.core.Square.E4;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import dev.rookery.core.Game;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.Fens;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.Moves;
import dev.rookery.rules.Perft;
import dev.rookery.rules.RuleSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class VariantsTest {
  private static final RuleSet KNOWING = Variants.knownTo(RuleSet.standard());

  private static Game game(String variant, String fen, String... moves) {
    Rules rules = KNOWING.variant(variant).orElseThrow();
    Game game = Game.of(rules, Fens.parse(rules, fen));
    for (String move : moves) {
      game = game.play(Moves.parse(game, move));
    }
    return game;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      antichess    | 8/8/8/3p4/4P3/8/8/8 w          | e5   | capture-compulsory | capture
      atomic       | 4k3/8/8/8/8/8/3p4/3RK3 w       | Rxd2 | loses-royal        | king on e1
      atomic       | 4k3/8/8/8/8/8/4p3/4K3 w        | Kxe2 | loses-royal        | king on e1
      racing-kings | 8/8/8/8/8/8/k7/6RK w           | Rg2  | gives-check        | check
      koth         | 4k3/8/8/8/4K3/8/8/8 b          | Kd8  | game-over          | king-of-the-hill
      crazyhouse   | 4k3/8/8/8/8/8/8/4K3[Pn] w      | N@f3 | not-in-pocket      | knight
      crazyhouse   | 4k3/8/8/8/8/8/8/4K3[Pn] w      | P@a8 | drop-not-allowed   | a8
      crazyhouse   | 4k3/8/8/8/8/8/8/4K3[N] w       | N@e8 | drop-not-allowed   | king on e8
      crazyhouse   | 4k3/8/8/8/8/8/8/r3K3[N] w      | N@f1 | still-in-check     | rook on a1
      standard     | 4k3/8/8/8/8/8/8/4K3 w          | N@f3 | drop-not-allowed   | no drops
      """)
  void anIllegalMoveIsExplained(
      String variant, String fen, String move, String reason, String words) {
    Violation why =
        assertThrows(IllegalMoveException.class, () -> game(variant, fen, move)).violation();
    assertEquals(reason, why.reason().toString());
    assertTrue(why.message().contains(words), why.message());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      antichess    | three-check  | no piece is royal
      racing-kings | three-check  | no move may give one
      antichess    | racing-kings | two royal kings
      antichess    | horde        | two different results
      horde        | racing-kings | start of its own
      atomic       | atomic       | in force already
      """)
  void aSenselessCombinationIsRefusedInEitherOrder(String one, String other, String reason) {
    for (String name : List.of(one + "+" + other, other + "+" + one)) {
      String message =
          assertThrows(IllegalArgumentException.class, () -> KNOWING.variant(name)).getMessage();
      assertTrue(message.contains(reason), message);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      antichess    | kk6/8/8/8/8/8/8/R7 w                | []
      atomic       | 8/8/8/8/8/8/8/R7 w                  | [king-count, king-count]
      atomic       | 8/8/8/8/8/8/8/Kk6 w                 | []
      horde        | 4k3/8/8/8/8/8/8/P3K3 w              | [king-count]
      horde        | 4k3/8/8/8/8/8/8/P6p w               | [pawn-on-back-rank]
      horde        | 4k3/8/8/8/8/Pp6/8/8 b - a2          | [bad-en-passant]
      racing-kings | 8/8/8/8/8/8/k5R1/7K b               | [impossible-check]
      crazyhouse   | 4k3/8/8/8/8/8/P~7/4K3[K] w          | [bad-part, bad-part]
      crazyhouse   | 4k3/8/8/8/8/PPPPPPPP/PPPPPPPP/4K3 w | []
      three-check  | 4k3/8/8/8/8/8/8/4K3 w - - 0+0 0 1   | [bad-part]
      """)
  void validationKnowsTheVariant(String variant, String fen, String reasons) {
    Rules rules = KNOWING.variant(variant).orElseThrow();
    assertEquals(
        reasons,
        Lists.transform(rules.validate(Fens.parse(rules, fen)), Violation::reason).toString());
  }

  @Test
  void standardRulesRefuseAnotherVariantsParts() {
    Position position = game("crazyhouse", "4k3/8/8/8/8/8/8/4K3[Q]").position();
    assertEquals(
        "[these rules have no part called pockets]",
        RuleSet.standard().validate(position).toString());
  }

  @ParameterizedTest
  @CsvSource({
    "antichess, 8/8/8/8/8/8/8/Bb6 w, true, true",
    "antichess, 8/8/8/8/8/8/8/B7 b, true, false",
    "antichess, 8/8/8/8/8/8/8/B1b5 w, false, false",
    "antichess, 8/8/8/8/8/8/8/BB1b4 w, true, false",
    "antichess, 8/8/8/8/8/8/8/N1n5 w, false, true",
    "antichess, 8/8/8/8/8/8/8/N2n4 w, true, false",
    "atomic, k7/8/8/8/8/8/8/KNN5 w, true, true",
    "atomic, k7/8/8/8/8/8/8/KNNN4 w, false, true",
    "atomic, k7/8/8/8/8/8/8/KR6 w, true, true",
    "atomic, k7/8/8/8/8/8/8/KQ6 w, false, true",
    "atomic, kb6/8/8/8/8/8/8/KB6 w, true, true",
    "atomic, kb1b4/8/8/8/8/8/8/KB6 w, false, true",
    "atomic, kn6/8/8/8/8/8/8/KB6 w, false, false",
    "crazyhouse, k7/8/8/8/8/8/8/K7[N] w, true, true",
    "crazyhouse, k7/8/8/8/8/8/8/KN~6 w, false, false",
    "crazyhouse, k7/8/8/8/8/8/8/K7[P] w, false, false",
    "horde, k7/8/8/8/8/8/8/1Q6 w, true, false",
    "horde, kr6/8/8/8/8/8/8/1Q6 w, false, false",
    "horde, 8/8/8/8/8/8/7b/5Q1k b, true, false",
    "koth, k7/8/8/8/8/8/8/K7 w, false, false",
    "three-check, k7/8/8/8/8/8/8/KN6 w, false, true",
    "three-check+crazyhouse, k7/8/8/8/8/8/8/KN6 w, false, false"
  })
  void materialIsInsufficientOnlyWhereNothingCanWin(
      String variant, String fen, boolean white, boolean black) {
    Game game = game(variant, fen);
    assertEquals(white, game.rules().hasInsufficientMaterial(game.position(), WHITE));
    assertEquals(black, game.rules().hasInsufficientMaterial(game.position(), BLACK));
  }

  @Test
  void anExplosionCapturesBothSidesPieces() {
    assertEquals(
        "[black rook, black knight, white pawn, black king]",
        game("atomic", "nrk5/P1p5/8/8/8/8/8/4K3 w", "axb8=Q").captured().toString());
  }

  @Test
  void aPositionRecursAcrossCapturesInCrazyhouse() {

    Game game =
        game("crazyhouse", "7k/6N1/8/8/8/8/1n6/K7 w", "Kxb2", "Kxg7", "Ka1", "Kh8", "N@g7", "N@b2");
    assertTrue(game.isRepeated(2));
    assertFalse(game.isRepeated(3));
  }

  @Test
  void repetitionCountsTheChecks() {
    Game game = game("three-check", "7k/8/8/8/8/8/8/KR6 w", "Rh1+", "Kg8", "Rb1", "Kh8");
    assertEquals(game.start().board(), game.position().board());
    assertFalse(game.isRepeated(2));
  }

  @Test
  void noNumberOfMovesDrawsCrazyhouse() {
    Game game = game("crazyhouse", "7k/8/8/8/8/8/8/KR6[P] w - - 200 150");
    assertEquals(Optional.empty(), game.outcome());
    assertEquals(Set.of(), game.claims());
    assertEquals(201, game.play(Moves.parse(game, "Rb2")).position().halfmoveClock());
  }

  @Test
  void aNameFindsItsVariantWithoutTheChangesInForce() {
    PieceType archbishop = PieceType.of('A', "archbishop");
    RuleSet plain = RuleSet.standard().with(archbishop, Catalog.ARCHBISHOP).promotingTo(archbishop);
    RuleSet horde =
        KNOWING.with(Variants.HORDE).with(archbishop, Catalog.ARCHBISHOP).promotingTo(archbishop);
    assertEquals(Optional.of(plain), horde.variant("Standard"));
    assertEquals(Optional.of(plain.with(Variants.ATOMIC)), horde.variant("atomic"));
    assertEquals(Optional.of(horde), horde.variant("From Position"));
    assertEquals(Optional.empty(), horde.variant("Bughouse"));
    assertEquals(Optional.empty(), plain.with(Variants.HORDE).variant("Atomic"));
  }

  @Test
  void aRuleSetCanBeNamed() {
    RuleSet named = KNOWING.with(Variants.ATOMIC).withChess960().withName("Big bang");
    assertEquals(Optional.of("Big bang"), named.variantName());
    assertEquals(
        Optional.of("Big bang + Three-check"), named.with(Variants.THREE_CHECK).variantName());
    assertEquals(Optional.of(named), named.variant("big-bang"));
    assertEquals(Optional.of(RuleSet.standard()), named.variant("Standard"));
    assertThrows(IllegalArgumentException.class, () -> named.withName("two\nlines"));
  }

  @Test
  void onlyAPawnDropResetsTheClock() {
    RuleSet house = RuleSet.standard().with(Variants.CRAZYHOUSE);
    Position position = Fens.parse(house, "4k3/8/8/8/8/8/8/4K3[NP] w - - 7 30");
    assertEquals(0, house.play(position, Move.drop(PAWN, E4)).halfmoveClock());
    assertEquals(8, house.play(position, Move.drop(KNIGHT, E4)).halfmoveClock());
  }

  @Test
  void racingKingsHasNoPawns() {
    RuleSet race = RuleSet.standard().with(Variants.RACING_KINGS);
    assertEquals(
        "[Racing Kings has no pawns]",
        race.validate(Fens.parse("8/8/8/8/8/P7/k7/7K w")).toString());
    RuleSet house = race.with(Variants.CRAZYHOUSE);
    assertEquals(1, house.validate(Fens.parse(house, "8/8/8/8/8/8/k7/7K[p] w")).size());
    assertEquals(List.of(), house.validate(Fens.parse(house, "8/8/8/8/8/8/k7/7K[n] w")));
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/variants/horde-material.tsv", delimiter = '\t', numLinesToSkip = 1)
  void theHordeNeedsThePiecesOfAMatingPattern(String fen, boolean isInsufficient) {
    RuleSet horde = RuleSet.standard().with(Variants.HORDE);
    assertEquals(isInsufficient, horde.hasInsufficientMaterial(Fens.parse(horde, fen), WHITE));
  }

  @Test
  void aHordePawnMayPromoteToAPieceThatMatesAlone() {
    PieceType amazon = PieceType.of('A', "amazon");
    RuleSet horde = RuleSet.standard().with(Variants.HORDE).with(amazon, Catalog.AMAZON);
    Position position = Fens.parse(horde, "k7/8/8/8/8/8/7P/8 w");
    assertTrue(horde.hasInsufficientMaterial(position, WHITE));
    assertFalse(horde.promotingTo(amazon).hasInsufficientMaterial(position, WHITE));
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/variants/perft.tsv", delimiter = '\t', numLinesToSkip = 1)
  void countsKnownPositions(String variant, String fen, int depth, long nodes) {
    Rules rules = Variants.knownTo(RuleSet.standard()).variant(variant).orElseThrow();
    assertEquals(
        nodes, Perft.of(rules).count(Game.of(rules, Fens.parse(rules, fen)).position(), depth));
  }

  @ParameterizedTest
  @CsvSource({
    "Atomic, k7/8/8/8/8/8/8/KN6 w",
    "Crazyhouse, k7/8/8/8/8/8/8/K7[N] w",
    "Three-check, k7/8/8/8/8/8/8/K7 w",
    "Standard, k7/8/8/8/8/8/8/KN6 w"
  })
  void materialIsInsufficientOnlyWithStandardPiecesAndNoObstacle(String name, String fen) {
    RuleSet rules = (RuleSet) Variants.knownTo(RuleSet.standard()).variant(name).orElseThrow();
    Position position = Fens.parse(rules, fen);
    assertTrue(rules.hasInsufficientMaterial(position, WHITE));
    assertFalse(
        rules.hasInsufficientMaterial(
            position.withBoard(position.board().withObstacles(SquareSet.of(D4))), WHITE));
    RuleSet changed = rules.with(KNIGHT, Catalog.AMAZON).with(KING, MovePattern.QUEEN);
    assertFalse(changed.hasInsufficientMaterial(position, WHITE));
  }
}
