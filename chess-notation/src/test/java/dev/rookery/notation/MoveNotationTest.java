package dev.rookery.notation;

import static dev.rookery.core.Square.A1;
import static dev.rookery.core.Square.D1;
import static dev.rookery.core.Square.H1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import dev.rookery.core.Game;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Square;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.RandomGames;
import dev.rookery.rules.RuleSet;
import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveNotationTest {
  private static final Game GAME =
      Game.of(RuleSet.standard(), Fen.parse("r3k3/1P6/8/3pP3/8/2p5/1P1B4/RN2K2R w KQq d6 0 9"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      O-O      | 0-0;o-o;OO;O–O+;e1g1;e1h1;Ke1-g1;E1G1
      Ra2      | a1a2;Ra1-a2
      exd6     | ed6;exd6 e.p.;exd6ep;e5:d6;e5d6;xd6;exd6e.p.+;Pxd6
      b8=Q+    | b8Q;b8=q;b8(Q);b8/Q;b7b8q;b8=♕;B8=Q
      bxa8=B   | ba8B;b7a8b;bxa8=b#
      Nxc3     | Nc3;♘c3;♞xc3;nc3;Nb1-c3;Nbc3;N1c3;b1c3;Nxc3??
      bxc3     | bc3;b2xc3
      Bxc3     | Bc3;Bdxc3
      Rh7      | Rxh7;Rh1h7+
      e6       | e5-e6;Pe6;E6;-e6
      """)
  void readsWhatPeopleType(String san, String texts) {
    for (String text : Splitter.on(';').split(texts)) {
      assertEquals(san, San.format(GAME, San.parse(GAME, " " + text + "\n")), text);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Nf9", "e", "Xe4", "b8=X", "O-O-O-O", "e2e4e5", "1. e4"})
  void malformedTextIsANotationError(String text) {
    var error = assertThrows(NotationException.class, () -> San.parse(GAME, text));
    assertEquals(text, error.found());
  }

  @ParameterizedTest
  @CsvSource({
    "d6,no white pawn can move to d6",
    "Qd4,no white queen can move to d4",
    "Kh1,no white king can move to h1",
    "Rb4,no white rook can move to b4",
    "Rd1,blocked by the knight on b1",
    "Re1,king on e1",
    "a4a5,no piece on a4",
    "--,pass"
  })
  void illegalMovesGetTheMostTellingReason(String text, String keyWords) {
    var error = assertThrows(IllegalMoveException.class, () -> San.parse(GAME, text));
    assertTrue(error.getMessage().contains(keyWords), error.getMessage());
  }

  @ParameterizedTest
  @ValueSource(strings = {"O-O", "e8g8"})
  void castlingNeedsTheRight(String text) {
    var error = assertThrows(IllegalMoveException.class, () -> San.parse(GAME.pass(), text));
    assertEquals(Reason.NO_CASTLING_RIGHT, error.violation().reason());
  }

  @Test
  void anAmbiguousMoveNamesItsCandidates() {
    Game game = Game.of(RuleSet.standard(), Fen.parse("6k1/8/8/8/8/8/6K1/R6R"));
    assertEquals(
        List.of(Move.of(A1, D1), Move.of(H1, D1)),
        assertThrows(AmbiguousMoveException.class, () -> San.parse(game, "Rd1")).candidates());
  }

  @Test
  void uciIsStrictAndKnowsChess960() {
    assertThrows(NotationException.class, () -> Uci.parse(GAME, "Nc3"));
    Game game = Game.of(RuleSet.chess960(), GAME.position());
    assertEquals("e1h1", Uci.format(game, Uci.parse(game, "E1H1")));
    assertThrows(IllegalMoveException.class, () -> Uci.parse(game, "e1g1"));
    assertEquals("0000", Uci.format(game, Move.PASS));
    assertEquals("--", San.format(game, Move.PASS));
  }

  @ParameterizedTest
  @ValueSource(strings = {"0-0-0!?", "OOO", "e8c8", "e8a8"})
  void readsLongCastling(String text) {
    Game game = Game.of(RuleSet.standard(), Fen.parse("r3k3/8/8/8/8/8/8/4K3 b q"));
    assertEquals("O-O-O", San.format(game, San.parse(game, text)));
  }

  @Property(tries = 120)
  void notationReadsBack(@ForAll Game game) {
    assertEquals(Fen.format(game), Fen.format(Fen.parse(Fen.format(game))));
    for (Move move : game.legalMoves()) {
      assertEquals(move, San.parse(game, San.format(game, move)));
      assertEquals(move, Uci.parse(game, Uci.format(game, move)));
    }
  }

  @Property(tries = 60)
  void theMovesOfAnyAddedPieceReadBack(@ForAll MovePattern pattern, @ForAll long seed) {
    PieceType added = PieceType.of('X', "added");
    RuleSet rules = RuleSet.standard().with(added, pattern).promotingTo(added);
    Position start = Fen.parse(rules, "rxbqkbxr/pppppppp/8/8/8/8/PPPPPPPP/RXBQKBXR w KQkq - 0 1");
    Assume.that(rules.validate(start).isEmpty());
    for (Position position :
        RandomGames.play(rules.withInitialPosition(start), seed, 40).positions()) {
      assertEquals(position, Fen.parse(rules, Fen.format(position)));
      for (Move move : rules.legalMoves(position)) {
        assertEquals(move, San.parse(rules, position, San.format(rules, position, move)));
        assertEquals(move, Uci.parse(rules, position, Uci.format(rules, position, move)));
      }
    }
  }

  @Test
  void aPromotionToAnAddedPieceHasItsLetter() {
    PieceType added = PieceType.of('X', "added");
    RuleSet rules = RuleSet.standard().with(added, Catalog.ARCHBISHOP).promotingTo(added);
    assertEquals(
        "a8=X",
        San.format(rules, Fen.parse("8/P7/8/8/8/8/8/k1K5"), Move.of(Square.A7, Square.A8, added)));
  }
}
