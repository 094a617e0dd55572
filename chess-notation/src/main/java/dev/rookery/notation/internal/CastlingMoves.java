package dev.rookery.notation.internal;

import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.ROOK;

import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import org.jspecify.annotations.Nullable;

/** Translates between how castling is written and the king-takes-rook {@link Move} that it is. */
public final class CastlingMoves {
  private static final int KING_FILE = 4;

  private CastlingMoves() {}

  /** Returns whether a move takes the mover's king onto its own rook. */
  public static boolean isCastling(Position position, Move move) {
    return own(position, KING).contains(move.from()) && own(position, ROOK).contains(move.to());
  }

  /** Returns whether castling is towards the h-file. */
  public static boolean isKingside(Move castling) {
    return castling.to().file() > castling.from().file();
  }

  /** Returns castling on one side, or null if the right is gone. */
  public static @Nullable Move towards(Position position, boolean kingside) {
    for (Square king : own(position, KING)) {
      for (Square rook : position.castlingRooks().intersection(own(position, ROOK))) {
        if (isKingside(Move.of(king, rook)) == kingside) {
          return Move.of(king, rook);
        }
      }
    }
    return null;
  }

  /** Returns castling as the king's two steps, as it is written outside Chess960. */
  public static Move asKingSteps(Move castling) {
    return Move.of(
        castling.from(), Square.of(isKingside(castling) ? 6 : 2, castling.from().rank()));
  }

  /** Returns whether a move is the king's two steps along its home rank. */
  public static boolean isKingSteps(Position position, Move move) {
    Square home = Square.of(KING_FILE, position.turn() == WHITE ? 0 : 7);
    return move.from() == home
        && own(position, KING).contains(home)
        && move.equals(asKingSteps(move));
  }

  private static SquareSet own(Position position, PieceType type) {
    return position.board().squares(Piece.of(position.turn(), type));
  }
}
