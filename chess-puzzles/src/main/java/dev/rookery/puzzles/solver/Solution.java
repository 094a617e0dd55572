package dev.rookery.puzzles.solver;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Move;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.puzzles.internal.text.MoveText;
import dev.rookery.rules.RuleSet;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.immutables.value.Value;

/** All that a {@link Solver} found. A finished search gives the same for any number of threads. */
@Value.Immutable
@ValueStyle
public abstract class Solution {
  Solution() {}

  /** Begins a solution with the verdict that these findings call for. */
  static ImmutableSolution.Builder judged(
      SolverSettings settings,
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
   * Returns it in SAN, as a problem book would set it out. That is for people, and the wording may
   * change.
   */
  public final String format() {
    return format('N');
  }

  /**
   * Returns what {@link #format()} does with another letter for the knight, such as the {@code S}
   * that composers use.
   *
   * @throws IllegalArgumentException unless it is a capital letter that no other piece has
   */
  public final String format(char knight) {
    StringJoiner text = new StringJoiner("\n");
    new SolutionText(new MoveText(rules(), knight), stipulation(), text::add).print(start(), this);
    return text.toString();
  }

  /** Returns whether the problem is sound. */
  public abstract Verdict verdict();

  /**
   * Returns the number of keys or lines found, listed or not. {@link Long#MAX_VALUE} stands for at
   * least so many.
   */
  public abstract long count();

  /**
   * Returns each line of help or series play, or else each key alone, in the alphabetical order of
   * their squares. A line that forces the other side to mate stops before that reply.
   */
  public abstract ImmutableList<ImmutableList<Move>> lines();

  /**
   * Returns the {@link #lines} with the position of each move, which in a series is not simply the
   * one after the last.
   */
  @Value.Default
  public ImmutableList<ImmutableList<Ply>> plies() {
    return ImmutableList.of();
  }

  /**
   * Returns each key of {@linkplain Stipulation.Kind#isForced forced play} with what follows it.
   */
  public abstract ImmutableList<Variation> keys();

  /**
   * Returns, if {@linkplain Solver#withTries() asked for}, the first moves of forced play that
   * exactly one defence defeats, or up to the {@linkplain Solver#withTries(int) number given}.
   */
  @Value.Default
  public ImmutableList<Variation> tries() {
    return ImmutableList.of();
  }

  /**
   * Returns, if {@linkplain Solver#withSetPlay asked for}, the defences of forced play that would
   * lose in time if the starter could pass.
   */
  @Value.Default
  public ImmutableList<Variation> setPlay() {
    return ImmutableList.of();
  }

  /**
   * Returns, if {@linkplain Solver#withSetPlay asked for}, the lines of help play that would work
   * if the starter could leave out its first move, or its whole series.
   */
  @Value.Default
  public ImmutableList<ImmutableList<Ply>> setLines() {
    return ImmutableList.of();
  }

  /**
   * Returns the lines of help or series play that have fewer moves than the stipulation asks for,
   * the shortest first.
   */
  @Value.Default
  public ImmutableList<ImmutableList<Ply>> shorterLines() {
    return ImmutableList.of();
  }

  /**
   * Returns the fewest moves in which it was solved, if it was, less any half move of the
   * stipulation.
   */
  public abstract OptionalInt shortest();

  /** Returns whether a list of lines or a tree of play stops early, at the limit or the timeout. */
  public abstract boolean isCut();
}
