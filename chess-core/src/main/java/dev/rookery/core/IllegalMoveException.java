package dev.rookery.core;

/** Thrown for a move that the rules do not allow. Its message can be shown to a player. */
@SuppressWarnings("serial")
public final class IllegalMoveException extends IllegalArgumentException {
  private final Violation violation;

  /** Creates the exception for a violation. */
  public IllegalMoveException(Violation violation) {
    super(violation.message());
    this.violation = violation;
  }

  /** Returns the reason, with its squares. */
  public Violation violation() {
    return violation;
  }
}
