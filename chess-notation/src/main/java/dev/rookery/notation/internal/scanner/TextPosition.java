package dev.rookery.notation.internal.scanner;

import dev.rookery.notation.pgn.PgnWarning;

/** A line and a column, both counted from 1. */
public record TextPosition(long line, long column) {
  static final TextPosition START = new TextPosition(1, 1);

  public PgnWarning warning(PgnWarning.Kind kind, String message) {
    return new PgnWarning(kind, line, column, message);
  }

  @Override
  public String toString() {
    return "line " + line + ", column " + column;
  }
}
