package dev.rookery.rules;

import com.google.common.base.CharMatcher;
import java.util.Optional;
import java.util.regex.Matcher;

/**
 * Betza's notation for how a piece moves, such as {@code BN} for bishop plus knight.
 *
 * <p>A text is one or more terms. A term is modifiers ({@code m c}, directions, {@code n p g}), an
 * atom ({@code W F D A N H C Z G}) or a shorthand ({@code K Q R B}), then a range: the atom again,
 * or a digit.
 */
public final class Betza {
  private static final int MAX_LENGTH = 1000;

  private Betza() {}

  /**
   * Returns the pattern that a text describes. Spaces round it are passed over.
   *
   * @throws BetzaException if it is malformed, unsupported, ambiguous, or over 1,000 characters
   */
  public static MovePattern parse(CharSequence text) {
    if (text.length() > MAX_LENGTH) {
      throw new BetzaException(
          MAX_LENGTH + 1, "Betza text is at most " + MAX_LENGTH + " characters");
    }
    String terms = text.toString().stripTrailing();
    Matcher term = BetzaTerm.SHAPE.matcher(terms);
    MovePattern pattern = null;
    for (int at = terms.length() - terms.stripLeading().length();
        pattern == null || at < terms.length();
        at = term.end()) {
      if (!term.region(at, terms.length()).lookingAt()) {
        throw noAtom(terms, CharMatcher.inRange('a', 'z').negate().indexIn(terms, at));
      }
      pattern = pattern == null ? BetzaTerm.read(term) : pattern.or(BetzaTerm.read(term));
    }
    return pattern;
  }

  private static BetzaException noAtom(String text, int index) {
    String found =
        index < 0
            ? "nothing"
            : CharMatcher.inRange(' ', '~').matches(text.charAt(index))
                ? "'" + text.charAt(index) + "'"
                : String.format("U+%04X", text.codePointAt(index));
    return new BetzaException(
        (index < 0 ? text.length() : index) + 1,
        "expected one of W F D A N H C Z G K Q R B, found " + found);
  }

  /**
   * Writes a pattern, or nothing if the notation cannot say it: a leap with no letter, a single
   * oblique direction, or a move from one rank only.
   */
  public static Optional<String> format(MovePattern pattern) {
    return BetzaWriter.write(pattern);
  }
}
