package dev.rookery.notation.internal.pgn;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Streams;

/** Normalises comments, so that they are unchanged by being wrapped over lines and read back. */
public final class Comments {
  private static final CharMatcher SPACE = CharMatcher.anyOf(" \t\n\r\f\u000b\0");

  private static final CharMatcher CONTROL = CharMatcher.inRange('\0', '\u001f');

  private Comments() {}

  /** Returns the comments with each run of white space as one space, and without the blank ones. */
  public static ImmutableList<String> tidy(Iterable<String> comments) {
    return Streams.stream(comments)
        .map(Comments::tidy)
        .filter(text -> !text.isEmpty())
        .collect(toImmutableList());
  }

  static String tidy(String comment) {
    boolean needsOnlyTrimming = CONTROL.matchesNoneOf(comment) && !comment.contains("  ");
    return needsOnlyTrimming ? comment.trim() : SPACE.trimAndCollapseFrom(comment, ' ');
  }

  /** Returns what a comment says, given its text with the braces or the semicolon. */
  public static String read(String written) {
    int from = written.startsWith("(") ? 0 : 1; // A draw offer keeps its parentheses.
    return tidy(written.substring(from, written.length() - (written.startsWith("{") ? 1 : 0)));
  }
}
