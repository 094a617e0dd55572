package dev.rookery.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.collect.ImmutableMap;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.rookery.core.Move;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.DoubleConsumer;

/**
 * Counts the sequences of legal moves of a given length, the usual test of a move generator. Draws
 * do not end a line, and nothing is cached.
 *
 * <p>A count that is interrupted throws {@link CancellationException}, and leaves the thread's
 * interrupt flag set.
 *
 * <pre>{@code
 * Perft.of(RuleSet.standard()).count(RuleSet.standard().initialPosition(), 3); // => 8902
 * }</pre>
 */
public final class Perft {
  private static final int MAX_DEPTH = 64;
  private static final int ENOUGH_TASKS = 200;

  private final Rules rules;
  private final int threads;
  private final DoubleConsumer progress;

  private Perft(Rules rules, int threads, DoubleConsumer progress) {
    this.rules = rules;
    this.threads = threads;
    this.progress = progress;
  }

  /** Returns a counter for these rules that uses one thread. */
  public static Perft of(Rules rules) {
    return new Perft(checkNotNull(rules), 1, fraction -> {});
  }

  /**
   * Returns this counter using the given number of threads.
   *
   * @throws IllegalArgumentException if the number is below 1
   */
  public Perft withThreads(int threads) {
    checkArgument(threads >= 1, "at least one thread is needed, not %s", threads);
    return new Perft(rules, threads, progress);
  }

  /** Returns this counter with a listener that the calling thread calls with the fraction done. */
  public Perft withProgress(DoubleConsumer listener) {
    return new Perft(rules, threads, checkNotNull(listener));
  }

  /**
   * Returns the number of sequences of exactly {@code depth} plies.
   *
   * @throws IllegalArgumentException if the depth is outside 0 to 64
   */
  public long count(Position position, int depth) {
    checkArgument(
        depth >= 0 && depth <= MAX_DEPTH, "the depth must be 0 to %s, not %s", MAX_DEPTH, depth);
    return depth == 0
        ? 1
        : divide(position, depth).values().stream().mapToLong(Long::longValue).sum();
  }

  /**
   * Returns the {@link #count} for each legal first move.
   *
   * @throws IllegalArgumentException if the depth is outside 1 to 64
   */
  public ImmutableMap<Move, Long> divide(Position position, int depth) {
    checkArgument(
        depth >= 1 && depth <= MAX_DEPTH, "the depth must be 1 to %s, not %s", MAX_DEPTH, depth);
    ExecutorService pool =
        Executors.newFixedThreadPool(threads, new ThreadFactoryBuilder().setDaemon(true).build());
    try {
      Map<Move, Long> counts = new LinkedHashMap<>();
      List<Map.Entry<Move, Future<Long>>> parts = new ArrayList<>();
      List<Ply> firsts = rules.legalPlies(position);
      for (Ply first : firsts) {
        counts.put(first.move(), 0L);
        // One task for each reply makes enough of them to keep every thread busy to the end.
        boolean isSplit = depth > 2 && firsts.size() < ENOUGH_TASKS;
        for (Ply ply : isSplit ? rules.legalPlies(first.after()) : List.of(first)) {
          parts.add(
              Map.entry(
                  first.move(),
                  pool.submit(() -> countAlone(ply.after(), depth - (isSplit ? 2 : 1)))));
        }
      }
      for (int done = 0; done < parts.size(); done++) {
        counts.merge(parts.get(done).getKey(), await(parts.get(done).getValue()), Long::sum);
        progress.accept((done + 1.0) / parts.size());
      }
      return ImmutableMap.copyOf(counts);
    } finally {
      pool.shutdownNow();
    }
  }

  private static long await(Future<Long> part) {
    try {
      return part.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the count was interrupted");
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    }
  }

  private long countAlone(Position position, int depth) {
    if (depth <= 1) {
      return depth == 0 ? 1 : rules.legalMoveCount(position);
    }
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
    long nodes = 0;
    List<Ply> plies = rules.legalPlies(position);
    if (depth == 2) {
      return countReplies(plies);
    }
    for (Ply ply : plies) {
      nodes += countAlone(ply.after(), depth - 1);
    }
    return nodes;
  }

  /** The hot loop. It is a separate method so that the JIT compiles it as one unit. */
  private long countReplies(List<Ply> plies) {
    long nodes = 0;
    for (int i = 0; i < plies.size(); i++) {
      nodes += rules.legalMoveCount(plies.get(i).after());
    }
    return nodes;
  }
}
