package dev.rookery.puzzles.solver;

import static com.google.common.base.Preconditions.checkArgument;

import dev.rookery.core.Game;
import dev.rookery.core.Position;
import dev.rookery.puzzles.internal.search.Search;
import dev.rookery.puzzles.internal.search.Workers;
import dev.rookery.rules.RuleSet;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.function.DoubleConsumer;

/**
 * Finds every solution of a problem, including cooks. No draw rule applies, and stalemate is not
 * mate. Under a variant, any win counts as mate.
 *
 * <p>A solver is immutable, and each call starts a new search. After a timeout or an interrupt, the
 * call returns what was found so far as {@link Verdict#UNFINISHED}. The thread's interrupt flag
 * stays set.
 *
 * <pre>{@code
 * Position problem = Fen.parse("k7/8/1K6/8/8/8/8/7R w");
 * Solver.of(RuleSet.standard()).solve(Stipulation.parse("#1"), problem).lines(); // => [[h1h8]]
 * }</pre>
 */
public final class Solver {
  private static final long DEFAULT_TABLE_BYTES = 128L << 20;

  private final ImmutableSettings settings;

  private Solver(ImmutableSettings settings) {
    this.settings = settings;
  }

  /** Returns a solver for these rules, with one thread and no timeout. */
  public static Solver of(RuleSet rules) {
    return new Solver(
        ImmutableSettings.builder()
            .rules(rules)
            .progress(fraction -> {})
            .threads(1)
            .timeout(ChronoUnit.FOREVER.getDuration())
            .tableBytes(Math.min(DEFAULT_TABLE_BYTES, Runtime.getRuntime().maxMemory() / 3))
            .limit(2000)
            .intended(1)
            .mostRefutations(0)
            .playsSet(false)
            .build());
  }

  /**
   * Returns a copy of this solver that uses the given number of threads.
   *
   * @throws IllegalArgumentException if the number is below 1
   */
  public Solver withThreads(int threads) {
    checkArgument(threads >= 1, "at least one thread is needed, not %s", threads);
    return new Solver(settings.withThreads(threads));
  }

  /**
   * Returns a copy of this solver that stops searching after the given time.
   *
   * @throws IllegalArgumentException unless the time is positive
   */
  public Solver withTimeout(Duration timeout) {
    checkArgument(timeout.compareTo(Duration.ZERO) > 0, "the timeout must be more than zero");
    return new Solver(settings.withTimeout(timeout));
  }

  /**
   * Returns a copy of this solver whose transposition table takes at most the given number of
   * bytes. The default is 128 MiB, or a third of the heap if that is less. The size affects only
   * the speed.
   *
   * @throws IllegalArgumentException if the size is below 16 KiB
   */
  public Solver withTableBytes(long tableBytes) {
    checkArgument(
        tableBytes >= 1 << 14, "the table needs at least 16 KiB, not %s bytes", tableBytes);
    return new Solver(settings.withTableBytes(tableBytes));
  }

  /**
   * Returns a copy of this solver that lists at most the given number of lines, or of moves in the
   * variations after the keys. The default is 2,000. Even with a limit of 0, all keys are listed
   * and all lines are counted.
   *
   * @throws IllegalArgumentException if the limit is negative
   */
  public Solver withLimit(int limit) {
    checkArgument(limit >= 0, "the limit cannot be %s", limit);
    return new Solver(settings.withLimit(limit));
  }

  /**
   * Returns a copy of this solver that calls a listener with the fraction of first moves searched
   * so far. The listener runs on the thread that called {@link #solve}.
   */
  public Solver withProgress(DoubleConsumer listener) {
    return new Solver(settings.withProgress(listener));
  }

  /** Returns a copy of this solver that also finds the {@linkplain Solution#tries tries}. */
  public Solver withTries() {
    return withTries(1);
  }

  /**
   * Returns a copy of this solver that also finds tries with up to the given number of refutations.
   *
   * @throws IllegalArgumentException if the number is below 1
   */
  public Solver withTries(int mostRefutations) {
    checkArgument(
        mostRefutations >= 1, "a try has at least one refutation, not %s", mostRefutations);
    return new Solver(settings.withMostRefutations(mostRefutations));
  }

  /**
   * Returns a copy of this solver that also finds the {@linkplain Solution#setPlay set play} or
   * {@linkplain Solution#setLines set lines}.
   */
  public Solver withSetPlay() {
    return new Solver(settings.withPlaysSet(true));
  }

  /**
   * Returns a copy of this solver that considers a problem sound if it has the given number of
   * solutions. The default is 1.
   *
   * @throws IllegalArgumentException if the number is below 1
   */
  public Solver withIntendedSolutions(int solutions) {
    checkArgument(solutions >= 1, "at least one solution must be intended, not %s", solutions);
    return new Solver(settings.withIntended(solutions));
  }

  /**
   * Solves a problem.
   *
   * @throws dev.rookery.core.InvalidPositionException if no game could start from the position
   */
  public Solution solve(Stipulation stipulation, Position position) {
    Position start = Game.of(settings.rules(), position).start();
    boolean seeksStalemate = stipulation.goal() == Stipulation.Goal.STALEMATE;
    Search search = new Search(settings.rules(), seeksStalemate, settings.tableBytes());
    try (Workers workers =
        new Workers(search, settings.threads(), settings.timeout(), settings.progress())) {
      return stipulation.kind().isForced()
          ? new ForcedProblem(stipulation, start, search, workers, settings).solve()
          : new LineProblem(stipulation, start, search, workers, settings).solve();
    }
  }
}
