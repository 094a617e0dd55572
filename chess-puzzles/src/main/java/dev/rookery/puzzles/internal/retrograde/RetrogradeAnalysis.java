package dev.rookery.puzzles.internal.retrograde;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.primitives.Chars;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/**
 * Fills one table, given the tables that its captures and promotions lead to.
 *
 * <p>A first pass evaluates every position from its moves, counting undecided positions as draws. A
 * win or loss found this way is certain, but its distance to mate may be too long. Then there is
 * one round for each distance, starting from checkmate. The positions at that distance are final,
 * so the round evaluates their predecessors again. Any position that is never decided is a draw.
 * The final values do not depend on thread scheduling.
 */
final class RetrogradeAnalysis {
  /** How many indexes a thread takes at a time. {@link IndexSet} needs a multiple of 64. */
  private static final int CHUNK = 1 << 13;

  /** The number of rounds is unknown, so each is reported as this share of the remaining work. */
  private static final double SHARE_OF_A_ROUND = 0.06;

  private static final double SHARE_OF_THE_FIRST_PASS = 0.25;

  private interface Step {
    void run(Evaluator evaluator, int start, int end);
  }

  private final Table table;
  private final ExecutorService pool;
  private final List<Evaluator> evaluators;
  private final char[] values;
  private final IndexSet changed;
  private final IndexSet allowingEnPassant;
  private final LongAccumulator highest = new LongAccumulator(Math::max, TableValue.DRAW);

  RetrogradeAnalysis(Table table, TableLookup lookup, ExecutorService pool, int threads) {
    this.table = table;
    this.pool = pool;
    evaluators = Stream.generate(() -> new Evaluator(table, lookup)).limit(threads).toList();
    values = table.allocate();
    changed = new IndexSet(values.length);
    allowingEnPassant = new IndexSet(values.length);
  }

  void run(DoubleConsumer progress) {
    inParallel(this::findIllegalPositions);
    inParallel(this::valueEveryPosition);
    double left = 1 - SHARE_OF_THE_FIRST_PASS;
    for (int next = TableValue.MATED; next <= highest.get(); next++) {
      int value = next;
      progress.accept(1 - left);
      left *= 1 - SHARE_OF_A_ROUND;
      inParallel((evaluator, start, end) -> markPredecessors(value, evaluator, start, end));
      // A final win can only make a loss, and a final loss can only make a win.
      boolean seeksLoss = TableValue.isWin(value);
      inParallel(
          (evaluator, start, end) ->
              changed.drain(start, end, index -> revalue(evaluator, index, seeksLoss)));
    }
    table.compact();
  }

  private void findIllegalPositions(Evaluator evaluator, int start, int end) {
    for (int index = start; index < end; index++) {
      values[index] = (char) (evaluator.isLegal(index) ? TableValue.DRAW : TableValue.ILLEGAL);
    }
  }

  private void valueEveryPosition(Evaluator evaluator, int start, int end) {
    for (int index = start; index < end; index++) {
      if (values[index] != TableValue.ILLEGAL) {
        if (evaluator.allowsEnPassant(index)) {
          allowingEnPassant.add(index);
        }
        revalue(evaluator, index, false);
      }
    }
  }

  private void markPredecessors(int value, Evaluator evaluator, int start, int end) {
    for (int index = start; index < end; index++) {
      if (values[index] == value) {
        evaluator.markPredecessors(index, changed);
      }
    }
  }

  private void revalue(Evaluator evaluator, int index, boolean seeksLoss) {
    int value =
        allowingEnPassant.contains(index)
            ? evaluator.valueByRules(index)
            : evaluator.value(index, seeksLoss);
    if (value != TableValue.DRAW) {
      values[index] = Chars.checkedCast(value);
      highest.accumulate(value);
    }
  }

  private void inParallel(Step step) {
    AtomicInteger next = new AtomicInteger();
    List<Callable<Object>> tasks = new ArrayList<>();
    for (Evaluator evaluator : evaluators) {
      tasks.add(Executors.callable(() -> runChunks(step, evaluator, next)));
    }
    try {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      for (Future<Object> task : pool.invokeAll(tasks)) {
        task.get();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the endgame table was interrupted");
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    }
  }

  private void runChunks(Step step, Evaluator evaluator, AtomicInteger next) {
    int start = next.getAndAdd(CHUNK);
    while (start < values.length && !Thread.currentThread().isInterrupted()) {
      step.run(evaluator, start, Math.min(values.length, start + CHUNK));
      start = next.getAndAdd(CHUNK);
    }
  }
}
