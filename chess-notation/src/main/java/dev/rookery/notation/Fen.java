package dev.rookery.notation;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.ROOK;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import java.util.Iterator;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Forsyth-Edwards Notation.
 *
 * <p>Castling rights are read as {@code KQkq}, X-FEN or Shredder-FEN, and written as X-FEN. Fields
 * missing from the end count as {@code w - - 0 1}. Reading checks the form alone: whether a game
 * can start from the position is for {@link Rules#validate}.
 */
public final class Fen {
  private static final Pattern FIELD = Pattern.compile("[^" + Span.SPACES + Span.QUOTES + "]+");
  private static final Pattern EN_PASSANT = Pattern.compile("[a-hA-H][36]");
  private static final Pattern NUMBER = Pattern.compile("[0-9]+");
  private static final Pattern NONE = Pattern.compile("[-–—]");

  private Fen() {}

  /**
   * Reads a FEN of standard pieces.
   *
   * @throws NotationException if it is malformed, or has a castling right with no king or rook
   */
  public static Position parse(CharSequence text) {
    return parse(text, PieceType.STANDARD);
  }

  /** Reads a FEN as {@link #parse(CharSequence)} does, knowing these types and no others. */
  public static Position parse(CharSequence text, Iterable<PieceType> types) {
    return parse(Span.of(text), new Alphabet(types));
  }

  /** Reads a FEN as {@link #parse(CharSequence)} does, knowing the pieces of these rules. */
  public static Position parse(Rules rules, CharSequence text) {
    return parse(text, rules.pieceTypes());
  }

  static Position parse(Span text, Alphabet alphabet) {
    Iterator<Span> fields = text.findAll(FIELD).iterator();
    if (!fields.hasNext()) {
      throw text.after().expected("a FEN");
    }
    Board board = Placement.parse(fields.next(), alphabet);
    Position.Builder position = Position.builder().board(board);
    if (fields.hasNext()) {
      position.turn(turn(fields.next()));
    }
    if (fields.hasNext()) {
      position.castlingRooks(castlingRooks(fields.next(), board));
    }
    if (fields.hasNext()) {
      enPassant(fields.next()).ifPresent(position::enPassant);
    }
    if (fields.hasNext()) {
      position.halfmoveClock(number(fields.next(), "the halfmove clock"));
    }
    if (fields.hasNext()) {
      // Many programs write 0 for a position that has no move number.
      position.fullmoveNumber(Math.max(1, number(fields.next(), "the move number")));
    }
    if (fields.hasNext()) {
      throw fields.next().expected("the end of the FEN");
    }
    return position.build();
  }

  private static Color turn(Span field) {
    return switch (field.text()) {
      case "w", "W" -> WHITE;
      case "b", "B" -> BLACK;
      default -> throw field.expected("'w' or 'b' for the side to move");
    };
  }

  private static SquareSet castlingRooks(Span field, Board board) {
    SquareSet rooks = SquareSet.of();
    if (!field.matches(NONE)) {
      for (Span right : field.characters()) {
        Square rook = castlingRook(right, board);
        if (rooks.contains(rook)) {
          throw right.expected("each castling right once");
        }
        rooks = rooks.with(rook);
      }
    }
    return rooks;
  }

  private static Square castlingRook(Span right, Board board) {
    char letter = Ascii.toLowerCase(right.text().charAt(0));
    if ("kqabcdefgh".indexOf(letter) < 0) {
      throw right.expected("castling rights such as KQkq or HAha, or '-'");
    }
    Color side = Ascii.isUpperCase(right.text().charAt(0)) ? WHITE : BLACK;
    int rank = side == WHITE ? 0 : 7;
    if (letter == 'k' || letter == 'q') {
      // The outermost rook: the first one met from that corner, with the king still to come.
      Square rook = null;
      for (int step = 0; step < 8; step++) {
        Square square = Square.of(letter == 'q' ? step : 7 - step, rank);
        if (rook == null && board.squares(Piece.of(side, ROOK)).contains(square)) {
          rook = square;
        } else if (rook != null && board.squares(Piece.of(side, KING)).contains(square)) {
          return rook;
        }
      }
    } else if (board.squares(Piece.of(side, ROOK)).contains(Square.of(letter - 'a', rank))) {
      return Square.of(letter - 'a', rank);
    }
    throw right.expected("a castling right that has its king and rook on rank " + (rank + 1));
  }

  private static Optional<Square> enPassant(Span field) {
    if (field.matches(NONE)) {
      return Optional.empty();
    }
    if (!field.matches(EN_PASSANT)) {
      throw field.expected("an en passant square on rank 3 or 6, or '-'");
    }
    return Optional.of(Coordinates.parse(field));
  }

  private static int number(Span field, String meaning) {
    Integer number = field.matches(NUMBER) ? Ints.tryParse(field.text()) : null;
    if (number == null) {
      throw field.expected("a whole number for " + meaning);
    }
    return number;
  }

  /**
   * Writes a position exactly as it is, with its en passant square whether or not that is usable.
   */
  public static String format(Position position) {
    return position.toString();
  }

  /** Writes a position, naming the en passant square only if a pawn may capture there. */
  public static String format(Rules rules, Position position) {
    return format(rules.hasLegalEnPassant(position) ? position : position.withoutEnPassant());
  }

  /** Writes a game's current position, as {@link #format(Rules, Position)} does. */
  public static String format(Game game) {
    return format(game.rules(), game.position());
  }
}
