package dev.rookery.rules;

/** Thrown for Betza text that is malformed, unsupported or ambiguous. */
@SuppressWarnings("serial")
public final class BetzaException extends IllegalArgumentException {
  private final int column;

  BetzaException(int column, String message) {
    super("line 1, column " + column + ": " + message);
    this.column = column;
  }

  /** Returns the column of the error, counted from 1. */
  public int column() {
    return column;
  }
}
