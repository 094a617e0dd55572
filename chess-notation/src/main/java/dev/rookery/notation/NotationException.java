package dev.rookery.notation;

/**
 * Thrown for text that cannot be read. The message has the form {@code line 1, column 5: expected
 * one of P N B R Q K, found 'X'}.
 */
@SuppressWarnings("serial")
public class NotationException extends IllegalArgumentException {
  private final int line;
  private final int column;
  private final String expected;
  private final String found;
  private final String foundAsShown;

  /**
   * Creates an exception for an error at the given line and column.
   *
   * @param foundAsShown how the message shows what was found: quoted, or described in words
   */
  public NotationException(
      int line, int column, String expected, String found, String foundAsShown) {
    super(
        String.format(
            "line %s, column %s: expected %s, found %s", line, column, expected, foundAsShown));
    this.line = line;
    this.column = column;
    this.expected = expected;
    this.found = found;
    this.foundAsShown = foundAsShown;
  }

  /** Returns this error on another line, for a text that was one line of a larger input. */
  public NotationException atLine(int line) {
    return new NotationException(line, column, expected, found, foundAsShown);
  }

  /** Returns the line of the error, counted from 1. */
  public int line() {
    return line;
  }

  /** Returns the column of the error in characters, counted from 1. */
  public int column() {
    return column;
  }

  /** Returns a description of what was expected. */
  public String expected() {
    return expected;
  }

  /** Returns the offending text, or a description such as {@code 7 rows} if there is none. */
  public String found() {
    return found;
  }
}
