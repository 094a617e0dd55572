package dev.rookery.puzzles.solver;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.immutables.value.Value;

/** What a problem asks, such as {@code #2}. The side to move starts, whatever its colour. */
@Value.Immutable
@ValueStyle
public abstract class Stipulation {
  private static final int MOST_MOVES = 60;
  private static final Pattern FORM = Pattern.compile("\\s*+([hHsS]?) ?[#‡≠] ?([0-9]{1,9})\\s*+");

  /** The kinds of problem. More may be added. */
  public enum Kind {
    /** {@code #n}: the starter forces mate in at most n moves. */
    DIRECT_MATE(""),
    /** {@code h#n}: both sides work to mate the starter in exactly n moves each. */
    HELPMATE("h"),
    /** {@code s#n}: the starter forces the other side to give mate in at most n moves. */
    SELFMATE("s");

    private final String prefix;

    Kind(String prefix) {
      this.prefix = prefix;
    }
  }

  Stipulation() {}

  /**
   * Returns the stipulation of a kind and a length.
   *
   * @throws IllegalArgumentException if the number of moves is outside 1 to 60
   */
  public static Stipulation of(Kind kind, int moves) {
    checkArgument(
        moves >= 1 && moves <= MOST_MOVES,
        "a stipulation has 1 to %s moves, not %s",
        MOST_MOVES,
        moves);
    return ImmutableStipulation.builder().kind(kind).moves(moves).build();
  }

  /**
   * Reads {@code #n}, {@code h#n} or {@code s#n}.
   *
   * @throws IllegalArgumentException for any other text, or a number outside 1 to 60
   */
  public static Stipulation parse(CharSequence text) {
    Matcher parts = FORM.matcher(text);
    checkArgument(
        parts.matches(), "expected a stipulation such as #2, h#3 or s#2, found '%s'", text);
    Kind kind =
        Arrays.stream(Kind.values())
            .filter(each -> each.prefix.equalsIgnoreCase(parts.group(1)))
            .findFirst()
            .orElseThrow();
    return of(kind, Integer.parseInt(parts.group(2)));
  }

  /** Returns the kind of problem. */
  public abstract Kind kind();

  /** Returns the number of moves that the starter makes. */
  public abstract int moves();

  /** Returns the usual short form, such as {@code h#3}. */
  @Override
  public final String toString() {
    return kind().prefix + "#" + moves();
  }
}
