package dev.rookery.rules.laws;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.rookery.core.Board;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Turns a broken law into a message with the smallest board found to break it. */
final class Counterexample {
  private Counterexample() {}

  /**
   * Returns the message, or nothing if the law holds. Pieces are taken off while it still fails.
   *
   * @param essential the squares whose pieces must stay
   * @param fault says what is wrong in a position, if anything
   */
  static Optional<String> find(
      String law,
      Position position,
      SquareSet essential,
      Function<Position, Optional<String>> fault) {
    Optional<String> detail = fault.apply(position);
    if (detail.isEmpty()) {
      return detail;
    }
    Position smallest = position;
    for (Position before = null; !smallest.equals(before); ) {
      before = smallest;
      for (Square square : before.board().occupied().difference(essential)) {
        Position smaller =
            smallest
                .withBoard(smallest.board().without(square))
                .withCastlingRooks(smallest.castlingRooks().without(square));
        Optional<String> still = fault.apply(smaller);
        if (still.isPresent()) {
          smallest = smaller;
          detail = still;
        }
      }
    }
    return Optional.of(
        "Broken law: "
            + law
            + "\n"
            + detail.get()
            + "\n"
            + diagram(smallest.board())
            + "FEN: "
            + smallest);
  }

  static void fail(String message) {
    throw new AssertionError(message);
  }

  /** This module may not depend on the notation module, so it spreads out a FEN for itself. */
  private static String diagram(Board board) {
    String dotted =
        Pattern.compile("[1-8]")
            .matcher(board.toString())
            .replaceAll(gap -> ".".repeat(Integer.parseInt(gap.group())));
    StringBuilder text = new StringBuilder();
    int rank = 8;
    for (String row : Splitter.on('/').split(dotted)) {
      text.append(rank--)
          .append(' ')
          .append(Joiner.on(' ').join(Lists.charactersOf(row)))
          .append('\n');
    }
    return text + "  a b c d e f g h\n";
  }
}
