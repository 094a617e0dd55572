package dev.rookery.rules.internal.betza;

import com.google.common.base.CharMatcher;
import dev.rookery.rules.internal.geometry.Rays;
import java.util.regex.Matcher;

/** Splits Betza text into terms and parses them. */
public final class BetzaReader {
  private static final int MAX_LENGTH = 1000;

  /** Creates the exception for a parse error. */
  public interface Errors {
    RuntimeException at(int column, String message);
  }

  private BetzaReader() {}

  public static Rays read(CharSequence text, Errors errors) {
    if (text.length() > MAX_LENGTH) {
      throw errors.at(MAX_LENGTH + 1, "Betza text is at most " + MAX_LENGTH + " characters");
    }
    String terms = text.toString().stripTrailing();
    Matcher term = BetzaTerm.SHAPE.matcher(terms);
    Rays rays = null;
    int start = terms.length() - terms.stripLeading().length();
    for (int at = start; rays == null || at < terms.length(); at = term.end()) {
      if (!term.region(at, terms.length()).lookingAt()) {
        throw noAtom(terms, CharMatcher.inRange('a', 'z').negate().indexIn(terms, at), errors);
      }
      Rays more = new BetzaTerm(term, errors).rays();
      rays = rays == null ? more : rays.or(more);
    }
    return rays;
  }

  private static RuntimeException noAtom(String text, int index, Errors errors) {
    String found = index < 0 ? "nothing" : shown(text.codePointAt(index));
    int column = (index < 0 ? text.length() : index) + 1;
    return errors.at(column, "expected one of W F D A N H C Z G K Q R B, found " + found);
  }

  private static String shown(int character) {
    return character >= ' ' && character <= '~'
        ? "'" + (char) character + "'"
        : String.format("U+%04X", character);
  }
}
