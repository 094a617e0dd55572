package dev.rookery.notation.internal.scanner;

/** Something odd that was read all the same. */
public record Warning(Place place, String message) {
  /** Said only once of an input. */
  public static final String NOT_UTF_8 =
      "some bytes from here on are not UTF-8, and were taken as Windows-1252; name the encoding if that is wrong";

  public Warning below(long lines) {
    return new Warning(place.below(lines), message);
  }

  @Override
  public String toString() {
    return place + ": " + message;
  }
}
