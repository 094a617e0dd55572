package dev.rookery.puzzles.solver;

import dev.rookery.core.Position;
import dev.rookery.rules.RuleSet;
import org.immutables.value.Value;

/** A problem from a file, with what the file asks to be shown beside its solution. */
@Value.Immutable
@ValueStyle
public abstract class Problem {
  Problem() {}

  /** Returns standard chess with the problem's fairy pieces and conditions. */
  public abstract RuleSet rules();

  /** Returns what it asks. */
  public abstract Stipulation stipulation();

  /** Returns the diagram, with the side that starts to move. */
  public abstract Position position();

  /** Returns the most refutations that a try may have, or 0 if tries are not asked for. */
  public abstract int mostRefutations();

  /** Returns whether set play is asked for. */
  public abstract boolean wantsSetPlay();

  /**
   * Solves it on one thread, with the tries and set play that it asks for. Use a {@link Solver} for
   * more control.
   */
  public final Solution solve() {
    Solver solver =
        mostRefutations() == 0
            ? Solver.of(rules())
            : Solver.of(rules()).withTries(mostRefutations());
    return (wantsSetPlay() ? solver.withSetPlay() : solver).solve(stipulation(), position());
  }
}
