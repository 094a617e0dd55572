package dev.rookery.notation.internal.scanner;

import dev.rookery.notation.pgn.PgnEntry;

/** What makes a game bad. */
public record Fault(PgnEntry.Failed.Kind kind, TextPosition place, String found, String message) {
  /** Returns an exception that ends the walk through the game. */
  public Thrown thrown() {
    return new Thrown(this);
  }

  /** Carries a fault out of the walk. */
  @SuppressWarnings("serial")
  public static final class Thrown extends RuntimeException {
    public final Fault fault;

    private Thrown(Fault fault) {
      super(null, null, false, false);
      this.fault = fault;
    }
  }
}
