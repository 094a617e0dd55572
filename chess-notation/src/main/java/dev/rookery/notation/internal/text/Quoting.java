package dev.rookery.notation.internal.text;

/** Formats input text for use in error messages. */
public final class Quoting {
  private static final int MAX_LENGTH = 60;

  private Quoting() {}

  /** Returns the text in quotes, truncated if long, with invisible characters escaped. */
  public static String quote(String text) {
    StringBuilder quoted = new StringBuilder("'");
    for (int character : text.codePoints().limit(MAX_LENGTH).toArray()) {
      if (Character.isISOControl(character) || Character.getType(character) == Character.FORMAT) {
        quoted.append(String.format("\\u%04x", character));
      } else {
        quoted.appendCodePoint(character);
      }
    }
    return quoted + (text.codePointCount(0, text.length()) > MAX_LENGTH ? "...'" : "'");
  }

  /** Returns a note on the first non-ASCII letter, which may look like a Latin one, or "". */
  public static String foreignLetter(String text) {
    for (int letter : text.codePoints().toArray()) {
      if (letter > '~' && Character.isLetter(letter)) {
        return String.format(" (the letter %c is U+%04X, not one of a to z)", letter, letter);
      }
    }
    return "";
  }
}
