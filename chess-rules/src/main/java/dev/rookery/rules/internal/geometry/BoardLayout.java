package dev.rookery.rules.internal.geometry;

import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.SquareSet;

/**
 * What one side's rays need to know of the board: which way is forward, and where its ranks lie.
 */
public record BoardLayout(Color side, BoardSize size, SquareSet doubleStepSquares) {
  public static BoardLayout standard(Color side) {
    return new BoardLayout(
        side, BoardSize.STANDARD, BoardSize.STANDARD.rank(Ray.DOUBLE_STEP_RANK, side));
  }
}
