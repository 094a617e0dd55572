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

  /**
   * For a reader of any notation.
   *
   * @param foundAsShown what was found as the message has it, quoted or in words
   */
  public NotationException(
      int line, int column, String expected, String found, String foundAsShown) {
    super(
        "line %s, column %s: expected %s, found %s"
            .formatted(line, column, expected, foundAsShown));
    this.line = line;
    this.column = column;
    this.expected = expected;
    this.found = found;
  }

  /** Returns the line of the fault, counted from 1. */
  public int line() {
    return line;
  }

  /** Returns the column of the fault in characters, counted from 1. */
  public int column() {
    return column;
  }

  /** Returns what should have stood there, in words. */
  public String expected() {
    return expected;
  }

  /**
   * Returns the text that stood there, or words such as {@code 7 rows} when no one text is wrong.
   */
  public String found() {
    return found;
  }
}
