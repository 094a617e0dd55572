package dev.rookery.rules;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;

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

  /**
   * Returns whether the piece moves alike on a board that is turned or mirrored in this way. By
   * default it claims all eight symmetries, as a rook or a knight can. A piece that has a
   * direction, such as one that only goes forward, must override this method.
   *
   * <p>The law kit tests the claim, and {@link RuleSet#keeps} passes it on.
   */
  default boolean keeps(Symmetry symmetry) {
    return true;
  }

  /**
   * Marks a movement in which Black's moves are not White's turned by 180 degrees. A rule set that
   * has such a movement does not claim that the sides are alike.
   */
  interface ColorDependent extends Movement {}

  /**
   * Marks a movement in which putting an enemy on a square can change whether that square is
   * attacked. An example is a piece that borrows the moves of the friends that defend it, since the
   * enemy may block or replace a defender.
   */
  interface TargetDependent extends Movement {}

  /** Marks a movement that may leave the board at one edge and come back at the opposite edge. */
  interface WrapsAround extends Movement {}
}
