package dev.rookery.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;

import dev.rookery.core.Board;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import java.util.ArrayList;
import java.util.List;

/** The 960 starting positions, in Scharnagl's numbering. */
final class StartingPositions {
  static final int STANDARD = 518;

  /** Where the knights go among the five files that the bishops and the queen leave. */
  private static final int[][] KNIGHTS = {
    {0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}
  };

  private StartingPositions() {}

  static Position of(int number) {
    checkArgument(
        number >= 0 && number < 960, "Chess960 positions are numbered 0 to 959, not %s", number);
    // Each piece is inserted among those that the numbering places after it.
    List<PieceType> rank = new ArrayList<>(List.of(ROOK, KING, ROOK));
    for (int file : KNIGHTS[number / 96]) {
      rank.add(file, KNIGHT);
    }
    rank.add(number / 16 % 6, QUEEN);
    int lightBishop = number % 4 * 2 + 1;
    int darkBishop = number / 4 % 4 * 2;
    rank.add(Math.min(lightBishop, darkBishop), BISHOP);
    rank.add(Math.max(lightBishop, darkBishop), BISHOP);

    Board board = Board.empty();
    for (int file = 0; file < 8; file++) {
      board = board.with(Square.of(file, 0), Piece.of(WHITE, rank.get(file)));
      board = board.with(Square.of(file, 1), Piece.of(WHITE, PAWN));
      board = board.with(Square.of(file, 6), Piece.of(BLACK, PAWN));
      board = board.with(Square.of(file, 7), Piece.of(BLACK, rank.get(file)));
    }
    return Position.builder().board(board).castlingRooks(board.squares(ROOK)).build();
  }
}
