package dev.rookery.notation.book;

import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import java.nio.ByteBuffer;
import java.util.Optional;

/** One 16-byte entry of a book: a key, a move, a weight, and four bytes that are ignored. */
record BookEntry(long key, int move, int weight) {
  static final int BYTES = 16;
  static final int MAX_WEIGHT = 0xFFFF;

  private static final ImmutableList<PieceType> PROMOTIONS =
      ImmutableList.of(KNIGHT, BISHOP, ROOK, QUEEN);

  static BookEntry read(ByteBuffer bytes) {
    return new BookEntry(bytes.getLong(0), bytes.getChar(8), bytes.getChar(10));
  }

  byte[] toBytes() {
    ByteBuffer bytes = ByteBuffer.allocate(BYTES);
    return bytes.putLong(key).putChar((char) move).putChar((char) weight).array();
  }

  /** Polyglot encodes castling as the king taking its rook, as {@link Move} does. */
  static int encode(Move move) {
    return move.promotion().map(type -> PROMOTIONS.indexOf(type) + 1).orElse(0) << 12
        | move.from().index() << 6
        | move.to().index();
  }

  /** Returns the move, or nothing if the promotion bits are invalid. */
  Optional<Move> decode() {
    Square from = Square.ofIndex(move >> 6 & 63);
    Square to = Square.ofIndex(move & 63);
    int promotion = move >> 12;
    if (promotion > PROMOTIONS.size()) {
      return Optional.empty();
    }
    return Optional.of(
        promotion == 0 ? Move.of(from, to) : Move.of(from, to, PROMOTIONS.get(promotion - 1)));
  }
}
