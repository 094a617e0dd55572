package dev.rookery.notation.internal.move;

import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;

/** A move, or a pass, and the position that it leads to. */
public record PlayedMove(Move move, Position position) {
  /**
   * Plays a move, or passes for {@link Move#PASS}.
   *
   * @throws dev.rookery.core.IllegalMoveException if the rules allow neither
   */
  public static PlayedMove of(Rules rules, Position before, Move move) {
    return new PlayedMove(move, move.isPass() ? rules.pass(before) : rules.play(before, move));
  }
}
