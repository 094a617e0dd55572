package dev.rookery.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A key for extra state in a {@link Position}, such as the pockets of crazyhouse. A part also
 * defines how its value is written, parsed and transformed by a symmetry.
 *
 * <p>A part at its initial value is not stored, so a position with no stored parts is a standard
 * one. Each constant of this class has its own place in a FEN. Any other part follows the move
 * number as {@code name=value}, unless it has its initial value. Parts are equal when their
 * classes, names and initial values are.
 *
 * @param <T> the value, which must be immutable and equal by value
 */
public abstract class Part<T> {
  private static final String SQUARE = "[a-l](?:10|[1-9])";
  private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9-]*");

  /** The pieces in hand, written {@code [Qnp]} after the placement. */
  public static final Part<Pockets> POCKETS = new InHand();

  /** The squares of the pieces that began as pawns, each marked {@code ~} in the placement. */
  public static final Part<SquareSet> PROMOTED = squares("promoted");

  /**
   * The type that each piece had before it was promoted as in shogi, held as a white piece on the
   * same square. The placement shows {@code +} and the letter of that type, as in {@code +P}.
   */
  public static final Part<Board> PROMOTED_FROM = types("promoted-from");

  /**
   * The squares on which a piece from the pocket may still enter, as in Seirawan chess. The
   * castling field lists their files, except those that a castling right implies.
   */
  public static final Part<SquareSet> GATES = squares("gates");

  /** The checks that each side has yet to give, written {@code 3+3} before the clocks. */
  public static final Part<Counts> CHECKS_LEFT = counter("checks-left", 3);

  private final String name;
  private final T initial;
  private final int hash;

  /**
   * Creates a part.
   *
   * @throws IllegalArgumentException unless the name is lower-case letters, digits and hyphens
   */
  protected Part(String name, T initial) {
    checkArgument(
        NAME.matcher(name).matches(),
        "a part's name is a letter a-z followed by any of a-z, 0-9 and '-', not '%s'",
        name);
    this.name = name;
    this.initial = checkNotNull(initial);
    this.hash = name.hashCode();
  }

  /** Returns a part with a number for each side, written as {@code 2+0}. */
  public static Part<Counts> counter(String name, int initial) {
    return new Counter(name, initial);
  }

  /** Returns a part with a set of squares, at first empty, written as {@code a1,e4}. */
  public static Part<SquareSet> squares(String name) {
    return new Squares(name);
  }

  /**
   * Returns a part that gives some squares a piece type, written as {@code Ba6,Nc3}. Its value is a
   * board of white pieces, which is empty at first. A position keeps that board at the largest
   * size, so that it can hold any square.
   */
  public static Part<Board> types(String name) {
    return new Types(name);
  }

  /** Returns the name. */
  public final String name() {
    return name;
  }

  /** Returns the value in a position that has not been given one. */
  public final T initial() {
    return initial;
  }

  /** Writes a value, without spaces or quotation marks. The default uses {@code toString}. */
  public String format(T value) {
    return value.toString();
  }

  /**
   * Reads what {@link #format} wrote, in a game under these rules.
   *
   * @throws IllegalArgumentException for any other text; the message says what was expected
   */
  public abstract T parse(Rules rules, String text);

  /** Returns the value after the board is rotated or mirrored. By default it is unchanged. */
  public T turned(T value, Symmetry symmetry, BoardSize size) {
    return value;
  }

  /** Returns the form in which a position keeps a value. */
  T stored(T value) {
    return value;
  }

  /** Returns the value after the colours are swapped. By default it is unchanged. */
  public T withColorsSwapped(T value) {
    return value;
  }

  @Override
  @SuppressWarnings("EqualsGetClass") // The class determines the type of the value.
  public final boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Part<?> that
            && hash == that.hash
            && getClass() == that.getClass()
            && name.equals(that.name)
            && initial.equals(that.initial));
  }

  @Override
  public final int hashCode() {
    return hash;
  }

  /** Returns the name. */
  @Override
  public final String toString() {
    return name;
  }

  private static Matcher match(String form, String text, String expected) {
    Matcher matcher = Pattern.compile(form).matcher(text);
    checkArgument(matcher.matches(), "%s", expected);
    return matcher;
  }

  /** Splits a list at its commas. A hyphen is the empty list. */
  private static List<String> items(String form, String text, String expected) {
    match("-|" + form + "(?:," + form + "){0,119}", text, expected);
    return text.equals("-") ? List.of() : Splitter.on(',').splitToList(text);
  }

  private static Square parseSquare(String text) {
    return Square.valueOf(Ascii.toUpperCase(text));
  }

  private static PieceType parseType(Rules rules, char letter, String expected) {
    return rules.pieceType(letter).orElseThrow(() -> new IllegalArgumentException(expected));
  }

  private static final class Counter extends Part<Counts> {
    Counter(String name, int initial) {
      super(name, Counts.of(initial, initial));
    }

    @Override
    public Counts parse(Rules rules, String text) {
      Matcher numbers =
          match("(-?\\d{1,9})\\+(-?\\d{1,9})", text, "two numbers such as " + initial());
      return Counts.of(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
    }

    @Override
    public Counts withColorsSwapped(Counts counts) {
      return Counts.of(counts.get(BLACK), counts.get(WHITE));
    }
  }

  private static final class Squares extends Part<SquareSet> {
    Squares(String name) {
      super(name, SquareSet.of());
    }

    @Override
    public String format(SquareSet squares) {
      return squares.isEmpty() ? "-" : Joiner.on(',').join(squares);
    }

    @Override
    public SquareSet parse(Rules rules, String text) {
      return SquareSet.copyOf(
          Lists.transform(items(SQUARE, text, "squares such as a1,e4, or '-'"), Part::parseSquare));
    }

    @Override
    public SquareSet turned(SquareSet squares, Symmetry symmetry, BoardSize size) {
      return symmetry.apply(squares, size);
    }
  }

  private static final class Types extends Part<Board> {
    Types(String name) {
      super(name, Board.empty(BoardSize.LARGEST));
    }

    @Override
    Board stored(Board types) {
      return types.withSize(BoardSize.LARGEST);
    }

    @Override
    public String format(Board types) {
      StringJoiner text = new StringJoiner(",").setEmptyValue("-");
      types.pieces().forEach((square, piece) -> text.add(piece.letter() + square.toString()));
      return text.toString();
    }

    @Override
    public Board parse(Rules rules, String text) {
      String expected = "letters of pieces with squares, such as Ba6,Nc3, or '-'";
      Board types = initial();
      for (String item : items("[A-Z]" + SQUARE, text, expected)) {
        PieceType type = parseType(rules, item.charAt(0), expected);
        types = types.with(parseSquare(item.substring(1)), Piece.of(WHITE, type));
      }
      return types;
    }

    @Override
    public Board turned(Board types, Symmetry symmetry, BoardSize size) {
      return stored(symmetry.apply(types.withSize(size)));
    }
  }

  private static final class InHand extends Part<Pockets> {
    InHand() {
      super("pockets", Pockets.empty());
    }

    @Override
    public Pockets parse(Rules rules, String text) {
      // Far more than a board holds, but few enough that each move may copy them.
      checkArgument(text.length() <= 256, "at most 256 pieces in hand");
      String expected = "the letters of pieces in hand, such as Qnp";
      List<Piece> pieces = new ArrayList<>();
      for (char letter : Lists.charactersOf(text)) {
        PieceType type = parseType(rules, Ascii.toUpperCase(letter), expected);
        pieces.add(Piece.of(Ascii.isUpperCase(letter) ? WHITE : BLACK, type));
      }
      return Pockets.of(pieces);
    }

    @Override
    public Pockets withColorsSwapped(Pockets pockets) {
      return Pockets.of(
          Lists.transform(
              pockets.pieces(), piece -> Piece.of(piece.color().opposite(), piece.type())));
    }
  }
}
