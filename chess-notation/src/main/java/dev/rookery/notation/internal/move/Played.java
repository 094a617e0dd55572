package dev.rookery.notation.internal.move;

import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;

/** A move, or a pass, and the position that it leads to. */
public record Played(Move move, Position position) {
  /**
   * Plays a move, or passes for {@link Move#PASS}.
   *
   * @throws dev.rookery.core.IllegalMoveException if the rules allow neither
   */
  public static Played of(Rules rules, Position before, Move move) {
    return new Played(move, move.isPass() ? rules.pass(before) : rules.play(before, move));
  }
}
