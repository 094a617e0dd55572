package dev.rookery.rules;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;

/**
 * How one kind of piece moves, before any question of check.
 *
 * <p>{@link MovePattern} covers most pieces. An implementation of your own may look at anything on
 * the board, but must keep no state, since it is called from many threads. A rule set drops the
 * impossible from its answers: moves to occupied squares, and an attack on the piece's own square.
 */
public interface Movement {
  /** Returns the empty squares that a piece of {@code side} on {@code from} may go to. */
  SquareSet moves(Board board, Square from, Color side);

  /**
   * Returns the squares where that piece would capture if an enemy stood there. This includes empty
   * squares, and those of the friends it defends.
   */
  SquareSet attacks(Board board, Square from, Color side);
}
