package dev.rookery.rules.laws;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Rules;
import dev.rookery.notation.Fen;
import dev.rookery.notation.San;
import dev.rookery.notation.Uci;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.Movement;
import dev.rookery.rules.RuleSet;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Group;
import net.jqwik.api.Property;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

@SuppressWarnings("ClassCanBeStatic") // jqwik finds groups only among inner classes.
class OurPiecesTest {
  @TestFactory
  Stream<DynamicTest> everyPieceKeepsTheLaws() {
    Stream<Movement> standard = PieceType.STANDARD.stream().map(RuleSet.standard()::movement);
    return Stream.concat(standard, Catalog.all().values().stream())
        .distinct()
        .map(
            movement ->
                dynamicTest(
                    movement.toString(),
                    () -> {
                      MovementReport report = MovementReport.of(movement);
                      assertEquals(Map.of(), report.failures());
                      assertEquals(((MovePattern) movement).symmetries(), report.symmetries());
                    }));
  }

  @Test
  void longLeapsAreNotWraps() {
    assertEquals(
        Map.of(), MovementReport.of(MovePattern.leap(1, 6).or(MovePattern.ride(1, 3))).failures());
  }

  @Group
  class Pawn implements MovementLaws {
    @Override
    public Movement movement() {
      return MovePattern.PAWN;
    }
  }

  @Group
  class StandardChess implements RulesLaws {
    @Override
    public Rules rules() {
      return RuleSet.standard();
    }

    @Property(tries = 200)
    void notationReadsBack(@ForAll("games") Game game) {
      assertEquals(Fen.format(game), Fen.format(Fen.parse(Fen.format(game))));
      for (Move move : game.legalMoves()) {
        assertEquals(move, San.parse(game, San.format(game, move)));
        assertEquals(move, Uci.parse(game, Uci.format(game, move)));
        assertEquals(game, game.play(move).undo());
      }
    }
  }

  @Group
  class Chess960 implements RulesLaws {
    @Override
    public Rules rules() {
      return RuleSet.chess960(100);
    }
  }

  @Group
  class FairyChess implements RulesLaws {
    @Override
    public Rules rules() {
      return ChessArbitrariesTest.FAIRY;
    }
  }
}
