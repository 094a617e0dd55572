package dev.rookery.rules.internal.definition;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.rules.internal.setup.Stages;

/** A possible move is safe if the mover loses no royal piece and is not left in check. */
record Safety(Stages stages, Pieces pieces, Checks checks, Transition transition) {
  boolean isSafe(Position position, Move move) {
    Position moved = transition.afterMove(position, move);
    Position affected = transition.afterEffects(position, move, moved);
    return !losesRoyal(position, moved.board(), affected.board())
        && checks.checkers(forCheckTest(position, move, affected), position.turn()).isEmpty();
  }

  /** Returns whether the placement of a move that is safe without it leaves that move safe. */
  boolean isPlacementSafe(Position position, Move move) {
    return move.placement().isEmpty()
        || stages.rules.royalTypes(position.turn()).isEmpty()
        || checks.checkers(transition.after(position, move), position.turn()).isEmpty();
  }

  /** A promotion that gives or takes away a royal role does not count as a loss. */
  boolean losesRoyal(Position before, Board moved, Board affected) {
    Color side = before.turn();
    int expected =
        Math.min(pieces.royals(before.board(), side).size(), pieces.royals(moved, side).size());
    return pieces.royals(affected, side).size() < expected;
  }

  /**
   * Returns the position in which to test for check. Stages that can waive a check may read parts,
   * so they must see the result of the tallies. Otherwise the tallies do not run on an unsafe move.
   */
  Position forCheckTest(Position position, Move move, Position affected) {
    Board board = affected.board();
    Color side = position.turn();
    boolean asksStages =
        stages.mayWaiveChecks
            && pieces.royals(board, side).stream()
                .anyMatch(royal -> !pieces.attackers(board, royal, side.opposite()).isEmpty());
    return asksStages ? transition.afterTallies(position, move, affected) : affected;
  }
}
