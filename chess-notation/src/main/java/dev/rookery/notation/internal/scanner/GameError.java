package dev.rookery.notation.internal.scanner;

import dev.rookery.notation.pgn.PgnEntry;

/** The error that makes a game unreadable. */
public record GameError(
    PgnEntry.Failed.Kind kind, TextPosition place, String found, String message) {
  /** Returns an exception that ends the walk through the game. */
  public Thrown thrown() {
    return new Thrown(this);
  }

  /** Carries an error out of the walk. */
  @SuppressWarnings("serial")
  public static final class Thrown extends RuntimeException {
    public final GameError error;

    private Thrown(GameError error) {
      super(null, null, false, false);
      this.error = error;
    }
  }
}
