package dev.rookery.core;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;

/** Thrown for a position that cannot be played from. */
@SuppressWarnings("serial")
public final class InvalidPositionException extends IllegalArgumentException {
  private final ImmutableList<Violation> violations;

  /** Creates the exception for these violations. */
  public InvalidPositionException(Iterable<Violation> violations) {
    super("invalid position: " + Joiner.on("; ").join(violations));
    this.violations = ImmutableList.copyOf(violations);
  }

  /** Returns everything that is wrong with the position. */
  public ImmutableList<Violation> violations() {
    return violations;
  }
}
