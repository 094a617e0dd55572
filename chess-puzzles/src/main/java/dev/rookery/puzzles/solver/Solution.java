package dev.rookery.puzzles.solver;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Move;
import java.util.OptionalInt;
import org.immutables.value.Value;

/** All that a {@link Solver} found. A finished search gives the same for any number of threads. */
@Value.Immutable
@ValueStyle
public abstract class Solution {
  Solution() {}

  /** Begins a solution with the verdict that these findings call for. */
  static ImmutableSolution.Builder judged(
      Stipulation stipulation, boolean isFinished, long count, OptionalInt shortest) {
    Verdict verdict;
    if (!isFinished) {
      verdict = Verdict.UNFINISHED;
    } else if (shortest.isEmpty()) {
      verdict = Verdict.NO_SOLUTION;
    } else if (shortest.getAsInt() < stipulation.moves()) {
      verdict = Verdict.SHORT;
    } else {
      verdict = count > 1 ? Verdict.COOKED : Verdict.SOUND;
    }
    return ImmutableSolution.builder().verdict(verdict).count(count).shortest(shortest);
  }

  /** Returns whether the problem is sound. */
  public abstract Verdict verdict();

  /**
   * Returns the number of keys or helpmate lines found, listed or not, up to {@link
   * Long#MAX_VALUE}.
   */
  public abstract long count();

  /**
   * Returns each line of a helpmate, or else each key alone, in the alphabetical order of their
   * squares.
   */
  public abstract ImmutableList<ImmutableList<Move>> lines();

  /** Returns each key of a direct mate or a selfmate with its play, and nothing for a helpmate. */
  public abstract ImmutableList<Variation> keys();

  /** Returns the fewest moves in which it was solved, if it was. */
  public abstract OptionalInt shortest();

  /**
   * Returns whether {@link #lines} or the play under {@link #keys} stops early, at the limit or the
   * timeout.
   */
  public abstract boolean isCut();
}
