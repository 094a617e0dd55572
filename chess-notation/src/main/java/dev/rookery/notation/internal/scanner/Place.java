package dev.rookery.notation.internal.scanner;

/** A line and a column, both counted from 1. */
public record Place(long line, long column) {
  static final Place START = new Place(1, 1);

  Place below(long lines) {
    return new Place(line + lines, column);
  }

  @Override
  public String toString() {
    return "line " + line + ", column " + column;
  }
}
