package dev.rookery.puzzles.internal.popeye;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import dev.rookery.notation.Coordinates;
import dev.rookery.notation.InvalidBytesException;
import dev.rookery.notation.NotationException;
import dev.rookery.notation.TextInput;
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

/** Splits a file into words. Keywords ignore case and may be abbreviated. */
final class Words {
  /** An error in a problem or twin, with its line number. */
  @SuppressWarnings("serial")
  static final class ReadError extends RuntimeException {
    final int line;

    ReadError(int line, String message) {
      super(message, null, false, false);
      this.line = line;
    }
  }

  private static final int SHORTEST_KEYWORD = 2;
  private static final int LONGEST_QUOTE = 40;
  private static final Pattern SQUARES = Pattern.compile("(?i)(?:[a-h][1-8])++");

  /** Commas, semicolons and the byte order marks in concatenated files also separate words. */
  private static final Pattern WORD = Pattern.compile("[^\\h\\v,;\\uFEFF\\x1A]+");

  private record Word(String text, TextInput.Line source, int end) {
    int line() {
      return source.number();
    }
  }

  /** The current language of keywords and piece codes. */
  Language language = Language.ENGLISH;

  private final Iterator<TextInput.Line> lines;
  private final List<Word> ahead = new ArrayList<>();
  private TextInput.Line source = new TextInput.Line(1, "", Optional.empty());
  private Matcher inLine = WORD.matcher("");
  private Word last = new Word("", source, 0);
  private Optional<InvalidBytesException> invalidBytes = Optional.empty();
  private @Nullable StringJoiner transcript;

  Words(Iterator<TextInput.Line> lines) {
    this.lines = lines;
  }

  /** Returns the word at a distance after the current one, or an empty string past the end. */
  String peek(int distance) {
    while (ahead.size() <= distance) {
      if (!inLine.hitEnd() && inLine.find()) {
        ahead.add(new Word(inLine.group(), source, inLine.end()));
      } else if (lines.hasNext()) {
        source = lines.next();
        int zero = source.text().indexOf('\0');
        if (zero >= 0) {
          throw new NotationException(source.number(), zero + 1, "text", "\0", "binary data");
        }
        inLine = WORD.matcher(source.text());
      } else {
        return "";
      }
    }
    return ahead.get(distance).text;
  }

  boolean hasNext() {
    return !peek(0).isEmpty();
  }

  /** Returns the line number of the current word, or of the last word at the end of the file. */
  int line() {
    return hasNext() ? ahead.get(0).line() : last.line();
  }

  /** Consumes the current word and returns it. */
  String skip() {
    if (!hasNext()) {
      return "";
    }
    last = ahead.remove(0);
    if (invalidBytes.isEmpty() && last.text.indexOf('\uFFFD') >= 0) {
      invalidBytes = last.source.error();
    }
    if (transcript != null) {
      transcript.add(last.text);
    }
    return last.text;
  }

  /** Returns the first invalid bytes in the words that were consumed since the last call. */
  Optional<InvalidBytesException> takeInvalidBytes() {
    Optional<InvalidBytesException> taken = invalidBytes;
    invalidBytes = Optional.empty();
    return taken;
  }

  /** Starts recording the words that are consumed. */
  void startTranscript() {
    transcript = new StringJoiner(" ");
  }

  String endTranscript() {
    String noted = Objects.toString(transcript, "");
    transcript = null;
    return noted;
  }

  /** Consumes and returns the rest of the line of the last word consumed. */
  String restOfLine() {
    Word first = last;
    while (hasNext() && line() == first.line()) {
      skip();
    }
    return CharMatcher.whitespace()
        .trimAndCollapseFrom(first.source.text().substring(first.end), ' ');
  }

  /** Returns the keyword that the current word spells in full or abbreviates unambiguously. */
  Optional<Keyword> find(Set<Keyword> keywords) {
    return find(keywords, language);
  }

  Optional<Keyword> find(Set<Keyword> keywords, Language inLanguage) {
    String word = peek(0);
    Set<Keyword> abbreviated = EnumSet.noneOf(Keyword.class);
    for (Keyword keyword : keywords) {
      for (String spelling : keyword.spellings(inLanguage)) {
        if (Ascii.equalsIgnoreCase(spelling, word)) {
          return Optional.of(keyword);
        } else if (word.length() >= SHORTEST_KEYWORD
            && spelling.regionMatches(true, 0, word, 0, word.length())) {
          abbreviated.add(keyword);
        }
      }
    }
    return abbreviated.size() == 1 ? abbreviated.stream().findFirst() : Optional.empty();
  }

  /** Consumes the current word if it {@linkplain #find matches} one of the keywords. */
  Optional<Keyword> accept(Set<Keyword> keywords) {
    Optional<Keyword> keyword = find(keywords);
    keyword.ifPresent(found -> skip());
    return keyword;
  }

  /** Consumes one of the keywords, or throws an error that lists them. */
  Keyword require(Set<Keyword> keywords) {
    return accept(keywords).orElseThrow(() -> expected(alternatives(keywords)));
  }

  private String alternatives(Set<Keyword> keywords) {
    List<String> names = keywords.stream().map(each -> each.spellings(language).get(0)).toList();
    int last = names.size() - 1;
    return String.join(", ", names.subList(0, last)) + " or " + names.get(last);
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

  ReadError expected(String what) {
    String word = "'" + Ascii.truncate(peek(0), LONGEST_QUOTE, "...") + "'";
    return error("expected " + what + ", found " + (hasNext() ? word : "the end of the file"));
  }

  ReadError error(String message) {
    return new ReadError(line(), message);
  }
}
