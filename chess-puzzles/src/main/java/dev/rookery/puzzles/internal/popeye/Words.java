package dev.rookery.puzzles.internal.popeye;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import dev.rookery.core.Square;
import dev.rookery.notation.Coordinates;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/**
 * The words of a file, read one at a time. Case does not matter, and a keyword may be cut short.
 */
final class Words {
  /** Says that the word in hand is not what the language allows there. */
  @SuppressWarnings("serial")
  static final class Fault extends RuntimeException {
    final int line;

    Fault(int line, String message) {
      super(message, null, false, false);
      this.line = line;
    }
  }

  private static final int SHORTEST_KEYWORD = 2;
  private static final int LONGEST_QUOTE = 40;
  private static final Pattern SQUARES = Pattern.compile("(?i)(?:[a-h][1-8])++");
  private static final Splitter SPACES = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();

  private record Word(String text, int line) {}

  private final List<Word> words = new ArrayList<>();
  private int index;

  Words(String text) {
    int number = 0;
    for (String line : Splitter.onPattern("\\r\\n?|\\n").split(text)) {
      number++;
      for (String word : SPACES.split(line)) {
        words.add(new Word(word, number));
      }
    }
  }

  boolean hasNext() {
    return index < words.size();
  }

  /** Returns the line of the word in hand, or at the end that of the last. */
  int line() {
    return words.get(Math.min(index, words.size() - 1)).line;
  }

  /** Returns the word in hand, or one so far after it, which is empty past the end. */
  String peek(int ahead) {
    return index + ahead < words.size() ? words.get(index + ahead).text : "";
  }

  void skip() {
    index++;
  }

  /** Returns what is left of the line of the word last read. */
  String restOfLine() {
    StringJoiner rest = new StringJoiner(" ");
    for (int line = words.get(index - 1).line; hasNext() && line() == line; skip()) {
      rest.add(peek(0));
    }
    return rest.toString();
  }

  /** Returns the meaning of the word in hand, if it begins the keywords of just one meaning. */
  <T> Optional<T> find(Map<String, T> keywords) {
    String word = Ascii.toLowerCase(peek(0));
    Set<T> meanings =
        ImmutableSet.copyOf(
            Maps.filterKeys(keywords, keyword -> keyword.startsWith(word)).values());
    return word.length() >= SHORTEST_KEYWORD && meanings.size() == 1
        ? meanings.stream().findFirst()
        : Optional.empty();
  }

  /** Reads past the word in hand, if it can {@link #find} its meaning. */
  <T> Optional<T> accept(Map<String, T> keywords) {
    Optional<T> meaning = find(keywords);
    index += meaning.isPresent() ? 1 : 0;
    return meaning;
  }

  static boolean areSquares(String text) {
    return SQUARES.matcher(text).matches();
  }

  static List<Square> squares(String text) {
    return Splitter.fixedLength(2).splitToStream(text).map(Coordinates::parse).toList();
  }

  /** Reads squares that are written together, such as {@code a2b2}. */
  List<Square> squares() {
    if (!areSquares(peek(0))) {
      throw expected("a square");
    }
    return squares(words.get(index++).text);
  }

  Fault expected(String what) {
    return fault(
        "expected "
            + what
            + ", found "
            + (hasNext()
                ? "'" + Ascii.truncate(peek(0), LONGEST_QUOTE, "...") + "'"
                : "the end of the file"));
  }

  Fault fault(String message) {
    return new Fault(line(), message);
  }
}
