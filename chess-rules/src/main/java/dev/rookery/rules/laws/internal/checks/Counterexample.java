package dev.rookery.rules.laws.internal.checks;

import static dev.rookery.core.Color.WHITE;

import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a broken law into a message with the smallest board found to break it. */
public final class Counterexample {
  /** A message points to the code that called one of these libraries, not into the library. */
  private static final Pattern LIBRARIES =
      Pattern.compile("(?:java|jdk|com\\.google|dev\\.rookery\\.core)\\.");

  private Counterexample() {}

  /**
   * Returns the failure message, or empty if the law holds. The position is first shrunk for as
   * long as the check still fails.
   *
   * @param essential the squares whose pieces must stay
   * @param check throws {@link BrokenLaw} if a position breaks the law
   * @param advice ends the message, unless the tested code threw an exception
   */
  static Optional<String> find(
      String law,
      Position position,
      SquareSet essential,
      Consumer<Position> check,
      Supplier<String> advice) {
    RuntimeException failure = thrownBy(check, position);
    if (failure == null) {
      return Optional.empty();
    }
    Position smallest = position;
    for (Position before = null; !smallest.equals(before); ) {
      before = smallest;
      for (UnaryOperator<Position> step : simplifications(before, essential)) {
        Position smaller = step.apply(smallest);
        RuntimeException thrown = smaller.equals(smallest) ? null : thrownBy(check, smaller);
        if (thrown != null) {
          smallest = smaller;
          failure = thrown;
        }
      }
    }
    if (failure instanceof BrokenLaw broken) {
      return Optional.of(message(law, broken.detail, smallest) + advice.get());
    }
    String heading = "The tested code threw " + describe(failure);
    return Optional.of(
        heading + "\n" + show(smallest) + "\nThe law being tested was: " + law + ".");
  }

  /** Returns what a check throws: a {@link BrokenLaw}, or an exception from the tested code. */
  private static @Nullable RuntimeException thrownBy(Consumer<Position> check, Position position) {
    try {
      check.accept(position);
      return null;
    } catch (RuntimeException e) {
      return e;
    }
  }

  private static String describe(RuntimeException thrown) {
    for (StackTraceElement frame : thrown.getStackTrace()) {
      if (!LIBRARIES.matcher(frame.getClassName()).lookingAt()) {
        return thrown + " at " + frame;
      }
    }
    return thrown.toString();
  }

  static List<UnaryOperator<Position>> simplifications(Position start, SquareSet essential) {
    List<UnaryOperator<Position>> steps = new ArrayList<>();
    steps.add(Position::withoutEnPassant);
    steps.add(position -> position.toBuilder().halfmoveClock(0).build());
    steps.add(position -> position.toBuilder().fullmoveNumber(1).build());
    for (Piece piece : start.get(Part.POCKETS).pieces()) {
      steps.add(position -> position.with(Part.POCKETS, position.get(Part.POCKETS).minus(piece)));
    }
    SquareSet removable = start.board().occupied().difference(essential);
    for (Square square : removable) {
      steps.add(position -> position.withCastlingRooks(position.castlingRooks().without(square)));
      steps.add(position -> without(position, SquareSet.of(square)));
    }
    // Also remove pairs, since removing a pinned piece without its pinner may be invalid.
    for (Square square : removable.size() <= 12 ? removable : SquareSet.of()) {
      for (Square other : removable.without(square)) {
        steps.add(position -> without(position, SquareSet.of(square, other)));
      }
    }
    return steps;
  }

  private static Position without(Position position, SquareSet squares) {
    return position
        .withBoard(position.board().without(squares))
        .withCastlingRooks(position.castlingRooks().difference(squares))
        .with(Part.PROMOTED, position.get(Part.PROMOTED).difference(squares))
        .with(Part.PROMOTED_FROM, position.get(Part.PROMOTED_FROM).without(squares))
        .with(Part.GATES, position.get(Part.GATES).difference(squares));
  }

  /** Puts the first line of the detail above the position, and any further lines below it. */
  public static String message(String law, String detail, Position position) {
    int end = detail.contains("\n") ? detail.indexOf('\n') : detail.length();
    String firstLine = detail.substring(0, end);
    return "Broken law: " + law + "\n" + firstLine + "\n" + show(position) + detail.substring(end);
  }

  /**
   * Returns the text of a report. It shows the first failure in full and only names the others,
   * since one mistake often breaks several laws.
   */
  public static String summary(Collection<String> laws, Map<String, String> failures) {
    if (failures.isEmpty()) {
      return "All " + laws.size() + " laws hold.";
    }
    String first = failures.values().iterator().next();
    return failures.size() == 1
        ? first
        : first
            + "\n\nFix that first. These laws are broken too, perhaps by the same mistake:\n  "
            + String.join("\n  ", Iterables.skip(failures.keySet(), 1));
  }

  public static void fail(String message) {
    throw new AssertionError(message);
  }

  /** Draws a position, because this module must not depend on the notation module. */
  static String show(Position position) {
    BoardSize size = position.size();
    int margin = Integer.toString(size.ranks()).length();
    StringBuilder text = new StringBuilder();
    for (int rank = size.ranks(); rank >= 1; rank--) {
      text.append(Strings.padStart(Integer.toString(rank), margin, ' '));
      for (Square square : size.rank(rank, WHITE)) {
        char other = position.board().obstacles().contains(square) ? '*' : '.';
        text.append(' ').append(position.board().pieceAt(square).map(Piece::letter).orElse(other));
      }
      text.append('\n');
    }
    return text
        + " ".repeat(margin)
        + " a b c d e f g h i j k l".substring(0, 2 * size.files())
        + "\nFEN: "
        + position;
  }
}
