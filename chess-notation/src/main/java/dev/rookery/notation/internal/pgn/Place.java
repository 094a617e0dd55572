package dev.rookery.notation.internal.pgn;

/** A line and a column, both counted from 1. */
public record Place(long line, long column) {
  @Override
  public String toString() {
    return "line " + line + ", column " + column;
  }
}
