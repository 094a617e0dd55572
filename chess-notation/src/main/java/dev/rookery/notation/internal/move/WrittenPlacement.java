package dev.rookery.notation.internal.move;

import com.google.common.base.Ascii;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Placement;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import org.jspecify.annotations.Nullable;

/**
 * The suffix of a written move that names a placement: what the move also puts on the board.
 *
 * @param piece the type's letter, or {@link WrittenMove#ANY} for an obstacle
 * @param square where it is put, or null for the square that the move starts from
 */
public record WrittenPlacement(char piece, @Nullable Square square) {
  /**
   * An obstacle as in {@code ,e5} or {@code ,e4e5}, or a piece as in {@code /E}, {@code /Eh1} or
   * {@code ,E@h1}.
   */
  static String form(String square) {
    return "[,@](?:#){1,2}|/[A-Za-z](?:#)?|,[A-Za-z]@#".replace("#", square);
  }

  static WrittenPlacement parse(String text) {
    boolean isPiece = text.startsWith("/") || text.charAt(2) == '@';
    String end = Ascii.toUpperCase(text.substring(text.length() - (text.endsWith("10") ? 3 : 2)));
    char piece = isPiece ? Ascii.toUpperCase(text.charAt(1)) : WrittenMove.ANY;
    return new WrittenPlacement(piece, text.length() == 2 ? null : Square.valueOf(end));
  }

  boolean isKnownTo(Rules rules) {
    return piece == WrittenMove.ANY || rules.pieceType(piece).isPresent();
  }

  Move addTo(Move move, Rules rules) {
    Square where = square == null ? move.from() : square;
    PieceType type = rules.pieceType(piece).orElse(null);
    return move.with(type == null ? Placement.obstacle(where) : Placement.of(type, where));
  }
}
