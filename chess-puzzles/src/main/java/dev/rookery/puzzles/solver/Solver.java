package dev.rookery.puzzles.solver;

import static com.google.common.base.Preconditions.checkArgument;

import dev.rookery.core.Game;
import dev.rookery.core.Position;
import dev.rookery.puzzles.internal.search.Search;
import dev.rookery.puzzles.internal.search.Workers;
import dev.rookery.rules.RuleSet;
import java.time.Duration;
import java.util.function.DoubleConsumer;

/**
 * Finds every solution of a problem, so that cooks show. No draw rule applies, and stalemate is not
 * mate. Under a variant, any win counts as mate.
 *
 * <p>A solver is immutable, and each call searches afresh. If it times out or its thread is
 * interrupted, it returns what it has as {@link Verdict#UNFINISHED}, with any interrupt flag still
 * set.
 */
public final class Solver {
  private final ImmutableSolverSettings settings;

  private Solver(SolverSettings settings) {
    this.settings = ImmutableSolverSettings.copyOf(settings);
  }

  /** Returns a solver for these rules, with one thread and no timeout. */
  public static Solver of(RuleSet rules) {
    return new Solver(
        ImmutableSolverSettings.builder().rules(rules).progress(fraction -> {}).build());
  }

  /**
   * Returns this solver using so many threads.
   *
   * @throws IllegalArgumentException if the number is below 1
   */
  public Solver withThreads(int threads) {
    checkArgument(threads >= 1, "at least one thread is needed, not %s", threads);
    return new Solver(settings.withThreads(threads));
  }

  /**
   * Returns this solver giving up after so long.
   *
   * @throws IllegalArgumentException unless the time is positive
   */
  public Solver withTimeout(Duration timeout) {
    checkArgument(timeout.compareTo(Duration.ZERO) > 0, "the timeout must be more than zero");
    return new Solver(settings.withTimeout(timeout));
  }

  /**
   * Returns this solver remembering positions in at most so many bytes. The default is 128 MiB, or
   * a third of the heap if that is less. The size affects only the speed.
   *
   * @throws IllegalArgumentException if the size is below 16 KiB
   */
  public Solver withTableBytes(long tableBytes) {
    checkArgument(
        tableBytes >= 1 << 14, "the table needs at least 16 KiB, not %s bytes", tableBytes);
    return new Solver(settings.withTableBytes(tableBytes));
  }

  /**
   * Returns this solver listing at most so many lines, or moves of play under the keys; the default
   * is 2,000. Keys are always listed and lines always counted, so 0 asks for those alone.
   *
   * @throws IllegalArgumentException if the limit is negative
   */
  public Solver withLimit(int limit) {
    checkArgument(limit >= 0, "the limit cannot be %s", limit);
    return new Solver(settings.withLimit(limit));
  }

  /**
   * Returns this solver telling a listener, on the calling thread, what fraction of first moves is
   * done.
   */
  public Solver withProgress(DoubleConsumer listener) {
    return new Solver(settings.withProgress(listener));
  }

  /** Returns this solver also finding the {@linkplain Solution#tries tries}. */
  public Solver withTries() {
    return withTries(1);
  }

  /**
   * Returns this solver also finding the tries that have up to so many refutations.
   *
   * @throws IllegalArgumentException if the number is below 1
   */
  public Solver withTries(int mostRefutations) {
    checkArgument(
        mostRefutations >= 1, "a try has at least one refutation, not %s", mostRefutations);
    return new Solver(settings.withMostRefutations(mostRefutations));
  }

  /**
   * Returns this solver also finding the {@linkplain Solution#setPlay set play} or {@linkplain
   * Solution#setLines set lines}.
   */
  public Solver withSetPlay() {
    return new Solver(settings.withPlaysSet(true));
  }

  /**
   * Returns this solver calling a problem sound when it has so many solutions; the default is 1.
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
