package dev.rookery.rules.internal.geometry;

import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.SquareSet;

/** The board as one side's rays see it: the forward direction, and where its ranks are. */
public record BoardLayout(Color side, BoardSize size, SquareSet doubleStepSquares) {
  /** Returns the layout in which first moves start from the second rank. */
  public static BoardLayout usual(Color side, BoardSize size) {
    return new BoardLayout(side, size, size.rank(Ray.DOUBLE_STEP_RANK, side));
  }
}
