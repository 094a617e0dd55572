package dev.rookery.rules.internal.legality;

import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Position;

/** Both sides' pieces. */
record Sides(Side white, Side black) {
  Side of(Color color) {
    return color == WHITE ? white : black;
  }

  Side toMove(Position position) {
    return of(position.turn());
  }

  Side waiting(Position position) {
    return position.turn() == WHITE ? black : white;
  }

  /** Returns whether every piece on a board is orthodox. */
  boolean isOrthodox(Board board) {
    return (white.fairySquares(board) | black.fairySquares(board)) == 0;
  }

  boolean haveUsualKings() {
    return white.hasUsualKing && black.hasUsualKing;
  }
}
