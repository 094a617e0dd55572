package dev.rookery.rules;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.Square.A1;
import static dev.rookery.core.Square.A5;
import static dev.rookery.core.Square.B4;
import static dev.rookery.core.Square.C3;
import static dev.rookery.core.Square.C5;
import static dev.rookery.core.Square.C7;
import static dev.rookery.core.Square.D1;
import static dev.rookery.core.Square.D4;
import static dev.rookery.core.Square.D6;
import static dev.rookery.core.Square.E5;
import static dev.rookery.core.Square.F3;
import static dev.rookery.core.Square.G1;
import static dev.rookery.core.Square.G4;
import static dev.rookery.core.Square.H1;
import static dev.rookery.core.Square.H8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.rookery.core.Board;
import dev.rookery.core.Game;
import dev.rookery.core.InvalidPositionException;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Part;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.rules.variants.Variants;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleSetTest {
  private static final RuleSet RULES = RuleSet.standard();

  @ParameterizedTest
  @CsvSource({"0,BBQNNRKR", "100,QBBNRNKR", "518,RNBQKBNR", "534,RNBKQBNR", "959,RKRNNQBB"})
  void chess960StartsHaveTheirUsualNumbers(int number, String rank) {
    assertEquals(
        rank.toLowerCase(Locale.ROOT) + "/pppppppp/8/8/8/8/PPPPPPPP/" + rank + " w KQkq - 0 1",
        RuleSet.chess960(number).initialPosition().toString());
  }

  @Test
  void thereAre960DifferentStarts() {
    assertEquals(
        960,
        IntStream.range(0, 960)
            .mapToObj(RuleSet::chess960)
            .map(Rules::initialPosition)
            .distinct()
            .count());
    assertThrows(IllegalArgumentException.class, () -> RuleSet.chess960(960));
    assertThrows(IllegalArgumentException.class, () -> RuleSet.chess960(-1));
  }

  @Test
  void answersQuestionsAboutAnyBoard() {
    Board board = Fens.parse("3r4/8/3p4/8/1p1R2P1/5n2/8/3r2b1").board();
    assertEquals(Set.of(D1, B4, D6), RULES.captures(board, D4));
    assertEquals(Set.of(D1, G1, F3), RULES.attackers(board, D4, BLACK));
    assertEquals(Set.of(D4), RULES.attackers(board, G4, WHITE));
    var empty = assertThrows(IllegalArgumentException.class, () -> RULES.captures(board, A1));
    assertTrue(empty.getMessage().contains("a1"), empty.getMessage());
  }

  @Test
  void findsCheckersAndPins() {
    Position position = Fens.parse("4r1k1/8/8/b7/7b/2N1B1P1/4Pn2/r3K3 w");
    assertEquals(Set.of(A1), RULES.checkers(position));
    assertEquals(List.of(Pin.of(C3, A5)), RULES.pins(position));
  }

  @ParameterizedTest
  @CsvSource({
    "8,true",
    "N7,true",
    "NN6,false",
    "Nq6,true",
    "Nr6,false",
    "Np6,false",
    "B1B5,true",
    "BB6,false",
    "1B1b4,true",
    "Bb6,false",
    "Bn6,false",
    "Bp6,false",
    "Brq5,true",
    "P7,false",
    "R7,false",
    "NB6,false",
    "qrp5,true"
  })
  void judgesEachSidesMaterial(String rank, boolean insufficient) {
    assertEquals(
        insufficient,
        RULES.hasInsufficientMaterial(Fens.parse("6k1/8/8/8/" + rank + "/8/8/6K1"), WHITE));
  }

  @Test
  void knowsItsVariantsByName() {
    assertEquals(Optional.of(RULES), RULES.variant("From Position"));
    assertEquals(Optional.of(RuleSet.chess960()), RULES.variant("Fischer-Random"));
    assertEquals(Optional.of(RULES), RuleSet.chess960(0).variant("Standard"));
    assertEquals(Optional.empty(), RULES.variant("Atomic"));
    assertEquals(Optional.empty(), RULES.pieceType('['));
  }

  @Test
  void mayStartFromAnyValidPosition() {
    Position manyPawns = Fens.parse("1nnnk3/pppppppp/pppppppp/8/8/8/8/4K3");
    assertEquals(manyPawns, Game.of(RULES.withInitialPosition(manyPawns)).position());
    assertThrows(
        InvalidPositionException.class,
        () -> RULES.withInitialPosition(Position.builder().build()));
  }

  @Test
  void aMoveListIsAnUnmodifiableList() {
    List<Move> moves = RULES.legalMoves(RULES.initialPosition());
    assertThrows(IndexOutOfBoundsException.class, () -> moves.get(20));
    assertThrows(UnsupportedOperationException.class, () -> moves.set(0, Move.PASS));
  }

  @ParameterizedTest
  @CsvSource({"4k3/2p5/8/KP5r/8/8/8/8 b,", "4k3/2p5/8/KP6/8/8/8/8 b,C6", "4k3/2p5/8/K7/8/8/8/8 b,"})
  void aDoubleStepLeavesAnEnPassantSquareOnlyIfItCanBeUsed(String fen, Square square) {
    assertEquals(
        Optional.ofNullable(square), RULES.play(Fens.parse(fen), Move.of(C7, C5)).enPassant());
  }

  @Test
  void addedPiecesLiftTheLimitsOfStandardPlay() {
    RuleSet rules = RULES.with(PieceType.of('A', "amazon"), Catalog.AMAZON);
    assertEquals(List.of(), rules.validate(Fens.parse("4k3/8/8/8/8/P7/PPPPPPPP/RNBQKBNR")));
    assertNotEquals(RULES.hashCode(), rules.hashCode());
  }

  @Test
  void repetitionsAreFoundFarBackInALongGame() {
    Random random = new Random(1);
    Game game = Game.of(RuleSet.standard(), Fens.parse("7k/8/8/8/8/8/8/K7 w"));
    Game twin = game;
    Multiset<Object> seen =
        HashMultiset.create(List.of(game.rules().repetitionKey(game.position())));
    while (game.plies() < 3000) {
      Move move = game.legalMoves().get(random.nextInt(game.legalMoves().size()));
      game = game.play(move);
      twin = twin.play(move);
      int times = seen.add(game.rules().repetitionKey(game.position()), 1) + 1;
      assertTrue(game.isRepeated(times) && !game.isRepeated(times + 1));
      assertEquals(game, twin);
    }
  }

  @Test
  void rulesAreCustomIfTheirNameDoesNotRebuildThem() {
    RuleSet atomic = RuleSet.standard().with(Variants.ATOMIC);
    RuleSet added = atomic.with(PieceType.of('A', "added"), MovePattern.KING);
    RuleSet custom = atomic.with(KNIGHT, Catalog.CAMEL);
    List<RuleSet> all =
        List.of(atomic, added, custom, custom.withName("Mine"), added.withName("Mine"));
    assertEquals(
        List.of(false, false, true, false, false), Lists.transform(all, RuleSet::isCustom));
    assertEquals(
        List.of(false, true, false, false, false), Lists.transform(all, RuleSet::hasAddedPieces));
    assertEquals(Optional.of(custom), custom.variant("Atomic + custom"));
    assertEquals(Optional.empty(), atomic.variant("Atomic + custom"));
  }

  @Test
  void aChosenNumberOfRepetitionsEndsTheGame() {
    Game game = Game.of(RuleSet.standard().withRepetitionRule(0, 2));
    for (String move : List.of("Nf3", "Nf6", "Ng1", "Ng8")) {
      game = game.play(Moves.parse(game, move));
    }
    assertEquals(Optional.of(Outcome.draw("repetition")), game.outcome());
    assertEquals(Set.of(), game.claims());
    assertThrows(IllegalArgumentException.class, () -> RuleSet.standard().withMoveRule(-1, 0));
  }

  @Test
  void tacticalMovesAreListed() {
    Position position = Fens.parse("k7/8/1K6/3pP3/8/8/8/7R w - d6");
    assertEquals(List.of(Move.of(H1, H8)), RuleSet.standard().winningMoves(position));
    assertEquals(List.of(Move.of(E5, D6)), RuleSet.standard().legalCaptures(position));
    assertTrue(RuleSet.standard().hasLegalEnPassant(position));
    assertFalse(
        RuleSet.standard().hasLegalEnPassant(position.withBoard(position.board().without(E5))));
  }

  @Test
  void twoPartsMayNotShareAName() {
    record Having(Set<Part<?>> parts) implements RuleChange {}
    RuleSet rules = RuleSet.standard().with(new Having(Set.of(Part.counter("score", 0))));
    assertThrows(
        IllegalArgumentException.class,
        () -> rules.with(new Having(Set.of(Part.squares("score")))));
  }

  @Test
  void onlyNamedRulesCanBeRegistered() {
    assertThrows(
        IllegalArgumentException.class, () -> RuleSet.standard().knowing(RuleSet.standard()));
  }
}
