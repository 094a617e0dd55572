package dev.rookery.rules.laws.internal.checks;

import com.google.common.math.IntMath;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Direction;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.MovePattern;
import java.util.Optional;

/** Distinguishes a step that wraps around the edge of the board from a real long move. */
final class WrapAroundCheck {
  private WrapAroundCheck() {}

  /** Returns a square that the piece, alone on the board, reaches only by wrapping. */
  static Optional<Square> find(PieceTrial trial) {
    if (trial.piece().movement() instanceof MovePattern) {
      return Optional.empty();
    }
    SquareSet reach = reachAlone(trial, trial.from());
    return reach.stream()
        .filter(target -> !continuesARide(trial.from(), target, reach, trial.position().size()))
        .filter(target -> isAShortStepWrapped(trial, target) && !isMadeTransposed(trial, target))
        .findFirst();
  }

  private static SquareSet reachAlone(PieceTrial trial, Square from) {
    PieceTrial alone = trial.aloneOn(from);
    return alone.moves().union(alone.attacks());
  }

  /** A real leap is also made with files and ranks exchanged, but a wrapped step is not. */
  private static boolean isMadeTransposed(PieceTrial trial, Square target) {
    BoardSize size = trial.position().size();
    for (Symmetry symmetry : trial.piece().symmetries()) {
      PieceTrial turned = trial.under(symmetry);
      if (symmetry.apply(Direction.NORTH).files() != 0
          && reachAlone(turned, turned.from()).contains(symmetry.apply(target, size))) {
        return true;
      }
    }
    return false;
  }

  private static boolean continuesARide(
      Square from, Square target, SquareSet reach, BoardSize size) {
    int files = target.file() - from.file();
    int ranks = target.rank() - from.rank();
    int steps = IntMath.gcd(Math.abs(files), Math.abs(ranks));
    for (int stride = 1; stride < steps; stride++) {
      Direction step = Direction.of(files / steps * stride, ranks / steps * stride);
      Optional<Square> square = from.step(step, size);
      while (square.filter(reach::contains).isPresent() && square.get() != target) {
        square = square.get().step(step, size);
      }
      if (square.equals(Optional.of(target))) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns whether a long leap equals a short step that the piece makes from the centre, once that
   * step wraps around the edge. A step made by adding to the square index also shifts by a rank as
   * it wraps.
   */
  private static boolean isAShortStepWrapped(PieceTrial trial, Square target) {
    int files = target.file() - trial.from().file();
    int ranks = target.rank() - trial.from().rank();
    BoardSize size = trial.position().size();
    Square centre = Square.of((size.files() - 1) / 2, (size.ranks() - 1) / 2);
    for (Square near : reachAlone(trial, centre)) {
      int fileGap = files - (near.file() - centre.file());
      int rankGap = ranks - (near.rank() - centre.rank());
      boolean isSameWhenWrapped =
          (fileGap % size.files() == 0 && rankGap % size.ranks() == 0)
              || (rankGap * size.files() + fileGap) % size.squares().size() == 0;
      if (isSameWhenWrapped && Math.max(Math.abs(files), Math.abs(ranks)) > 4) {
        return true;
      }
    }
    return false;
  }
}
