package dev.rookery.puzzles.solver;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import dev.rookery.core.Game;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleSet;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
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
  private static final long USUAL_TABLE_BYTES = 128L << 20;
  private static final int USUAL_LIMIT = 2000;

  private final RuleSet rules;
  private final int threads;
  private final Duration timeout;
  private final long tableBytes;
  private final int limit;
  private final DoubleConsumer progress;

  private Solver(
      RuleSet rules,
      int threads,
      Duration timeout,
      long tableBytes,
      int limit,
      DoubleConsumer progress) {
    this.rules = checkNotNull(rules);
    this.threads = threads;
    this.timeout = timeout;
    this.tableBytes = tableBytes;
    this.limit = limit;
    this.progress = checkNotNull(progress);
  }

  /** Returns a solver for these rules, with one thread and no timeout. */
  public static Solver of(RuleSet rules) {
    long tableBytes = Math.min(USUAL_TABLE_BYTES, Runtime.getRuntime().maxMemory() / 3);
    return new Solver(
        rules, 1, ChronoUnit.FOREVER.getDuration(), tableBytes, USUAL_LIMIT, fraction -> {});
  }

  /**
   * Returns this solver using so many threads.
   *
   * @throws IllegalArgumentException if the number is below 1
   */
  public Solver withThreads(int threads) {
    checkArgument(threads >= 1, "at least one thread is needed, not %s", threads);
    return new Solver(rules, threads, timeout, tableBytes, limit, progress);
  }

  /**
   * Returns this solver giving up after so long.
   *
   * @throws IllegalArgumentException unless the time is positive
   */
  public Solver withTimeout(Duration timeout) {
    checkArgument(timeout.compareTo(Duration.ZERO) > 0, "the timeout must be more than zero");
    return new Solver(rules, threads, timeout, tableBytes, limit, progress);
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
    return new Solver(rules, threads, timeout, tableBytes, limit, progress);
  }

  /**
   * Returns this solver listing at most so many helpmate lines, or moves of play under the keys;
   * the default is 2,000. Keys are always listed and lines always counted, so 0 asks for those
   * alone.
   *
   * @throws IllegalArgumentException if the limit is negative
   */
  public Solver withLimit(int limit) {
    checkArgument(limit >= 0, "the limit cannot be %s", limit);
    return new Solver(rules, threads, timeout, tableBytes, limit, progress);
  }

  /**
   * Returns this solver telling a listener, on the calling thread, what fraction of first moves is
   * done.
   */
  public Solver withProgress(DoubleConsumer listener) {
    return new Solver(rules, threads, timeout, tableBytes, limit, listener);
  }

  /**
   * Solves a problem.
   *
   * @throws dev.rookery.core.InvalidPositionException if no game could start from the position
   */
  public Solution solve(Stipulation stipulation, Position position) {
    Position start = Game.of(rules, position).start();
    Search search = new Search(rules, tableBytes);
    try (Workers workers = new Workers(search, threads, timeout, progress)) {
      return stipulation.kind() == Stipulation.Kind.HELPMATE
          ? new HelpProblem(stipulation, start, search).solve(workers, limit)
          : new ForcedProblem(stipulation, start, search).solve(workers, limit);
    }
  }
}
