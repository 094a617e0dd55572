package dev.rookery.rules.internal.geometry;

import dev.rookery.core.Board;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;

/** The results of {@link Rays#cast} for one side and one use, computed in advance. */
public interface ReachTable {
  /**
   * Returns every square reached, whatever stands on it. On a small board some may be past the
   * edge.
   */
  SquareSet from(Square square, Board board);

  /** Returns the squares from which a target is reached on some board. */
  SquareSet sourcesOf(Square target);
}
