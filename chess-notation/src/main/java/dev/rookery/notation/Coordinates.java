package dev.rookery.notation;

import com.google.common.base.Ascii;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import dev.rookery.notation.internal.text.Alphabet;
import dev.rookery.notation.internal.text.Span;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Algebraic coordinates, such as {@code e4}. */
public final class Coordinates {
  private static final Pattern CONTENT =
      Pattern.compile("[^" + Span.SPACES + Span.QUOTES + ",;\\[\\]()]+");
  private static final Pattern LABEL =
      Pattern.compile(
          "(\\p{L}++|[♔-♟])[" + Span.SPACES + "]*+[=:]|([KQRNPkq♔-♟]|B(?=[a-h]))(?=[a-hA-H][1-8])");

  /** The name of any square, in lower case. */
  static final String FORM = "[a-l](?:10|[1-9])";

  static final Pattern SQUARE = Pattern.compile("(?i)" + FORM);

  private Coordinates() {}

  /**
   * Reads a square of the 8×8 board in upper or lower case. Spaces, quotes, brackets and commas
   * around the square are ignored, and so is a {@linkplain #label label}.
   *
   * @throws NotationException if the text is anything else
   */
  public static Square parse(CharSequence text) {
    return parse(text, BoardSize.STANDARD);
  }

  /** Reads a square of a board of any size, as {@link #parse(CharSequence)} does. */
  public static Square parse(CharSequence text, BoardSize size) {
    Span span = Span.of(text).trimTo(CONTENT);
    return parse(label(text).isPresent() ? span.skip(LABEL).trimTo(CONTENT) : span, size);
  }

  /**
   * Reads the square of one piece, as {@link #parse(CharSequence)} does.
   *
   * @throws NotationException if the text is not a square, or its label names another piece
   */
  public static Square parse(CharSequence text, PieceType piece) {
    if (!label(text).orElse(piece).equals(piece)) {
      throw Span.of(text).trimTo(CONTENT).expected("the " + piece + "'s square");
    }
    return parse(text);
  }

  static Square parse(Span text, BoardSize size) {
    Square square = text.matches(SQUARE) ? Square.valueOf(Ascii.toUpperCase(text.text())) : null;
    if (square == null || !size.squares().contains(square)) {
      throw text.expected("a square from a1 to " + Square.of(size.files() - 1, size.ranks() - 1));
    }
    return square;
  }

  /**
   * Returns the standard piece named in a text such as {@code Kd6}, {@code K=D6} or {@code queen:
   * h6}.
   */
  public static Optional<PieceType> label(CharSequence text) {
    Matcher label = Span.of(text).trimTo(CONTENT).matcher(LABEL);
    if (!label.lookingAt()) {
      return Optional.empty();
    }
    String name = label.group(1) != null ? label.group(1) : label.group(2);
    return name.length() == 1
        ? Alphabet.STANDARD.piece(name.charAt(0)).map(Piece::type)
        : Alphabet.STANDARD.named(name);
  }

  /** Writes a square in lower case. */
  public static String format(Square square) {
    return square.toString();
  }
}
