package dev.rookery.notation;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.Part;
import dev.rookery.core.Pockets;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.notation.internal.board.CastlingField;
import dev.rookery.notation.internal.board.FenDialect;
import dev.rookery.notation.internal.board.PartFields;
import dev.rookery.notation.internal.board.PlacementField;
import dev.rookery.notation.internal.board.StandardEnPassant;
import dev.rookery.notation.internal.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Forsyth-Edwards Notation.
 *
 * <p>Castling rights are read as {@code KQkq}, X-FEN or Shredder-FEN, and written as X-FEN. An
 * obstacle is {@code *}. Missing trailing fields default to {@code w - - 0 1}. Underscores may
 * separate the fields, and a line of EPD is read as its position. The parser checks only the
 * syntax. Use {@link Rules#validate} to check that a game can start from the position. An en
 * passant square that no pawn may use is left out, so that the position equals the one that was
 * played.
 *
 * <p>Given rules, the parser also reads their board size and their {@linkplain Part parts}: pockets
 * as {@code [Qnp]} or as one more rank, {@code ~} after a promoted pawn, {@code +P} for a piece
 * promoted as in shogi, gates among the castling rights, checks left as {@code 3+3} or checks given
 * as {@code +0+0}, and any other part as {@code name=value}.
 *
 * <pre>{@code
 * Fen.format(Fen.parse("4k3/8/8/8/8/8/8/4K2R w K")); // => 4k3/8/8/8/8/8/8/4K2R w K - 0 1
 * }</pre>
 */
public final class Fen {
  private static final Pattern FIELD = Pattern.compile("[^" + Span.SPACES + Span.QUOTES + "]+");
  private static final Pattern FIELD_IN_URL = Pattern.compile("[^_]+");

  /** The position fields of an EPD line. They end at the first operation or at a semicolon. */
  private static final Pattern EPD_FIELDS =
      Pattern.compile(
          "(\\s*+(?:[^\\s;]++\\s++){3}[^\\s;]++(?:\\s++[0-9]++){0,2}+(?=\\s++[A-Za-z]\\w*+(?:[\\s;]|$)(?:[^;]*+;|(?<=;)))|(?:\\s*+[^\\s;]++){4,}+\\s*+(?=;)|[^;]*+(?=;\\s*+$))");

  private static final Pattern CLOCK_OPERATION =
      Pattern.compile("(?:^|;)\\s*+(hmvc|fmvn)\\s++([0-9]++)");
  private static final Pattern EN_PASSANT = Pattern.compile("[a-hA-H][36]");
  private static final Pattern ANY_EN_PASSANT =
      Pattern.compile("(?i:" + Coordinates.FORM + "){1,2}");
  private static final Pattern NUMBER = Pattern.compile("[0-9]+");
  private static final Pattern RIGHTS = Pattern.compile("[KQkqA-Ha-h]{1,4}");
  private static final Pattern NONE = Pattern.compile("[-–—]");

  private Fen() {}

  /**
   * Reads a FEN of standard chess.
   *
   * @throws NotationException if it is malformed, or has a castling right with no king or rook
   */
  public static Position parse(CharSequence text) {
    return parse(Span.of(text), FenDialect.STANDARD);
  }

  /** Reads a FEN as {@link #parse(CharSequence)} does, with the rules' pieces, size and parts. */
  public static Position parse(Rules rules, CharSequence text) {
    return parse(Span.of(text), FenDialect.of(rules));
  }

  static Position parse(Span text, FenDialect dialect) {
    Matcher epd = text.matcher(EPD_FIELDS);
    Span fen = epd.lookingAt() ? text.at(text.start(), epd.end(1)) : text;
    List<Span> all = fen.findAll(FIELD);
    // A URL separates the fields with underscores.
    all = all.size() == 1 ? all.get(0).findAll(FIELD_IN_URL) : all;
    if (all.isEmpty()) {
      throw text.after().expected("a FEN");
    }
    Position placement = PlacementField.parse(all.get(0), dialect);
    Position.Builder position = placement.toBuilder();
    PartFields parts = new PartFields(dialect, position);

    List<Span> standard = all.stream().skip(1).filter(field -> !parts.read(field)).toList();
    Iterator<Span> fields = withOmittedFields(standard, dialect, all.get(0)).iterator();
    if (fields.hasNext()) {
      position.turn(turn(fields.next()));
    }
    if (fields.hasNext()) {
      Span rights = fields.next();
      boolean isIgnored =
          dialect.ignoresCastlingMarks() && !dialect.has(Part.GATES) && rights.matches(RIGHTS);
      if (!isIgnored && !rights.matches(NONE)) {
        Pockets pockets = placement.get(Part.POCKETS);
        new CastlingField(placement.board(), pockets, dialect).read(rights, position);
      }
    }
    if (fields.hasNext()) {
      readEnPassant(fields.next(), dialect, placement.board(), position);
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
    for (Matcher clock = text.at(fen.end(), text.end()).matcher(CLOCK_OPERATION); clock.find(); ) {
      int number = number(text.at(clock.start(2), clock.end(2)), clock.group(1));
      if (clock.group(1).equals("hmvc")) {
        position.halfmoveClock(number);
      } else {
        position.fullmoveNumber(Math.max(1, number));
      }
    }
    return withoutUnusableEnPassant(position.build(), dialect.rules());
  }

  /**
   * Games such as shogi leave out one or both of the fields for castling and en passant. One hyphen
   * and one number are the ending of an SFEN, whose number is that of the move. In a real SFEN,
   * which has no brackets, {@code b} is the side that moves first, so such text is not accepted.
   */
  private static List<Span> withOmittedFields(
      List<Span> fields, FenDialect dialect, Span placement) {
    int clocks = Iterables.indexOf(fields, field -> field.matches(NUMBER));
    boolean endsLikeSfen = clocks == 2 && fields.size() == 3;
    if (dialect.hasCastling()
        || clocks < 1
        || clocks > 2
        || (endsLikeSfen && !placement.text().endsWith("]"))) {
      return fields;
    }
    List<Span> whole = new ArrayList<>(fields);
    if (endsLikeSfen) {
      whole.add(clocks, Span.of("0"));
    }
    whole.addAll(clocks, Collections.nCopies(3 - clocks, Span.of("-")));
    return whole;
  }

  /** A square that no pawn can have passed is kept, so that validation can report it. */
  private static Position withoutUnusableEnPassant(Position position, @Nullable Rules rules) {
    Square passed = position.enPassant().orElse(null);
    if (passed == null) {
      return position;
    }
    if (rules != null) {
      return rules.validate(position).isEmpty() ? rules.normalize(position) : position;
    }
    return StandardEnPassant.isUnusable(position, passed)
        ? position.withEnPassantForbidden()
        : position;
  }

  private static Color turn(Span field) {
    return switch (field.text()) {
      case "w", "W" -> WHITE;
      case "b", "B" -> BLACK;
      default -> throw field.expected("'w' or 'b' for the side to move");
    };
  }

  /** Variants may double-step on any rank. A diagonal step also names the square of the pawn. */
  private static void readEnPassant(
      Span field, FenDialect dialect, Board board, Position.Builder position) {
    if (field.matches(NONE)) {
      return;
    }
    if (!field.matches(dialect.rules() == null ? EN_PASSANT : ANY_EN_PASSANT)) {
      throw field.expected(
          "an en passant square" + (dialect.rules() == null ? " on rank 3 or 6" : "") + ", or '-'");
    }
    List<Span> squares = field.findAll(Coordinates.SQUARE);
    Square first = Coordinates.parse(squares.get(0), board.size());
    Square last = Coordinates.parse(squares.get(squares.size() - 1), board.size());
    // Fairy-Stockfish writes the two squares from a1 upwards.
    boolean isPawnFirst = board.occupied().contains(first) && !board.occupied().contains(last);
    position.enPassant(isPawnFirst ? last : first, isPawnFirst ? first : last);
  }

  private static int number(Span field, String meaning) {
    Integer number = field.matches(NUMBER) ? Ints.tryParse(field.text()) : null;
    if (number == null) {
      throw field.expected("a whole number for " + meaning);
    }
    return number;
  }

  /** Writes a position as it is, including an en passant square that no pawn can use. */
  public static String format(Position position) {
    return position.toString();
  }

  /**
   * Writes a position with the rules' parts. The en passant square is written only if a pawn may
   * capture there or, as in Madrasi, a check depends on it.
   */
  public static String format(Rules rules, Position position) {
    return rules.normalize(position).toString(rules.parts());
  }

  /** Writes a game's current position, as {@link #format(Rules, Position)} does. */
  public static String format(Game game) {
    return format(game.rules(), game.position());
  }
}
