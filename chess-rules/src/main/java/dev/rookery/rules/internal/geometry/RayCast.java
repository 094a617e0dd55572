package dev.rookery.rules.internal.geometry;

import dev.rookery.core.Board;
import dev.rookery.core.Direction;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import java.util.Optional;

/** The definition of movement. Every lookup table is filled from these few lines. */
public final class RayCast {
  /** No ray on any board has more steps than this. */
  public static final int UNLIMITED = 11;

  private RayCast() {}

  /** Returns the squares seen from {@code from}, up to and including the first occupied one. */
  public static SquareSet ride(Square from, Direction direction, int steps, Board board) {
    Optional<Square> next = from.step(direction, board.size());
    if (steps == 0 || next.isEmpty()) {
      return SquareSet.of();
    }
    Square square = next.get();
    SquareSet beyond =
        board.occupied().contains(square)
            ? SquareSet.of()
            : ride(square, direction, steps - 1, board);
    return beyond.with(square);
  }

  /** Returns what a ride sees when it starts from the first piece in its way: the hurdle. */
  public static SquareSet hop(Square from, Direction direction, int steps, Board board) {
    SquareSet hurdle = ride(from, direction, UNLIMITED, board).intersection(board.occupied());
    return hurdle.isEmpty() ? SquareSet.of() : ride(hurdle.first(), direction, steps, board);
  }

  /** Returns where a leap lands, unless a piece stands on its way: straight, and then diagonal. */
  public static SquareSet lameLeap(Square from, Direction leap, Board board) {
    SquareSet landing = ride(from, leap, 1, board);
    return landing.isEmpty() || legs(from, landing.first()).intersection(board.occupied()).isEmpty()
        ? landing
        : SquareSet.of();
  }

  /** Returns the squares that a lame leap passes over. */
  static SquareSet legs(Square from, Square to) {
    int files = to.file() - from.file();
    int ranks = to.rank() - from.rank();
    Square next =
        Square.of(
            from.file() + (Math.abs(files) >= Math.abs(ranks) ? Integer.signum(files) : 0),
            from.rank() + (Math.abs(ranks) >= Math.abs(files) ? Integer.signum(ranks) : 0));
    return next == to ? SquareSet.of() : legs(next, to).with(next);
  }
}
