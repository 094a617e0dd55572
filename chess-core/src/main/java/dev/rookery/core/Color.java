package dev.rookery.core;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;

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
  @JsonValue
  public String toString() {
    return this == WHITE ? "white" : "black";
  }

  /** Lets Jackson read either case, because JSON from earlier releases has upper case. */
  @JsonCreator
  static Color named(String name) {
    return valueOf(Ascii.toUpperCase(name));
  }
}
