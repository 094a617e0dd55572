package dev.rookery.puzzles.solver;

import java.util.Optional;
import org.immutables.value.Value;

/**
 * One thing to solve in a file: a problem, a twin of it, or the duplex half of either. It has
 * either a problem or an error.
 */
@Value.Immutable
@ValueStyle
public abstract class ProblemEntry {
  ProblemEntry() {}

  /** Returns the number of its problem in the file, counted from 1. */
  public abstract int number();

  /** Returns a, b and so on, or an empty string if the problem has no twins. */
  public abstract String twin();

  /**
   * Returns the words that make this twin, such as {@code Move c3 a3}, or an empty string for the
   * diagram itself.
   */
  public abstract String changes();

  /** Returns whether the roles of the colours are swapped. */
  public abstract boolean isDuplex();

  /** Returns the authors, origins and titles of its problem. */
  public abstract String heading();

  /** Returns the line on which it begins, or on which its error is. */
  public abstract int line();

  /** Returns the problem, if it could be read. */
  public abstract Optional<Problem> problem();

  /** Returns why it could not be read, if it could not. */
  public abstract Optional<String> error();
}
