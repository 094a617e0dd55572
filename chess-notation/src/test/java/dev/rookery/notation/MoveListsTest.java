package dev.rookery.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rookery.core.Game;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import dev.rookery.notation.pgn.PgnResult;
import dev.rookery.rules.RandomGames;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Variants;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveListsTest {
  private static final Game START = Game.of(RuleSet.standard());

  private static Game at(RuleSet rules, String fen) {
    return Game.of(rules, Fen.parse(rules, fen));
  }

  @Property(tries = 40)
  void whatIsWrittenPlaysBack(@ForAll long seed) {
    RuleSet rules =
        RuleSet.standard().with(Variants.all().get(Math.floorMod(seed, Variants.all().size())));
    Game game = RandomGames.play(rules, seed, 40);
    Game start = Game.of(rules, game.start());
    assertEquals(game.position(), San.play(start, San.formatMoves(game)).position());
    assertEquals(game.position(), Uci.play(start, Uci.formatMoves(game)).position());
  }

  @ParameterizedTest
  @ValueSource(strings = {"1. e4 d5 2. Nf3", "1.e4 1...d5\n2.Nf3 *", " e4, d5, Nf3! "})
  void moveNumbersAreOptional(String text) {
    Game game = San.play(START, text);
    assertEquals("1. e4 d5 2. Nf3", San.formatMoves(game));
    assertEquals("e2e4 d7d5 g1f3", Uci.formatMoves(game));
  }

  @Test
  void aGameThatBlackStartsIsNumberedFromItsPosition() {
    assertEquals(
        "7... Kd7 8. O-O",
        San.formatMoves(
            Uci.play(at(RuleSet.standard(), "4k3/8/8/8/8/8/8/4K2R b K - 0 7"), "e8d7 e1g1")));
    assertEquals("", San.formatMoves(San.play(START, "")));
  }

  @Test
  void anErrorSaysWhichMoveAndWhere() {
    String illegal =
        assertThrows(IllegalMoveException.class, () -> San.play(START, "1. e4 e5\n2. Ke3"))
            .getMessage();
    assertTrue(illegal.startsWith("line 2, column 4: move 3, Ke3, is illegal"), illegal);
    NotationException malformed =
        assertThrows(NotationException.class, () -> Uci.play(START, "e2e4 e7"));
    assertEquals(6, malformed.column());
    assertTrue(malformed.getMessage().contains("move 2"), malformed.getMessage());
    assertEquals(
        2,
        assertThrows(AmbiguousMoveException.class, () -> San.play(START, "Nf3 e6 d3 e5 Nd2"))
            .candidates()
            .size());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"E1|G1|[e1h1]", "E1|H1|[e1h1]", "E1|F1|[e1f1]", "E1|E3|[]", "E1|E1|[]"})
  void aDragIsItsMove(Square from, Square to, String moves) {
    assertEquals(
        moves, Uci.moves(at(RuleSet.standard(), "4k3/8/8/8/8/8/8/4K2R w K"), from, to).toString());
  }

  @Test
  void aDragMayLeaveAChoice() {
    assertEquals(
        4,
        Uci.moves(at(RuleSet.standard(), "4k3/P7/8/8/8/8/8/4K3 w"), Square.A7, Square.A8).size());
    assertEquals(
        32,
        Uci.moves(Game.of(RuleSet.standard().with(Variants.DUCK)), Square.E2, Square.E4).size());
  }

  @Test
  void aPawnIsNotDroppedOnTheEndRanks() {
    Game game = at(RuleSet.standard().with(Variants.CRAZYHOUSE), "4k3/8/8/8/8/8/8/4K3[PNq] w");
    assertEquals(
        List.of(48, 62, 0),
        Stream.of(PieceType.PAWN, PieceType.KNIGHT, PieceType.QUEEN)
            .map(type -> game.dropSquares(type).size())
            .toList());
  }

  @Test
  void aGameHasTheResultThatPgnWrites() {
    assertEquals("0-1", PgnResult.of(San.play(START, "f3 e5 g4 Qh4")).toString());
    assertEquals(
        "1/2-1/2", PgnResult.of(at(RuleSet.standard(), "k7/2Q5/8/8/8/8/8/4K3 b")).toString());
    assertEquals("*", PgnResult.of(START).toString());
  }

  @Test
  void aDiagramShowsCastlingAsTheKingsSteps() {
    assertEquals(
        Optional.of(Move.of(Square.E1, Square.G1)),
        Diagram.of(San.play(at(RuleSet.standard(), "4k3/8/8/8/8/8/8/4K2R w K"), "O-O")).lastMove());
  }
}
