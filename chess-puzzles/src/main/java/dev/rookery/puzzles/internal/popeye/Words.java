package dev.rookery.puzzles.internal.popeye;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import dev.rookery.notation.Coordinates;
import dev.rookery.notation.NotationException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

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

  /**
   * Commas and semicolons separate words too, as does the byte order mark of a file that was joined
   * on.
   */
  private static final Pattern WORD = Pattern.compile("[^\\h\\v,;\\uFEFF\\x1A]+");

  private record Word(String text, int line, String lineText, int end) {}

  /** What the keywords and the piece codes are read in. */
  Language language = Language.ENGLISH;

  private final Iterator<String> lines;
  private final List<Word> ahead = new ArrayList<>();
  private String lineText = "";
  private Matcher inLine = WORD.matcher("");
  private int lineNumber;
  private Word last = new Word("", 1, "", 0);
  private @Nullable StringJoiner transcript;

  Words(Iterator<String> lines) {
    this.lines = lines;
  }

  /** Returns the word in hand, or one so far after it, which is empty past the end. */
  String peek(int distance) {
    while (ahead.size() <= distance) {
      if (!inLine.hitEnd() && inLine.find()) {
        ahead.add(new Word(inLine.group(), lineNumber, lineText, inLine.end()));
      } else if (lines.hasNext()) {
        lineText = lines.next();
        lineNumber++;
        if (lineText.indexOf('\0') >= 0) {
          throw new NotationException(
              lineNumber, lineText.indexOf('\0') + 1, "text", "\0", "binary data");
        }
        inLine = WORD.matcher(lineText);
      } else {
        return "";
      }
    }
    return ahead.get(distance).text;
  }

  boolean hasNext() {
    return !peek(0).isEmpty();
  }

  /** Returns the line of the word in hand, or at the end that of the last. */
  int line() {
    return hasNext() ? ahead.get(0).line : last.line;
  }

  /** Reads past the word in hand, and returns it. */
  String skip() {
    if (!hasNext()) {
      return "";
    }
    last = ahead.remove(0);
    if (transcript != null) {
      transcript.add(last.text);
    }
    return last.text;
  }

  /** Starts to note the words that are read. */
  void startTranscript() {
    transcript = new StringJoiner(" ");
  }

  String endTranscript() {
    String noted = Objects.toString(transcript, "");
    transcript = null;
    return noted;
  }

  /** Returns what is left of the line of the word last read. */
  String restOfLine() {
    Word first = last;
    while (hasNext() && line() == first.line) {
      skip();
    }
    return CharMatcher.whitespace().trimAndCollapseFrom(first.lineText.substring(first.end), ' ');
  }

  /**
   * Returns the keyword that the word in hand spells in full, or else the only one that it begins.
   */
  Optional<Keyword> find(Set<Keyword> keywords) {
    return find(keywords, language);
  }

  Optional<Keyword> find(Set<Keyword> keywords, Language spoken) {
    String word = peek(0);
    Set<Keyword> begun = EnumSet.noneOf(Keyword.class);
    for (Keyword keyword : keywords) {
      for (String spelling : keyword.spellings(spoken)) {
        if (Ascii.equalsIgnoreCase(spelling, word)) {
          return Optional.of(keyword);
        } else if (word.length() >= SHORTEST_KEYWORD
            && spelling.regionMatches(true, 0, word, 0, word.length())) {
          begun.add(keyword);
        }
      }
    }
    return begun.size() == 1 ? begun.stream().findFirst() : Optional.empty();
  }

  /** Reads past the word in hand, if it can {@link #find} its keyword. */
  Optional<Keyword> accept(Set<Keyword> keywords) {
    Optional<Keyword> keyword = find(keywords);
    keyword.ifPresent(found -> skip());
    return keyword;
  }

  /** Reads one of some keywords, or says which were possible. */
  Keyword require(Set<Keyword> keywords) {
    return accept(keywords)
        .orElseThrow(
            () -> {
              List<String> names =
                  keywords.stream().map(keyword -> keyword.spellings(language).get(0)).toList();
              return expected(
                  String.join(", ", names.subList(0, names.size() - 1))
                      + " or "
                      + Iterables.getLast(names));
            });
  }

  Optional<PieceType> pieceType(String code) {
    return PieceCodes.type(code, language);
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
    return squares(skip());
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
