package dev.rookery.rules;

import dev.rookery.core.Direction;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import java.util.Optional;

/** The definition of movement. Every lookup table is filled from these few lines. */
final class RayCast {
  /** No ray on the board has more steps than this. */
  static final int UNLIMITED = 7;

  private RayCast() {}

  /** Returns the squares seen from {@code from}, up to and including the first occupied one. */
  static SquareSet ride(Square from, Direction direction, int steps, SquareSet occupied) {
    Optional<Square> next = from.step(direction);
    if (steps == 0 || next.isEmpty()) {
      return SquareSet.of();
    }
    Square square = next.get();
    SquareSet beyond =
        occupied.contains(square) ? SquareSet.of() : ride(square, direction, steps - 1, occupied);
    return beyond.with(square);
  }

  /** Returns what a ride sees when it starts from the first piece in its way: the hurdle. */
  static SquareSet hop(Square from, Direction direction, int steps, SquareSet occupied) {
    SquareSet hurdle = ride(from, direction, UNLIMITED, occupied).intersection(occupied);
    return hurdle.isEmpty() ? SquareSet.of() : ride(hurdle.first(), direction, steps, occupied);
  }

  /**
   * Returns where a leap lands, unless a piece stands on its leg: halfway, rounded to the start.
   */
  static SquareSet lameLeap(Square from, Direction leap, SquareSet occupied) {
    Optional<Square> leg = from.step(Direction.of(leap.files() / 2, leap.ranks() / 2));
    return leg.filter(occupied::contains).isPresent()
        ? SquareSet.of()
        : ride(from, leap, 1, occupied);
  }
}
