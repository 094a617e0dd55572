package dev.rookery.puzzles.internal.search;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** Runs a search's tasks on threads of their own, and stops them at a timeout or an interrupt. */
public final class Workers implements AutoCloseable {
  private static final long NANOS_BETWEEN_REPORTS = 100_000_000;

  private final Search search;
  private final ExecutorService pool;
  private final DoubleConsumer progress;
  private final long started = System.nanoTime();
  private final long nanosAllowed;
  private double fractionDone;
  private boolean wasInterrupted;

  public Workers(Search search, int threads, Duration timeout, DoubleConsumer progress) {
    this.search = search;
    this.pool =
        Executors.newFixedThreadPool(threads, new ThreadFactoryBuilder().setDaemon(true).build());
    this.progress = progress;
    this.nanosAllowed = TimeUnit.NANOSECONDS.convert(timeout);
  }

  /** Runs a task for each move, and returns the answers in order. Stopped tasks are left out. */
  public <M, T> Map<M, T> runEach(List<M> moves, Function<M, T> task) {
    Map<M, Future<T>> running = new LinkedHashMap<>();
    moves.forEach(move -> running.put(move, pool.submit(() -> task.apply(move))));
    Map<M, T> answers = new LinkedHashMap<>();
    running.forEach(
        (move, future) -> {
          await(future).ifPresent(answer -> answers.put(move, answer));
          fractionDone = Math.max(fractionDone, (double) answers.size() / moves.size());
          progress.accept(fractionDone);
        });
    return answers;
  }

  /** Returns a task's answer, or nothing if it was stopped. */
  public <T> Optional<T> run(Callable<T> task) {
    return await(pool.submit(task));
  }

  private <T> Optional<T> await(Future<T> future) {
    while (true) {
      long left = nanosAllowed - (System.nanoTime() - started);
      wasInterrupted |= Thread.interrupted();
      if (left <= 0 || wasInterrupted) {
        search.stop();
      }
      long wait = left > 0 ? Math.min(left, NANOS_BETWEEN_REPORTS) : NANOS_BETWEEN_REPORTS;
      try {
        return Optional.of(future.get(wait, TimeUnit.NANOSECONDS));
      } catch (TimeoutException e) {
        progress.accept(fractionDone);
      } catch (InterruptedException e) {
        wasInterrupted = true;
      } catch (ExecutionException e) {
        if (e.getCause() instanceof Search.Stopped) {
          return Optional.empty();
        }
        Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
        throw new IllegalStateException(e);
      }
    }
  }

  @Override
  public void close() {
    search.stop();
    pool.shutdownNow();
    if (wasInterrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
