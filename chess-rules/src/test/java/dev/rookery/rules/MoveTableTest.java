package dev.rookery.rules;

import static dev.rookery.core.Color.WHITE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MoveTableTest {
  private static final PieceType ADDED = PieceType.of('A', "added");
  private static final Piece PIECE = Piece.of(WHITE, ADDED);

  @ParameterizedTest
  @ValueSource(strings = {"Q", "mRcpR", "nN", "fmWfcF"})
  void aTableHasTheMovesAndAttacksOfTheRules(String betza) {
    RuleSet rules =
        RuleSet.standard().withBoardSize(BoardSize.of(6, 7)).with(ADDED, Betza.parse(betza));
    MoveTable table = rules.moveTable(PIECE).orElseThrow();
    Board others = Fens.parse(rules, "6/1p2p1/6/2P3/4p1/1P4/6 w").board();
    for (Square from : rules.standingSquares(PIECE)) {
      Board board = others.with(from, PIECE);
      assertEquals(rules.moves(board, from).bits(), table.moves(from.index(), board.bits()));
      assertEquals(rules.attacks(board, from).bits(), table.attacks(from.index(), board.bits()));
      for (Square to : rules.moves(board, from)) {
        assertTrue(SquareSet.ofBits(table.origins(to.index())).contains(from));
      }
    }
  }

  @Test
  void onlyAPatternOfTheRulesHasATable() {
    RuleSet rules =
        RuleSet.standard().with(ADDED, new RandomRules.ByColor(MovePattern.ROOK, MovePattern.KING));
    assertEquals(Optional.empty(), rules.moveTable(PIECE));
    assertThrows(IllegalArgumentException.class, () -> RuleSet.standard().moveTable(PIECE));
  }
}
