package dev.rookery.rules.internal.definition;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Position;
import dev.rookery.rules.internal.ResolvedMove;
import dev.rookery.rules.internal.setup.Stages;

/** A possible move is safe if the mover loses no royal piece and is not left in check. */
record Safety(Stages stages, Pieces pieces, Checks checks, Transition transition) {
  boolean isSafe(ResolvedMove move) {
    Position moved = transition.afterMove(move);
    Position affected = transition.afterEffects(move, moved);
    return !losesRoyal(move.before(), moved.board(), affected.board())
        && checks.checkers(forCheckTest(move, affected), move.before().turn()).isEmpty();
  }

  /** Returns whether the placement of a move that is safe without it leaves that move safe. */
  boolean isPlacementSafe(ResolvedMove move) {
    Color side = move.before().turn();
    return move.move().placement().isEmpty()
        || stages.rules.royalTypes(side).isEmpty()
        || checks.checkers(transition.after(move), side).isEmpty();
  }

  /** A promotion that gives or takes away a royal role does not count as a loss. */
  boolean losesRoyal(Position before, Board moved, Board affected) {
    Color side = before.turn();
    int expected =
        Math.min(pieces.royals(before.board(), side).size(), pieces.royals(moved, side).size());
    return !pieces.keepsEnoughRoyals(side, expected, pieces.royals(affected, side).size());
  }

  /**
   * Returns the position in which to test for check. Stages that can waive a check may read parts,
   * so they must see the result of the tallies. Otherwise the tallies do not run on an unsafe move.
   */
  Position forCheckTest(ResolvedMove move, Position affected) {
    Board board = affected.board();
    Color side = move.before().turn();
    boolean asksStages =
        stages.mayWaiveChecks
            && (stages.hasVictims()
                || pieces.royals(board, side).stream()
                    .anyMatch(royal -> !pieces.attackers(board, royal, side.opposite()).isEmpty()));
    return asksStages ? stages.afterTallies(move, affected) : affected;
  }
}
