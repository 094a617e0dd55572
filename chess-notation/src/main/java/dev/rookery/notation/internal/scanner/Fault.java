package dev.rookery.notation.internal.scanner;

/** What makes a game bad. */
public record Fault(Place place, String found, String message) {
  public Fault below(long lines) {
    return new Fault(place.below(lines), found, message);
  }

  /** Ends the walk through one game. */
  @SuppressWarnings("serial")
  public static final class Thrown extends RuntimeException {
    public final Fault fault;

    public Thrown(Fault fault) {
      super(null, null, false, false);
      this.fault = fault;
    }
  }
}
