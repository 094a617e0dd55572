package dev.rookery.rules.variants;

import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.Square.A1;
import static dev.rookery.core.Square.A4;
import static dev.rookery.core.Square.A7;
import static dev.rookery.core.Square.B3;
import static dev.rookery.core.Square.B8;
import static dev.rookery.core.Square.C5;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.Fens;
import dev.rookery.rules.Moves;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConditionsTest {
  private static final RuleSet KNOWING =
      Conditions.knownTo(
          Variants.knownTo(
              RuleSet.standard().with(PieceType.of('G', "grasshopper"), Catalog.GRASSHOPPER)));

  private static Game play(String condition, String fen, String moves) {
    Rules rules = KNOWING.variant(condition).orElseThrow();
    Game game = Game.of(rules, Fens.parse(rules, fen));
    for (String move : Splitter.on(' ').omitEmptyStrings().split(Strings.nullToEmpty(moves))) {
      game = game.play(Moves.parse(rules, game.position(), move));
    }
    return game;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      circe     | 4k3/8/8/3n4/4P3/8/8/K7 w      | e4d5  | 4k1n1/8/8/3P4/8/8/8/K7 b - - 0 1
      circe     | 4k1n1/8/8/3n4/4P3/8/8/K7 w    | e4d5  | 4k1n1/8/8/3P4/8/8/8/K7 b - - 0 1
      circe     | 4k3/8/8/3pP3/8/8/8/K7 w - d6  | e5d6  | 4k3/3p4/3P4/8/8/8/8/K7 b - - 0 1
      circe     | 4k3/8/8/3g4/4P3/8/8/K7 w      | e4d5  | 4k3/8/8/3P4/8/8/8/K2g4 b - - 0 1
      anticirce | 7k/8/8/3n4/8/8/3R4/K7 w       | d2d5  | 7k/8/8/8/8/8/8/K6R b - - 0 1
      anticirce | 1n5k/P7/8/8/8/8/8/K7 w        | a7b8b | 7k/8/8/8/8/8/8/K1B5 b - - 0 1
      anticirce | 7k/8/8/8/8/8/1n6/K7 w         | a1b2  | 7k/8/8/8/8/8/8/4K3 b - - 0 1
      andernach | 7k/8/8/3n4/4P3/8/8/K7 w       | e4d5  | 7k/8/8/3p4/8/8/8/K7 b - - 0 1
      andernach | 1n5k/P7/8/8/8/8/8/K7 w        | a7b8q | 1q5k/8/8/8/8/8/8/K7 b - - 0 1
      andernach | 7k/8/8/8/8/8/1n6/K7 w         | a1b2  | 7k/8/8/8/8/8/1K6/8 b - - 0 1
      """)
  void aCaptureHasItsEffect(String condition, String fen, String moves, String expected) {
    assertEquals(expected, Fens.format(play(condition, fen, moves)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      circe     | 3k4/8/2b5/8/4R3/8/8/4K3 b         | c6e4                     | K
      circe     | 3k4/8/2b5/8/4R3/8/8/3K4 w         | d1e1 c6e4                | -
      circe     | 4k3/8/8/8/8/8/7r/4K2R w K         | h1f1 e8d8 f1f2 h2f2      | Q
      circe     | 3k4/8/2b5/8/4R3/8/8/R3K3 b        | c6e4                     | K
      anticirce | 7k/8/8/8/8/8/2n5/R2K3R w          | d1c2                     | KQ
      anticircecheylan | 7k/8/8/8/8/8/2n5/R2K3R w   | d1c2                     | KQ
      anticirce | 6k1/8/8/8/8/8/R1n5/3K3R w         | a2a1 g8f8 d1c2           | K
      anticirce | 6k1/8/8/8/8/8/2n5/4K2R w          | e1d1 g8f8 d1c2           | -
      anticirce | 6k1/8/8/8/8/8/2n5/4K2R w K        | e1d1 g8f8 d1c2           | K
      anticirce | 6k1/8/8/7n/8/8/8/4K2R w           | h1h5                     | K
      andernach | 4k2n/8/8/8/8/8/K7/7R w            | h1h8                     | k
      andernach | 4k2n/6P1/8/8/8/8/K7/8 w           | g7h8r                    | k
      andernach | 3k3n/8/8/8/8/8/K7/7R b            | d8e8 h1h8                | -
      """)
  void aKingOrRookPutAtHomeCountsAsUnmoved(
      String condition, String fen, String moves, String rights) {
    Game game = play(condition, fen, moves);
    String written = Fens.format(game);
    assertEquals(rights, Splitter.on(' ').splitToList(written).get(2));
    assertEquals(game.position(), Fens.parse(game.rules(), written));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      anticirce  | 7k/8/8/3n4/8/8/3R4/K6N w  | d2d5  | the capturer's home is occupied
      anticirce  | 1n5k/P7/8/8/8/8/8/K7 w    | a7b8r | the rook would go home to a1, which is occupied
      patrol     | 7k/8/8/3n4/8/8/3R4/K7 w   | d2d5  | guards the capturer
      madrasi    | 7k/8/8/3r4/8/8/3R4/K7 w   | d2e2  | paralysed
      maximummer | 7k/8/8/3r4/8/8/8/K7 b     | d5d6  | Black has a longer move
      maximummer | r3k2r/p6p/8/8/8/8/8/1K6 b kq | e8h8 | Black has a longer move
      """)
  void aRefusalSaysWhy(String condition, String fen, String uci, String words) {
    Game game = play(condition, fen, "");
    Square from = Moves.square(uci.substring(0, 2));
    Square to = Moves.square(uci.substring(2, 4));
    Move move = uci.length() == 4 ? Move.of(from, to) : Move.of(from, to, PieceType.ROOK);
    String message = game.rules().whyIllegal(game.position(), move).orElseThrow().message();
    assertTrue(message.contains(words), message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      anticirce | 7k/8/8/8/8/8/8/K6R b        |      | false
      anticirce | 7k/8/8/8/8/8/8/1K5R b       |      | true
      anticirce | 4N3/8/8/8/8/8/1k6/K3n3 w    |      | false
      patrol    | 7k/8/8/8/8/8/8/K6R b        |      | false
      patrol    | 7k/8/8/8/8/8/8/6KR b        |      | true
      madrasi   | 7k/8/8/8/8/8/K7/r6R b       |      | false
      madrasi   | 8/8/8/3k4/8/8/4P3/K7 w      | e2e4 | true
      madrasi   | 8/8/8/3k4/5p2/8/4P3/K7 w    | e2e4 | false
      madrasi   | 8/8/8/3k4/5p2/6P1/4P3/K7 w  | e2e4 | false
      """)
  void checkIsTheConditionsOwn(String condition, String fen, String moves, boolean isCheck) {
    Game game = play(condition, fen, moves);
    assertEquals(isCheck, game.rules().isCheck(game.position()));
    assertEquals(game.position(), Fens.parse(game.rules(), Fens.format(game)));
  }

  @Test
  void aRecolouredOrRebornPieceIsNotLost() {
    Position position = Fens.parse("7k/8/8/3n4/4P3/8/8/K7 w");
    Move capture = Move.of(Square.E4, Square.D5);
    assertEquals(
        List.of(Piece.of(Color.BLACK, PieceType.KNIGHT)),
        RuleSet.standard().with(Conditions.ANDERNACH).capturedBy(position, capture));
    assertEquals(
        List.of(), RuleSet.standard().with(Conditions.CIRCE).capturedBy(position, capture));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "anticirce+andernach",
        "andernach+anticirce",
        "circe+crazyhouse",
        "crazyhouse+circe"
      })
  void aSenselessCombinationIsRefused(String names) {
    assertThrows(IllegalArgumentException.class, () -> KNOWING.variant(names));
  }

  @Test
  void homesNeedTheWholeBoard() {
    RuleSet small = RuleSet.standard().withBoardSize(BoardSize.of(6, 6));
    assertThrows(IllegalArgumentException.class, () -> small.with(Conditions.CIRCE));
    assertThrows(IllegalArgumentException.class, () -> small.with(Conditions.ANTICIRCE));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
   7k/8/8/8/8/2n5/1r6/7K b | [b2b8, b2h2]
   4k2r/7p/8/8/8/8/8/1K6 b k | [e8h8]
   r3k2r/p6p/8/8/8/8/8/1K6 b kq | [e8a8]
   4k2r/8/8/7P/8/7p/8/1K4b1 b k | [g1a7]
   """)
  void aMaximummerMeasuresInStraightLines(String fen, String moves) {
    assertEquals(
        moves,
        play("maximummer", fen, "").legalMoves().stream()
            .map(Move::toString)
            .sorted()
            .toList()
            .toString());
  }

  @Test
  void aPawnThatCanBeTakenInPassingIsParalysedOnlyByItsLike() {
    assertTrue(play("madrasi", "8/8/8/3k4/8/7r/4P3/K7 w", "e2e4").isCheck());
    RuleChange.Paralysis madrasi = (RuleChange.Paralysis) Conditions.MADRASI;
    assertEquals(
        Set.of(), madrasi.paralysed(RuleSet.standard(), Fens.parse("7k/8/8/8/4P3/7r/8/K7 b - e3")));
  }

  @Test
  void onlyUnderCheylanIsACaptureOnTheCapturersHomeForbidden() {
    Position position = Fens.parse("4k3/8/8/8/R7/8/8/n3K3 w");
    Move capture = Move.of(A4, A1);
    RuleSet cheylan = RuleSet.standard().with(Conditions.ANTICIRCE_CHEYLAN);
    assertTrue(RuleSet.standard().with(Conditions.ANTICIRCE).isLegal(position, capture));
    assertFalse(cheylan.isLegal(position, capture));
    assertEquals(Optional.of("AnticirceCheylan"), cheylan.variantName());
    assertThrows(IllegalArgumentException.class, () -> cheylan.with(Conditions.ANTICIRCE));
  }

  @Test
  void inAnticirceAPawnThatPromotesGoesToTheNewPiecesHome() {
    RuleSet rules = RuleSet.standard().with(Conditions.ANTICIRCE);
    assertTrue(rules.isLegal(Fens.parse("1n2k3/P7/8/8/8/8/1P6/4K3 w"), Move.of(A7, B8, QUEEN)));
  }

  @Test
  void aParalysedPieceDoesNotPatrol() {
    Position position = Fens.parse("k6r/8/8/2p5/8/1N5R/8/4K3 w");
    RuleSet patrol = RuleSet.standard().with(Conditions.PATROL);
    assertTrue(patrol.isLegal(position, Move.of(B3, C5)));
    assertFalse(patrol.with(Conditions.MADRASI).isLegal(position, Move.of(B3, C5)));
  }
}
