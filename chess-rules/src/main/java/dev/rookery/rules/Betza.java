package dev.rookery.rules;

import dev.rookery.rules.internal.betza.BetzaReader;
import dev.rookery.rules.internal.betza.BetzaWriter;
import java.util.Optional;

/**
 * Betza's notation for how a piece moves, such as {@code BN} for bishop plus knight.
 *
 * <p>A text is one or more terms. A term is modifiers ({@code m c e i}, directions, {@code n p g}),
 * an atom ({@code W F D A N H C Z G}, with {@code L} for {@code C} and {@code J} for {@code Z}) or
 * a shorthand ({@code K Q R B}), then a range: the atom again, or a digit, where 0 is no limit. A
 * spelling that XBoard and Fairy-Stockfish read differently is refused.
 */
public final class Betza {
  private Betza() {}

  /**
   * Returns the pattern that a text describes. Spaces round it are passed over.
   *
   * @throws BetzaException if it is malformed, unsupported, ambiguous, or over 1,000 characters
   */
  public static MovePattern parse(CharSequence text) {
    return new MovePattern(BetzaReader.read(text, BetzaException::new));
  }

  /**
   * Writes a pattern, or nothing if the notation cannot say it: a leap with no letter, a move from
   * one rank other than the second, a limited grasshopper, or a lame H or G.
   */
  public static Optional<String> format(MovePattern pattern) {
    return BetzaWriter.write(pattern.rays());
  }
}
