package dev.rookery.core;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.ROOK;

import com.google.common.base.Ascii;
import java.util.Optional;

/** Writes X-FEN, which is what a board and a position print as. Reading it is notation's job. */
final class FenText {
  private FenText() {}

  static String of(Board board) {
    StringBuilder text = new StringBuilder();
    for (int rank = 7; rank >= 0; rank--) {
      int gap = 0;
      for (int file = 0; file < 8; file++) {
        Optional<Piece> piece = board.pieceAt(Square.of(file, rank));
        if (piece.isPresent()) {
          text.append(gap > 0 ? gap : "").append(piece.get().letter());
        }
        gap = piece.isPresent() ? 0 : gap + 1;
      }
      text.append(gap > 0 ? gap : "").append(rank > 0 ? "/" : "");
    }
    return text.toString();
  }

  static String of(Position position) {
    String rights =
        castlingRights(position, WHITE, 0) + Ascii.toLowerCase(castlingRights(position, BLACK, 7));
    return String.join(
        " ",
        of(position.board()),
        position.turn() == WHITE ? "w" : "b",
        rights.isEmpty() ? "-" : rights,
        position.enPassant().map(Square::toString).orElse("-"),
        Integer.toString(position.halfmoveClock()),
        Integer.toString(position.fullmoveNumber()));
  }

  /** A rook is K or Q when it is the outermost on its side of the king, and otherwise its file. */
  private static String castlingRights(Position position, Color side, int rank) {
    int rooks = onRank(position.board().squares(Piece.of(side, ROOK)), rank);
    int king = onRank(position.board().squares(Piece.of(side, KING)), rank);
    StringBuilder rights = new StringBuilder();
    for (int file = 7; file >= 0; file--) {
      int rook = 1 << file;
      if ((onRank(position.castlingRooks(), rank) & rook) != 0) {
        boolean kingside = king != 0 && rook > king && rook == Integer.highestOneBit(rooks);
        boolean queenside = rook < king && rook == Integer.lowestOneBit(rooks);
        rights.append(kingside ? 'K' : queenside ? 'Q' : (char) ('A' + file));
      }
    }
    return rights.toString();
  }

  private static int onRank(SquareSet squares, int rank) {
    return (int) (squares.bits() >>> (rank * 8)) & 0xFF;
  }
}
