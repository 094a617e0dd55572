package dev.rookery.rules.laws.internal.checks;

import static dev.rookery.core.Color.WHITE;

import com.google.common.collect.Iterables;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Turns a broken law into a message with the smallest board found to break it. */
public final class Counterexample {
  /** These throw on behalf of their caller, whose line is the one to show. */
  private static final Pattern LIBRARIES =
      Pattern.compile("(?:java|jdk|com\\.google|dev\\.rookery\\.core)\\.");

  private Counterexample() {}

  /**
   * Returns the message, or nothing if the law holds. Pieces are taken off while it still fails.
   *
   * @param essential the squares whose pieces must stay
   * @param check says what is wrong in a position, if anything
   * @param advice ends the message, unless the fault is an exception
   */
  static Optional<String> find(
      String law,
      Position position,
      SquareSet essential,
      Function<Position, Optional<String>> check,
      Supplier<String> advice) {
    Function<Position, Optional<Fault>> fault = each -> Fault.of(check, each);
    Optional<Fault> detail = fault.apply(position);
    if (detail.isEmpty()) {
      return Optional.empty();
    }
    Position smallest = position;
    for (Position before = null; !smallest.equals(before); ) {
      before = smallest;
      for (UnaryOperator<Position> step : simplifications(before, essential)) {
        Position smaller = step.apply(smallest);
        Optional<Fault> still = smaller.equals(smallest) ? Optional.empty() : fault.apply(smaller);
        if (still.isPresent()) {
          smallest = smaller;
          detail = still;
        }
      }
    }
    return Optional.of(
        message(law, detail.get().text(), smallest)
            + (detail.get().wasThrown() ? "" : advice.get()));
  }

  private record Fault(String text, boolean wasThrown) {
    static Optional<Fault> of(Function<Position, Optional<String>> check, Position position) {
      try {
        return check.apply(position).map(text -> new Fault(text, false));
      } catch (RuntimeException e) {
        String place =
            Arrays.stream(e.getStackTrace())
                .filter(frame -> !LIBRARIES.matcher(frame.getClassName()).lookingAt())
                .findFirst()
                .map(frame -> " at " + frame)
                .orElse("");
        return Optional.of(
            new Fault("The rules should answer, but threw " + e + place + ".", true));
      }
    }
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
    // A piece that only shields a king cannot go before the one that it shields it from.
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

  /**
   * The first line of a fault goes above its position, and any more, such as a second board, below.
   */
  public static String message(String law, String fault, Position position) {
    int end = fault.contains("\n") ? fault.indexOf('\n') : fault.length();
    return "Broken law: "
        + law
        + "\n"
        + fault.substring(0, end)
        + "\n"
        + show(position)
        + fault.substring(end);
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

  /** This module may not depend on the notation module, so it draws for itself. */
  static String show(Position position) {
    BoardSize size = position.size();
    StringBuilder text = new StringBuilder();
    for (int rank = size.ranks(); rank >= 1; rank--) {
      text.append(rank);
      for (Square square : size.rank(rank, WHITE)) {
        char other = position.board().obstacles().contains(square) ? '*' : '.';
        text.append(' ').append(position.board().pieceAt(square).map(Piece::letter).orElse(other));
      }
      text.append('\n');
    }
    return text + " " + " a b c d e f g h".substring(0, 2 * size.files()) + "\nFEN: " + position;
  }
}
