package dev.rookery.rules;

import dev.rookery.rules.internal.betza.BetzaReader;
import dev.rookery.rules.internal.betza.BetzaWriter;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Betza's notation for how a piece moves, such as {@code BN} for bishop plus knight.
 *
 * <p>The text is one or more terms. A term starts with optional modifiers ({@code m c e i},
 * directions, {@code n p g}). Next comes an atom ({@code W F D A N H C Z G}, with {@code L} for
 * {@code C} and {@code J} for {@code Z}) or a shorthand ({@code K Q R B}). Last is an optional
 * range: the atom again, or a digit, where 0 means unlimited. Spellings that XBoard and
 * Fairy-Stockfish read differently are rejected.
 *
 * <pre>{@code
 * Betza.parse("BN").equals(MovePattern.BISHOP.or(MovePattern.KNIGHT)); // => true
 * }</pre>
 */
public final class Betza {
  private static final int MOST_REMEMBERED = 500;

  /** A stage may parse the same text on every call, and must then get the same lookup tables. */
  private static final Map<String, MovePattern> PARSED = new ConcurrentHashMap<>();

  private Betza() {}

  /**
   * Returns the pattern that a text describes. Surrounding whitespace is ignored.
   *
   * @throws BetzaException if it is malformed, unsupported, ambiguous, or over 1,000 characters
   */
  public static MovePattern parse(CharSequence text) {
    if (PARSED.size() > MOST_REMEMBERED) {
      PARSED.clear();
    }
    return PARSED.computeIfAbsent(
        text.toString(), betza -> new MovePattern(BetzaReader.read(betza, BetzaException::new)));
  }

  /**
   * Returns the text of a pattern, or nothing if the notation cannot express it. That is the case
   * for a leap with no letter, a move restricted to a rank other than the second, a grasshopper
   * with a limited range, and a lame H or G.
   */
  public static Optional<String> format(MovePattern pattern) {
    return BetzaWriter.write(pattern.rays());
  }
}
