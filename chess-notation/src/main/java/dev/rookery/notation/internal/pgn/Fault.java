package dev.rookery.notation.internal.pgn;

/** What makes a game bad. */
public record Fault(Place place, String found, String message) {
  Fault below(long lines) {
    return new Fault(place.below(lines), found, message);
  }

  /** Ends the walk through one game. */
  @SuppressWarnings("serial")
  static final class Thrown extends RuntimeException {
    final Fault fault;

    Thrown(Fault fault) {
      super(null, null, false, false);
      this.fault = fault;
    }
  }
}
