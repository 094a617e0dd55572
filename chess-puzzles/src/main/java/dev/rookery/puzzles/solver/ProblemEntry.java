package dev.rookery.puzzles.solver;

import java.util.Optional;
import org.immutables.value.Value;

/**
 * One item to solve in a file: a problem, one of its twins, or the duplex of either. An entry has
 * either a {@link #problem} or an {@link #error}.
 */
@Value.Immutable
public abstract class ProblemEntry {
  ProblemEntry() {}

  /** Returns the number of the problem in the file, counted from 1. */
  public abstract int number();

  /** Returns the twin's letter (a, b and so on), or an empty string if there are no twins. */
  public abstract String twin();

  /**
   * Returns the commands that define this twin, such as {@code Move c3 a3}, or an empty string for
   * the diagram itself.
   */
  public abstract String changes();

  /** Returns whether the roles of the colours are swapped. */
  public abstract boolean isDuplex();

  /** Returns the problem's authors, origins and titles. */
  public abstract String heading();

  /** Returns the number of the line where this entry begins, or where its error is. */
  public abstract int line();

  /** Returns the problem, if it could be read. */
  public abstract Optional<Problem> problem();

  /** Returns the error message, if the problem could not be read. */
  public abstract Optional<String> error();

  /** Returns whether the {@link #error} is that some bytes are not valid in the charset. */
  public abstract boolean hasInvalidBytes();
}
