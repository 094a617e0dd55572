package dev.rookery.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rookery.core.Move;
import dev.rookery.core.Position;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class OrdinaryMovesTest {
  private static final Referee REFEREE = RuleSet.standard().referee();

  @Property(tries = 300)
  void judgingByMasksEqualsPlayThenLook(@ForAll Position position) {
    for (int from = 0; from < 64; from++) {
      for (int to = 0; to < 64; to++) {
        if (OrdinaryMoves.isOrdinary(position, from, to)) {
          assertEquals(
              REFEREE.tryMove(position, from, to, null) != null,
              OrdinaryMoves.isLegal(position.board(), position.turn(), from, to));
        }
      }
    }
  }

  @Test
  void everyFirstMoveIsOrdinary() {
    Position start = RuleSet.standard().initialPosition();
    for (Move move : RuleSet.standard().legalMoves(start)) {
      assertTrue(OrdinaryMoves.isOrdinary(start, move.from().index(), move.to().index()));
    }
  }
}
