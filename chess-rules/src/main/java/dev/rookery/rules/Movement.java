package dev.rookery.rules;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;

/**
 * How one kind of piece moves, ignoring check.
 *
 * <p>{@link MovePattern} covers most pieces. Your own implementation may inspect the whole board,
 * but must be stateless, because it is called from many threads. To stay on a board of any size,
 * walk with {@code from.step(direction, board.size())}. A rule set discards impossible results:
 * moves to occupied squares, and an attack on the piece's own square.
 *
 * <pre>{@code
 * Movement leftward = (board, from, side) -> from.step(Direction.WEST, board.size())
 *     .map(SquareSet::of).orElse(SquareSet.of());
 * leftward.attacks(Board.empty(), Square.D4, Color.WHITE); // => [c4]
 * }</pre>
 */
public interface Movement {

  /**
   * Returns the squares where a piece of {@code side} on {@code from} would capture if an enemy
   * stood there. This includes empty squares, and those of the friendly pieces that it defends.
   */
  SquareSet attacks(Board board, Square from, Color side);

  /** Returns the empty squares that the piece may go to: by default, those that it attacks. */
  default SquareSet moves(Board board, Square from, Color side) {
    return attacks(board, from, side).difference(board.occupied());
  }

  /**
   * Returns whether this movement is unchanged by the given symmetry. The default is true for all
   * eight symmetries, which is right for a rook or a knight. A directional piece, such as one that
   * only moves forward, must override this method.
   *
   * <p>The law kit tests this claim. No move, solution or endgame table depends on it.
   */
  default boolean keeps(Symmetry symmetry) {
    return true;
  }

  /**
   * Marks a movement in which Black's moves are not White's rotated by 180 degrees. A rule set with
   * such a movement does not claim any symmetry that swaps the colours.
   */
  interface ColorDependent extends Movement {}

  /**
   * Marks a movement in which putting an enemy on a square can change whether that square is
   * attacked. An example is a piece that borrows the moves of the friendly pieces that defend it,
   * since the enemy may block or replace a defender.
   */
  interface TargetDependent extends Movement {}

  /** Marks a movement that may leave the board at one edge and come back at the opposite edge. */
  interface WrapsAround extends Movement {}
}
