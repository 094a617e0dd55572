package dev.rookery.rules.internal.mechanics;

import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Position;

/** Both sides' pieces. */
public record Sides(Side white, Side black) {
  public Side of(Color color) {
    return color == WHITE ? white : black;
  }

  public Side toMove(Position position) {
    return of(position.turn());
  }

  public Side waiting(Position position) {
    return position.turn() == WHITE ? black : white;
  }

  /** Returns whether every piece on a board is orthodox. */
  public boolean isOrthodox(Board board) {
    return (white.fairySquares(board) | black.fairySquares(board)) == 0;
  }

  public boolean haveUsualKings() {
    return white.hasUsualKing && black.hasUsualKing;
  }
}
