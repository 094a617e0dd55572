package dev.rookery.core;

/**
 * A position that is built only on request. Its other answers cost almost nothing, so a search can
 * use them to rule most positions out.
 */
public interface LazyPosition {
  /** Returns the squares that hold a piece or an obstacle. */
  SquareSet occupied();

  /** Returns the side to move. */
  Color turn();

  /** Returns the number of the move that is about to be played, counted from 1. */
  int fullmoveNumber();

  /** Returns the whole position. */
  Position position();
}
