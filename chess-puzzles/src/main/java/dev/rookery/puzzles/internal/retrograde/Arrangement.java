package dev.rookery.puzzles.internal.retrograde;

import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Position;
import dev.rookery.core.Square;

/** A mutable position: the square of each slot, and the side to move. Not thread-safe. */
final class Arrangement {
  final int[] squares;
  boolean isWhitesTurn;

  private final Material material;

  Arrangement(Material material) {
    this.material = material;
    this.squares = new int[material.size()];
  }

  long occupied() {
    long occupied = 0;
    for (int square : squares) {
      occupied |= 1L << square;
    }
    return occupied;
  }

  Board board() {
    Board board = Board.empty();
    for (int slot = 0; slot < squares.length; slot++) {
      board = board.with(Square.ofIndex(squares[slot]), material.pieces().get(slot));
    }
    return board;
  }

  Position position(BoardSize size) {
    return Position.of(board().withSize(size), isWhitesTurn ? Color.WHITE : Color.BLACK);
  }
}
