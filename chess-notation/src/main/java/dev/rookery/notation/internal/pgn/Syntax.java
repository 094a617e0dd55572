package dev.rookery.notation.internal.pgn;

import java.util.regex.Pattern;

/** The patterns by which the tokenizers recognise tags and the boundaries of games. */
public final class Syntax {
  /** Control characters count as spaces, and so do byte order marks, which joining files leaves. */
  private static final String SPACE = "[\\x00-\\x20\\p{Z}\\uFEFF\\u200B]";

  private static final String NAME_SIGNS = "_+#=:-";
  public static final String NAME = "[A-Za-z0-9" + NAME_SIGNS + "]++";
  static final String EVENT = "[Event \"";

  static final Pattern BLANK_LINE = compile("{gap}{eol}{gap}{eol}");
  static final Pattern FORUM_TAG = compile("(?i)\\[/?pgn]");
  static final Pattern TAG_START = compile("[ \\t]*+\\[{space}*+" + NAME + "{space}*+\"");

  /** The start of a tag, even a damaged one, rather than a word in brackets. */
  static final Pattern MEANT_AS_TAG = compile("\\[{space}*+(?:\\z|" + NAME + "(?!]))");

  private Syntax() {}

  /**
   * Compiles a pattern in which {@code {gap}} is any space within a line, and {@code {eol}} ends
   * one.
   */
  static Pattern compile(String regex) {
    String spaced = regex.replace("{gap}", "(?:(?![\\r\\n]){space})*+").replace("{space}", SPACE);
    return Pattern.compile(spaced.replace("{eol}", "(?:\\r\\n?+|\\n)"));
  }

  static boolean isSpace(int character) {
    return character <= '~'
        ? character != TextCursor.END && character <= ' '
        : Character.isSpaceChar(character) || character == '\uFEFF' || character == '\u200B';
  }

  static boolean isInName(int character) {
    return isLetter(character) || isDigit(character) || NAME_SIGNS.indexOf(character) >= 0;
  }

  static boolean isLineEnd(int character) {
    return character == '\n' || character == '\r';
  }

  static boolean isLetter(int character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
  }

  static boolean isDigit(int character) {
    return character >= '0' && character <= '9';
  }
}
