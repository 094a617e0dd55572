package dev.rookery.rules.internal.geometry;

import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.SquareSet;

/**
 * What one side's rays need to know of the board: which way is forward, and where its ranks lie.
 */
public record Ground(Color side, BoardSize size, SquareSet doubleStepSquares) {
  public static Ground standard(Color side) {
    return new Ground(
        side, BoardSize.STANDARD, BoardSize.STANDARD.rank(Ray.DOUBLE_STEP_RANK, side));
  }
}
