package dev.rookery.notation.pgn;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.collect.AbstractIterator;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Parses batches of games on a pool, and gives the results in order, holding few at a time. */
final class ParallelParsing<T> extends AbstractIterator<T> {
  private static final int BATCH_BYTES = 1 << 16;
  private static final int BATCH_GAMES = 256;

  /**
   * A parsed game is many times the size of its text, so this bounds memory for any thread count.
   */
  private static final int MOST_PENDING_BYTES = 1 << 20;

  private record Batch<T>(Future<List<T>> results, int bytes) {}

  private final Iterator<GameText> games;
  private final Function<GameText, T> parser;
  private final ExecutorService pool;
  private final Queue<Batch<T>> pending = new ArrayDeque<>();
  private long pendingBytes;
  private Iterator<T> ready = Collections.emptyIterator();

  ParallelParsing(Iterator<GameText> games, Function<GameText, T> parser, ExecutorService pool) {
    this.games = games;
    this.parser = parser;
    this.pool = pool;
  }

  @Override
  protected @Nullable T computeNext() {
    if (!ready.hasNext()) {
      while (pendingBytes < MOST_PENDING_BYTES && games.hasNext()) {
        submitBatch();
      }
      Batch<T> oldest = pending.poll();
      if (oldest == null) {
        return endOfData();
      }
      pendingBytes -= oldest.bytes;
      ready = await(oldest.results).iterator();
    }
    return ready.next();
  }

  private void submitBatch() {
    List<GameText> batch = new ArrayList<>();
    int bytes = 0;
    while (bytes < BATCH_BYTES && batch.size() < BATCH_GAMES && games.hasNext()) {
      GameText game = games.next();
      batch.add(game);
      bytes += game.bytes.length;
    }
    int weight = Math.max(bytes, BATCH_BYTES);
    pending.add(new Batch<>(pool.submit(() -> batch.stream().map(parser).toList()), weight));
    pendingBytes += weight;
  }

  private static <T> T await(Future<T> future) {
    try {
      return requireNonNull(Uninterruptibles.getUninterruptibly(future));
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    }
  }
}
