package dev.rookery.core;

/** One of the two sides. */
public enum Color {
  /** The side that starts on ranks 1 and 2, written in upper case. */
  WHITE,
  /** The side that starts on ranks 7 and 8, written in lower case. */
  BLACK;

  /** Returns the other side. */
  public Color opposite() {
    return this == WHITE ? BLACK : WHITE;
  }

  /** Returns {@code white} or {@code black}. */
  @Override
  public String toString() {
    return this == WHITE ? "white" : "black";
  }
}
