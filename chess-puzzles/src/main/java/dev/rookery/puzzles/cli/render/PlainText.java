package dev.rookery.puzzles.cli.render;

import com.google.common.base.CharMatcher;

/** Keeps text from outside as text. */
public final class PlainText {
  private static final CharMatcher CONTROL =
      CharMatcher.javaIsoControl()
          .or(CharMatcher.inRange('\u202a', '\u202e'))
          .or(CharMatcher.inRange('\u2066', '\u2069'));

  private PlainText() {}

  /** Returns text from outside with anything that a terminal would obey spelled out. */
  public static String of(String text) {
    if (CONTROL.matchesNoneOf(text)) {
      return text;
    }
    StringBuilder plain = new StringBuilder();
    text.chars()
        .forEach(
            c -> plain.append(CONTROL.matches((char) c) ? String.format("\\u%04x", c) : (char) c));
    return plain.toString();
  }
}
