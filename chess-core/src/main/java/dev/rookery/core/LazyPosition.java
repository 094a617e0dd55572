package dev.rookery.core;

/**
 * A position that is built only when {@link #position} is called. The other methods are very cheap,
 * so a search can use them to skip most positions.
 */
public interface LazyPosition {
  /** Returns the squares that hold a piece or an obstacle. */
  SquareSet occupied();

  /** Returns the squares that hold a piece. */
  default SquareSet pieceSquares() {
    return position().board().pieceSquares();
  }

  /** Returns the side to move. */
  Color turn();

  /** Returns the number of the move that is about to be played, counted from 1. */
  int fullmoveNumber();

  /** Returns the whole position. */
  Position position();
}
