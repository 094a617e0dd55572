package dev.rookery.puzzles.solver;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Move;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.puzzles.internal.text.MoveText;
import dev.rookery.rules.RuleSet;
import java.util.OptionalInt;
import org.immutables.value.Value;

/** The result of a {@link Solver}. If the search finished, the thread count does not affect it. */
@Value.Immutable
public abstract class Solution {
  Solution() {}

  /** Returns a builder that has the verdict for the given findings. */
  static ImmutableSolution.Builder builder(
      Settings settings,
      Stipulation stipulation,
      Position start,
      boolean isFinished,
      long count,
      OptionalInt shortest) {
    int intended = settings.intended();
    Verdict verdict;
    if (!isFinished) {
      verdict = Verdict.UNFINISHED;
    } else if (shortest.isEmpty()) {
      verdict = Verdict.NO_SOLUTION;
    } else if (shortest.getAsInt() < stipulation.moves()) {
      verdict = Verdict.SHORT;
    } else if (count < intended) {
      verdict = Verdict.TOO_FEW;
    } else {
      verdict = count > intended ? Verdict.COOKED : Verdict.SOUND;
    }
    return ImmutableSolution.builder()
        .verdict(verdict)
        .count(count)
        .shortest(shortest)
        .rules(settings.rules())
        .stipulation(stipulation)
        .start(start);
  }

  @Value.Auxiliary
  abstract RuleSet rules();

  @Value.Auxiliary
  abstract Stipulation stipulation();

  @Value.Auxiliary
  abstract Position start();

  /**
   * Returns this solution in SAN, laid out as in a problem book. The text is meant for people, and
   * its wording may change.
   */
  public final String format() {
    return format('N');
  }

  /**
   * Returns the text of {@link #format()} with another letter for the knight, such as the {@code S}
   * that composers use.
   *
   * @throws IllegalArgumentException unless the letter is a capital that no other piece has
   */
  public final String format(char knight) {
    return new SolutionText(new MoveText(rules(), knight), this).format();
  }

  /** Returns whether the problem is sound. */
  public abstract Verdict verdict();

  /**
   * Returns the number of keys or lines found, including those that are not listed. The count
   * saturates at {@link Long#MAX_VALUE}.
   */
  public abstract long count();

  /**
   * Returns each line of help or series play, or each key of forced play as a line of one move.
   * Lines are sorted alphabetically by their squares. A line that forces the other side to mate
   * does not include the mating reply.
   */
  public abstract ImmutableList<ImmutableList<Move>> lines();

  /**
   * Returns the {@link #lines} as plies, which include the position before each move. In a series
   * this differs from the position after the previous move, since the same side moves again.
   */
  public abstract ImmutableList<ImmutableList<Ply>> plies();

  /** Returns the keys of {@linkplain Stipulation.Kind#isForced forced play}, with their play. */
  public abstract ImmutableList<Variation> keys();

  /**
   * Returns the tries: the first moves of forced play that exactly one defence refutes, or at most
   * the {@linkplain Solver#withTries(int) given number}. The list is empty unless tries were
   * {@linkplain Solver#withTries() requested}.
   */
  public abstract ImmutableList<Variation> tries();

  /**
   * Returns the defences of forced play that would lose within the stipulated moves if the starter
   * could pass. The list is empty unless set play was {@linkplain Solver#withSetPlay requested}.
   */
  public abstract ImmutableList<Variation> setPlay();

  /**
   * Returns the lines of help play that would work if the starter could skip its first move, or its
   * whole series, the shortest first. The list is empty unless set play was {@linkplain
   * Solver#withSetPlay requested}.
   */
  public abstract ImmutableList<ImmutableList<Ply>> setLines();

  /**
   * Returns the lines of help or series play that have fewer moves than the stipulation asks for,
   * the shortest first.
   */
  public abstract ImmutableList<ImmutableList<Ply>> shorterLines();

  /** Returns the length of the shortest solution found, if any, not counting a half move. */
  public abstract OptionalInt shortest();

  /** Returns whether the limit or the timeout cut short a list of lines or a variation tree. */
  public abstract boolean isCut();
}
