package dev.rookery.core;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;
import static dev.rookery.core.Square.A1;
import static dev.rookery.core.Square.A2;
import static dev.rookery.core.Square.A3;
import static dev.rookery.core.Square.A4;
import static dev.rookery.core.Square.B2;
import static dev.rookery.core.Square.B3;
import static dev.rookery.core.Square.D4;
import static dev.rookery.core.Square.D5;
import static dev.rookery.core.Square.H7;
import static dev.rookery.core.Square.H8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.testing.EqualsTester;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class GameTest {

  private static final Board BOARD =
      Board.of(Map.of(A1, Piece.of(WHITE, PAWN), H8, Piece.of(BLACK, ROOK)));
  private static final Rules RULES = new Anywhere(Position.of(BOARD, WHITE));
  private static final Game START = Game.of(RULES);

  private static Game shuffle(Game game, int times) {
    for (int i = 0; i < times; i++) {
      game =
          game.play(Move.of(A1, A2))
              .play(Move.of(H8, H7))
              .play(Move.of(A2, A1))
              .play(Move.of(H7, H8));
    }
    return game;
  }

  @Test
  void remembersItsHistory() {
    Game first = START.play(Move.of(A1, A2));
    Game game = first.pass().play(Move.of(A2, H8));
    assertEquals(List.of(Move.of(A1, A2), Move.PASS, Move.of(A2, H8)), game.moves());
    assertEquals(
        List.of(START.position(), first.position(), first.pass().position(), game.position()),
        game.positions());
    assertEquals(List.of(Piece.of(BLACK, ROOK)), game.captured());
    assertEquals(
        List.of(3, START.position(), RULES), List.of(game.plies(), game.start(), game.rules()));
    assertEquals(Optional.of(Outcome.STALEMATE), game.outcome());
    assertSame(first, game.undo().undo());
    assertEquals(63, START.legalMoves().size());
    assertEquals(START.position() + " [a1a2]", first.toString());
    assertThrows(IllegalStateException.class, START::undo);
    assertEquals(
        Reason.PASS, assertThrows(IllegalMoveException.class, game::pass).violation().reason());
    assertEquals(
        Reason.NO_PIECE,
        assertThrows(IllegalMoveException.class, () -> START.play(Move.PASS)).violation().reason());
  }

  @Test
  void isEqualByRulesStartAndMoves() {
    Position other = Position.of(BOARD, BLACK);
    new EqualsTester()
        .addEqualityGroup(START, START.pass().undo(), Game.of(RULES))
        .addEqualityGroup(shuffle(START, 1), shuffle(START, 1))
        .addEqualityGroup(Game.of(RULES, other))
        .addEqualityGroup(Game.of(new Anywhere(other), START.position()))
        .testEquals();
    assertNotEquals(START.hashCode(), START.pass().hashCode());
  }

  @Test
  void repetitionIsAClaimAndThenAnOutcome() {
    assertEquals(Set.of(), shuffle(START, 1).claims());
    assertEquals(Set.of(Claim.THREEFOLD_REPETITION), shuffle(START, 2).claims());
    assertEquals(Optional.empty(), shuffle(START, 3).outcome());
    assertEquals(Optional.of(Outcome.FIVEFOLD_REPETITION), shuffle(START, 4).outcome());
    assertFalse(START.pass().isRepeated(2));
  }

  @Test
  void onlyAUsableEnPassantSquareMakesAPositionDifferent() {
    assertTrue(shuffle(Game.of(RULES, START.position().withEnPassant(A3)), 1).isRepeated(2));
    assertFalse(shuffle(Game.of(RULES, START.position().withEnPassant(B3)), 1).isRepeated(2));
    assertTrue(
        shuffle(
                Game.of(
                    RULES,
                    START
                        .position()
                        .withEnPassant(B3)
                        .withBoard(BOARD.with(B3, Piece.of(WHITE, ROOK)))),
                1)
            .isRepeated(2));
  }

  @Test
  void fiftyMovesAreAClaimWhileAMoveIsLeft() {
    Game game = Game.of(RULES, START.position().toBuilder().halfmoveClock(99).build());
    assertEquals(Set.of(), game.claims());
    assertEquals(Set.of(Claim.FIFTY_MOVES), game.pass().claims());
    assertEquals(Set.of(), game.play(Move.of(A1, H8)).claims());
  }

  @Test
  @Tag("slow")
  void aVeryLongGameNeedsNoDeepStack() {
    Game game = START;
    for (int ply = 0; ply < 100_000; ply++) {
      game = game.pass();
    }
    assertEquals(game, game.undo().pass());
  }

  @Test
  void cannotPassInCheckOrStartFromAnInvalidPosition() {
    Game checked = Game.of(RULES, Position.of(BOARD.with(D4, Piece.of(BLACK, QUEEN)), WHITE));
    assertEquals(List.of(true, false), List.of(checked.isCheck(), START.isCheck()));
    assertEquals(
        List.of(D4), assertThrows(IllegalMoveException.class, checked::pass).violation().squares());
    Board kings = BOARD.with(D4, Piece.of(BLACK, KING)).with(D5, Piece.of(BLACK, KING));
    var error =
        assertThrows(
            InvalidPositionException.class, () -> Game.of(RULES, Position.of(kings, WHITE)));
    assertEquals("invalid position: king on d4; king on d5", error.getMessage());
    assertEquals(2, error.violations().size());
  }

  /** Under these rules the clock never resets, so all of a long game may repeat. */
  @Property(tries = 20, seed = "1")
  void aLongGameCountsRepetitionsAsAPlainWalkDoes(@ForAll long seed) {
    Random random = new Random(seed);
    Game game = START;
    Multiset<Object> seen = HashMultiset.create(List.of(RULES.repetitionKey(game.position())));
    for (int ply = 0; ply < 700; ply++) {
      Square from = game.position().board().squares(game.position().turn()).first();
      game =
          game.play(
              Move.of(from, Square.of((from.file() + 1 + random.nextInt(7)) % 8, from.rank())));
      int times = seen.add(RULES.repetitionKey(game.position()), 1) + 1;
      assertTrue(game.isRepeated(times));
      assertFalse(game.isRepeated(times + 1));
    }
  }

  @Test
  void gamesDifferEvenIfTheHashesOfTheirMovesCollide() {
    // The second move's hash is lower by 31, which cancels the first move's being higher by 1.
    assertNotEquals(
        START.play(Move.of(A1, A2)).play(Move.of(H8, H7)),
        START.play(Move.of(A1, B2)).play(Move.of(H8, A4)));
  }
}
