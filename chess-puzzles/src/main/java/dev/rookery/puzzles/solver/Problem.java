package dev.rookery.puzzles.solver;

import dev.rookery.core.Position;
import dev.rookery.rules.RuleSet;
import org.immutables.value.Value;

/** A problem read from a file, with the file's options for tries and set play. */
@Value.Immutable
public abstract class Problem {
  Problem() {}

  /** Returns the standard rules with the problem's added pieces and fairy conditions. */
  public abstract RuleSet rules();

  /** Returns the stipulation, such as {@code #2}. */
  public abstract Stipulation stipulation();

  /** Returns the diagram position, with the starter to move. */
  public abstract Position position();

  /** Returns the most refutations that a try may have, or 0 if tries are not asked for. */
  public abstract int mostRefutations();

  /** Returns whether set play is asked for. */
  public abstract boolean wantsSetPlay();

  /**
   * Solves this problem on one thread, with tries and set play if the file asks for them. Use a
   * {@link Solver} for more control.
   */
  public final Solution solve() {
    Solver base = Solver.of(rules());
    Solver solver = mostRefutations() == 0 ? base : base.withTries(mostRefutations());
    return (wantsSetPlay() ? solver.withSetPlay() : solver).solve(stipulation(), position());
  }
}
