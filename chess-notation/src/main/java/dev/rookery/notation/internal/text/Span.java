package dev.rookery.notation.internal.text;

import dev.rookery.notation.NotationException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A range of the input text, which can report its line and column in an error. */
public record Span(String source, int start, int end) {
  /** Every kind of space, and the invisible characters that pasted text often has. */
  public static final String SPACES = "\\s\\p{Z}\\u0085\\u200B-\\u200F\\u2060\\uFEFF\\uFE0E\\uFE0F";

  /** Straight and typographic quotation marks. */
  public static final String QUOTES = "\"'`‘’“”„";

  public static final Pattern WORD = Pattern.compile("[^" + SPACES + "]+");
  public static final int MAX_LENGTH = 1 << 20;

  private static final Pattern LINE_END = Pattern.compile("\\R");

  /** Returns the whole of a text, rejecting one that is over the size limit. */
  public static Span of(CharSequence text) {
    if (text.length() > MAX_LENGTH) {
      throw tooLong(1);
    }
    return new Span(text.toString(), 0, text.length());
  }

  public String text() {
    return source.substring(start, end);
  }

  public int length() {
    return end - start;
  }

  public boolean isEmpty() {
    return start == end;
  }

  /** Returns another span of the same source. The offsets are not relative to this span. */
  public Span at(int from, int to) {
    return new Span(source, from, to);
  }

  /** Returns what follows a prefix, or the whole span if it does not start with the prefix. */
  public Span skip(Pattern prefix) {
    Matcher matcher = matcher(prefix);
    return matcher.lookingAt() ? at(matcher.end(), end) : this;
  }

  /** Returns the empty span that follows this one. */
  public Span after() {
    return at(end, end);
  }

  public Matcher matcher(Pattern pattern) {
    return pattern.matcher(source).region(start, end);
  }

  public boolean matches(Pattern pattern) {
    return matcher(pattern).matches();
  }

  public List<Span> findAll(Pattern pattern) {
    List<Span> found = new ArrayList<>();
    for (Matcher matcher = matcher(pattern); matcher.find(); ) {
      found.add(at(matcher.start(), matcher.end()));
    }
    return found;
  }

  /** Returns the spans between the matches, including empty ones. */
  public List<Span> split(Pattern separator) {
    List<Span> parts = new ArrayList<>();
    int from = start;
    for (Span match : findAll(separator)) {
      parts.add(at(from, match.start));
      from = match.end;
    }
    parts.add(at(from, end));
    return parts;
  }

  /** Returns the span from the first match to the last, or an empty one if there is none. */
  public Span trimTo(Pattern content) {
    List<Span> matches = findAll(content);
    return matches.isEmpty()
        ? at(start, start)
        : at(matches.get(0).start, matches.get(matches.size() - 1).end);
  }

  public List<Span> characters() {
    List<Span> characters = new ArrayList<>();
    for (int from = start; from < end; ) {
      int to = Math.min(end, source.offsetByCodePoints(from, 1));
      characters.add(at(from, to));
      from = to;
    }
    return characters;
  }

  /** Returns an error that says what was expected here, and quotes this span's text. */
  public NotationException expected(String expected) {
    return error(expected, text(), isEmpty() ? "nothing" : Quoting.quote(text()));
  }

  /** Returns an error at this span that describes what was found instead of quoting it. */
  public NotationException expected(String expected, String found) {
    return error(expected, found, found);
  }

  private NotationException error(String expected, String found, String shown) {
    int line = 1;
    int lineStart = source.startsWith("\uFEFF") ? Math.min(1, start) : 0;
    for (Matcher lineEnd = at(0, start).matcher(LINE_END); lineEnd.find(); line++) {
      lineStart = lineEnd.end();
    }
    return new NotationException(
        line, source.codePointCount(lineStart, start) + 1, expected, found, shown);
  }

  /**
   * Replaces each match with a function's result, as {@code Matcher.replaceAll} does outside
   * Android.
   */
  public static String replaceAll(
      String text, Pattern form, Function<MatchResult, String> replacement) {
    StringBuffer replaced = new StringBuffer();
    Matcher matcher = form.matcher(text);
    while (matcher.find()) {
      matcher.appendReplacement(replaced, replacement.apply(matcher));
    }
    return matcher.appendTail(replaced).toString();
  }

  public static NotationException tooLong(int line) {
    return new NotationException(line, 1, "at most 1 MiB of text", "more", "more");
  }
}
