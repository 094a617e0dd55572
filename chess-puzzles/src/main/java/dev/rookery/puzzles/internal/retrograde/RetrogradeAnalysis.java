package dev.rookery.puzzles.internal.retrograde;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.collect.Lists;
import com.google.common.primitives.Chars;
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
 * Fills one table, given those that its captures and promotions lead to.
 *
 * <p>Every position is first valued by its moves, with the positions that are not yet decided
 * counted as draws. A win or a loss that is found so is certain, but its distance may be too long.
 * Then the rounds go up through the distances, starting from checkmate. In each, the positions at
 * that distance are final, so those that lead to them are valued again. Whatever is never decided
 * is a draw. The final values do not depend on the order of the threads' work.
 */
final class RetrogradeAnalysis {
  /**
   * The indexes that a thread takes at a time. It is a multiple of 64, as {@link IndexSet} needs.
   */
  private static final int CHUNK = 1 << 13;

  /**
   * The number of rounds is not known in advance, so each is reported as this share of the work
   * that is left.
   */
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
      inParallel(
          (evaluator, start, end) ->
              changed.drain(
                  start, end, index -> revalue(evaluator, index, TableValue.isWin(value))));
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
    List<Callable<Object>> tasks =
        Lists.transform(
            evaluators,
            evaluator ->
                Executors.callable(
                    () -> {
                      for (int start = next.getAndAdd(CHUNK);
                          start < values.length && !Thread.currentThread().isInterrupted();
                          start = next.getAndAdd(CHUNK)) {
                        step.run(evaluator, start, Math.min(values.length, start + CHUNK));
                      }
                    }));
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
}
