package dev.rookery.rules.internal.geometry;

import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.SquareSet;

/** The board as one side's rays see it: the forward direction, and where its ranks are. */
public record BoardLayout(Color side, BoardSize size, SquareSet doubleStepSquares) {
  public static BoardLayout standard(Color side) {
    return new BoardLayout(
        side, BoardSize.STANDARD, BoardSize.STANDARD.rank(Ray.DOUBLE_STEP_RANK, side));
  }
}
