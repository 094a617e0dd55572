package dev.rookery.notation.internal.board;

import static dev.rookery.core.Color.WHITE;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Counts;
import dev.rookery.core.Part;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.internal.text.Alphabet;
import dev.rookery.notation.internal.text.Span;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The pieces, board size and parts that a FEN may use. The rules are null if none were given. */
public record FenDialect(Alphabet alphabet, BoardSize size, @Nullable Rules rules) {
  public static final FenDialect STANDARD =
      new FenDialect(Alphabet.STANDARD, BoardSize.STANDARD, null);

  public static FenDialect of(Rules rules) {
    return new FenDialect(new Alphabet(rules.pieceTypes()), rules.initialPosition().size(), rules);
  }

  /** Also finds out whether the rules have obstacles, which is too slow to do for every FEN. */
  public static FenDialect forGrids(Rules rules) {
    Alphabet alphabet = new Alphabet(rules.pieceTypes(), rules.hasObstacles());
    return new FenDialect(alphabet, rules.initialPosition().size(), rules);
  }

  ImmutableSet<Part<?>> parts() {
    return rules == null ? ImmutableSet.of() : rules.parts();
  }

  public boolean has(Part<?> part) {
    return parts().contains(part);
  }

  /** Returns a builder with the board size, and with the starting number of checks if any. */
  public Position.Builder newPosition() {
    Position.Builder position = Position.builder().board(Board.empty(size));
    return has(Part.CHECKS_LEFT) ? position.set(Part.CHECKS_LEFT, initialChecks()) : position;
  }

  Counts initialChecks() {
    return requireNonNull(rules).initialPosition().get(Part.CHECKS_LEFT);
  }

  public boolean hasCastling() {
    return rules == null || !rules.castlingPartners().isEmpty();
  }

  /** Parses the value of one of the rules' parts. */
  public <T> T parse(Part<T> part, Span text) {
    try {
      return part.parse(requireNonNull(rules), text.text());
    } catch (IllegalArgumentException e) {
      throw text.expected(Objects.requireNonNullElse(e.getMessage(), "a value for " + part));
    }
  }

  /**
   * Returns whether these are rules like antichess, with no castling and no royal piece. Other
   * programs still write castling rights for them, and mark a promoted king. Both are ignored.
   */
  public boolean ignoresCastlingMarks() {
    return rules != null && !hasCastling() && rules.royalTypes(WHITE).isEmpty();
  }
}
