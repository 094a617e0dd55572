package dev.rookery.notation;

import com.google.common.base.Ascii;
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
  private static final Pattern SQUARE = Pattern.compile("[a-hA-H][1-8]");

  private Coordinates() {}

  /**
   * Reads a square in upper or lower case. Spaces, quotes, brackets and commas around the square
   * are ignored, and so is a {@linkplain #label label}.
   *
   * @throws NotationException if the text is anything else
   */
  public static Square parse(CharSequence text) {
    Span span = Span.of(text).trimTo(CONTENT);
    return parse(label(text).isPresent() ? span.skip(LABEL).trimTo(CONTENT) : span);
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

  static Square parse(Span square) {
    if (!square.matches(SQUARE)) {
      throw square.expected("a square from a1 to h8");
    }
    return Square.valueOf(Ascii.toUpperCase(square.text()));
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
