package dev.rookery.notation;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Claim;
import dev.rookery.core.Color;
import dev.rookery.core.Counts;
import dev.rookery.core.Direction;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Placement;
import dev.rookery.core.Pockets;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.notation.internal.text.Alphabet;
import dev.rookery.notation.internal.text.Span;
import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a core value from the text that Jackson writes for it, such as {@code e7e8q} for a move,
 * {@code white rook} for a piece, or a FEN. The text is not checked against any position.
 *
 * <pre>{@code
 * ValueText.parse(RuleSet.standard(), Move.class, "e7e8q").promotion(); // => Optional[queen]
 * }</pre>
 */
public final class ValueText {
  private static final Pattern PLACEMENT = Pattern.compile("([A-Z*])@(" + Coordinates.FORM + ")");
  private static final Pattern MOVE =
      Pattern.compile(
          "(?:([A-Z])@|(#))(#)(?:(?<!@..|@...)([a-z]))?(?:,(?:\\3(#)|(.@#)))?"
              .replace("#", Coordinates.FORM));
  private static final Pattern PIECE = Pattern.compile("(white|black) (.+)");
  private static final Pattern OUTCOME = Pattern.compile("(.+):(win|draw|loss)");
  private static final Pattern PAIR =
      Pattern.compile("\\(?(-?\\d{1,10})(?:x|\\+|, )(-?\\d{1,10})\\)?");

  private static final ImmutableMap<Class<?>, BiFunction<Rules, Span, ?>> PARSERS =
      ImmutableMap.<Class<?>, BiFunction<Rules, Span, ?>>builder()
          .put(Position.class, (rules, text) -> Fen.parse(rules, text.text()))
          .put(Board.class, (rules, text) -> Fen.parse(rules, text.text()).board())
          .put(Move.class, ValueText::move)
          .put(Square.class, (rules, text) -> square(text.text()))
          .put(Color.class, (rules, text) -> named(List.of(Color.values()), text, text.text()))
          .put(PieceType.class, (rules, text) -> named(rules.pieceTypes(), text, text.text()))
          .put(Piece.class, ValueText::piece)
          .put(Placement.class, ValueText::placement)
          .put(Pockets.class, ValueText::pockets)
          .put(Outcome.class, (rules, text) -> outcome(text))
          .put(Claim.class, (rules, text) -> Claim.of(text.text()))
          .put(Reason.class, (rules, text) -> Reason.of(text.text()))
          .put(BoardSize.class, (rules, text) -> pair(text, "a size such as 10x8", BoardSize::of))
          .put(Counts.class, (rules, text) -> pair(text, "counts such as 3+2", Counts::of))
          .put(Direction.class, (rules, text) -> pair(text, "a step such as (1, 2)", Direction::of))
          .buildOrThrow();

  /** The types that {@link #parse} reads. */
  public static final ImmutableSet<Class<?>> TYPES = PARSERS.keySet();

  private ValueText() {}

  /**
   * Returns the value that a text stands for. The rules supply the piece types and the board size.
   *
   * @throws IllegalArgumentException if the type is not among {@link #TYPES}
   * @throws NotationException if the text is not such a value
   */
  public static <T> T parse(Rules rules, Class<T> type, CharSequence text) {
    BiFunction<Rules, Span, ?> parser = PARSERS.get(type);
    checkArgument(parser != null, "a %s is not stored as text", type.getName());
    return type.cast(parser.apply(rules, Span.of(text)));
  }

  private static Move move(Rules rules, Span text) {
    if (text.text().equals(Move.PASS.toString())) {
      return Move.PASS;
    }
    Matcher form = match(MOVE, text, "a move such as e2e4, e7e8q or N@f3");
    Square to = square(form.group(3));
    Move move;
    if (form.group(1) != null) {
      move = Move.drop(lettered(rules, text.at(0, 1)).type(), to);
    } else if (form.group(4) != null) {
      move =
          Move.of(
              square(form.group(2)),
              to,
              lettered(rules, text.at(form.start(4), form.end(4))).type());
    } else {
      move = Move.of(square(form.group(2)), to);
    }
    if (form.group(5) != null) {
      return move.with(Placement.obstacle(square(form.group(5))));
    }
    return form.group(6) == null
        ? move
        : move.with(placement(rules, text.at(form.start(6), form.end(6))));
  }

  private static Placement placement(Rules rules, Span text) {
    Matcher form = match(PLACEMENT, text, "a placement such as E@b1");
    Square square = square(form.group(2));
    return form.group(1).equals("*")
        ? Placement.obstacle(square)
        : Placement.of(lettered(rules, text.characters().get(0)).type(), square);
  }

  private static Piece piece(Rules rules, Span text) {
    Matcher form = match(PIECE, text, "a piece such as white rook");
    return Piece.of(
        named(List.of(Color.values()), text, form.group(1)),
        named(rules.pieceTypes(), text, form.group(2)));
  }

  private static Pockets pockets(Rules rules, Span text) {
    return Pockets.of(Lists.transform(text.characters(), letter -> lettered(rules, letter)));
  }

  private static Outcome outcome(Span text) {
    Matcher form = text.matcher(OUTCOME);
    return switch (form.matches() ? form.group(2) : "") {
      case "win" -> Outcome.win(form.group(1));
      case "draw" -> Outcome.draw(form.group(1));
      case "loss" -> Outcome.loss(form.group(1));
      default -> named(Outcome.STANDARD, text, text.text());
    };
  }

  private static <T> T pair(Span text, String expected, BiFunction<Integer, Integer, T> factory) {
    Matcher form = match(PAIR, text, expected);
    try {
      return factory.apply(Integer.valueOf(form.group(1)), Integer.valueOf(form.group(2)));
    } catch (IllegalArgumentException outOfRange) {
      throw text.expected(expected);
    }
  }

  private static Square square(String name) {
    return Coordinates.parse(Span.of(name), BoardSize.LARGEST);
  }

  private static Piece lettered(Rules rules, Span letter) {
    Alphabet alphabet = new Alphabet(rules.pieceTypes());
    return alphabet
        .piece(letter.text().charAt(0))
        .orElseThrow(() -> letter.expected(alphabet.letters()));
  }

  private static <T> T named(Collection<T> values, Span text, String name) {
    return values.stream()
        .filter(value -> value.toString().equals(name))
        .findFirst()
        .orElseThrow(() -> text.expected("one of " + values));
  }

  private static Matcher match(Pattern pattern, Span text, String expected) {
    Matcher matcher = text.matcher(pattern);
    if (!matcher.matches()) {
      throw text.expected(expected);
    }
    return matcher;
  }
}
