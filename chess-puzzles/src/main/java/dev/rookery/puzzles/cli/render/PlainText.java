package dev.rookery.puzzles.cli.render;

import com.google.common.base.CharMatcher;

/** Makes untrusted text safe to print on a terminal. */
public final class PlainText {
  private static final CharMatcher CONTROL =
      CharMatcher.javaIsoControl()
          .or(CharMatcher.inRange('\u202a', '\u202e'))
          .or(CharMatcher.inRange('\u2066', '\u2069'));

  private PlainText() {}

  /** Returns the text with its control and text-direction characters escaped. */
  public static String of(String text) {
    if (CONTROL.matchesNoneOf(text)) {
      return text;
    }
    StringBuilder plain = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      plain.append(CONTROL.matches(c) ? String.format("\\u%04x", (int) c) : c);
    }
    return plain.toString();
  }
}
