package dev.rookery.notation.internal.pgn;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Streams;

/** Normalises comments, so that they are unchanged by being wrapped over lines and read back. */
public final class Comments {
  private static final CharMatcher SPACE = CharMatcher.anyOf(" \t\n\r\f\u000b\0");

  private Comments() {}

  /** Returns the comments with each run of white space as one space, and without the blank ones. */
  public static ImmutableList<String> tidy(Iterable<String> comments) {
    return Streams.stream(comments)
        .map(Comments::tidy)
        .filter(text -> !text.isEmpty())
        .collect(toImmutableList());
  }

  static String tidy(String comment) {
    return SPACE.trimAndCollapseFrom(comment, ' ');
  }

  /** Decodes and {@linkplain #tidy tidies} a comment. Most comments only need trimming. */
  static String read(byte[] bytes, int from, int to) {
    while (from < to && bytes[from] == ' ') {
      from++;
    }
    while (from < to && bytes[to - 1] == ' ') {
      to--;
    }
    for (int at = from; at < to; at++) {
      // Bytes outside ASCII are negative, so they take the slow path too.
      if (bytes[at] <= ' ' && (bytes[at] != ' ' || bytes[at + 1] == ' ')) {
        return tidy(new String(bytes, from, to - from, UTF_8));
      }
    }
    return new String(bytes, from, to - from, ISO_8859_1);
  }
}
