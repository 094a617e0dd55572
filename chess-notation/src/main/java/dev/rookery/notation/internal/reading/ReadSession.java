package dev.rookery.notation.internal.reading;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.collect.AbstractIterator;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.rookery.notation.PieceLetters;
import dev.rookery.notation.internal.lane.FastLane;
import dev.rookery.notation.internal.pgn.ByteWindow;
import dev.rookery.notation.internal.pgn.TolerantReader;
import dev.rookery.notation.internal.pgn.VariantCache;
import dev.rookery.notation.internal.pgn.VisitedGame;
import dev.rookery.notation.pgn.PgnOptions;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One pass over an input. With several threads, blocks of games go to a pool. The caller's thread
 * reads whatever cannot be cut into blocks, such as a very long game, so the work in flight is
 * small.
 */
public final class ReadSession {
  private static final int BLOCK_BYTES = 1 << 17;

  /** Bounds memory for any pool size, since a parsed game is many times larger than its text. */
  private static final int MOST_PENDING_BLOCKS = 8;

  private final PgnOptions options;
  private final VariantCache variants;
  private final int blockBytes;
  private final @Nullable FastLane lane;
  private final Queue<FastLane> idleLanes = new ConcurrentLinkedQueue<>();
  private final BlockSplitter splitter;
  private final TolerantReader input;
  private final ExecutorService pool;
  private final AtomicLong skipped = new AtomicLong();
  private boolean isClosed;

  // The games so far, and the lines that blocks took from the input. The threads use them in turn.
  private long games;
  private long linesInBlocks;

  /** Reads up to the first game. */
  public ReadSession(InputStream in, PgnOptions options) throws IOException {
    this(
        in,
        options,
        BLOCK_BYTES,
        FastLane.plays(options.rules()) && options.pieceLetters().equals(PieceLetters.ENGLISH));
  }

  ReadSession(InputStream in, PgnOptions options, int blockBytes, boolean usesLane)
      throws IOException {
    this.options = options;
    this.variants = new VariantCache(options.rules());
    this.blockBytes = blockBytes;
    this.lane = usesLane ? new FastLane(options, variants) : null;
    PgnOptions scanning = options.withDetail(PgnOptions.Detail.TAGS);
    this.splitter =
        new BlockSplitter(
            options,
            variants,
            usesLane && options.threads() > 1 ? new FastLane(scanning, variants) : null);
    this.input = new TolerantReader(new ByteWindow(in), options, variants);
    this.pool =
        Executors.newFixedThreadPool(
            options.threads(),
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("pgn-%d").build());
    input.open();
  }

  /** Returns each game's result, in order. The functions run on the thread that read the game. */
  public <T, R> Iterator<R> visit(
      Supplier<VisitedGame<T>> visits, Function<VisitedGame<T>, R> finish) {
    return new Results<>(visits, finish);
  }

  /** Returns how many good games have not been selected. */
  public long skipped() {
    return skipped.get();
  }

  public void close() {
    isClosed = true;
    pool.shutdownNow();
  }

  public void requireOpen() {
    checkState(!isClosed, "the reader is closed");
  }

  /** Reads a game in the fast lane if it can, or else with the tolerant reader. */
  private static <T> VisitedGame<T> read(
      TolerantReader reader, @Nullable FastLane lane, VisitedGame<T> game) {
    if (lane == null || !lane.tryRead(reader, game)) {
      reader.read(game);
    }
    return game;
  }

  /** Numbers a game, and returns whether it is kept. This step must see the games in order. */
  private boolean keep(VisitedGame<?> game, long linesBefore) {
    game.number = ++games;
    game.addLinesBefore(linesBefore);
    boolean isKept =
        game.error != null
            || game.selection == null
            || (game.matches && game.selection.isNew(game.result));
    if (!isKept) {
      skipped.incrementAndGet();
    }
    return isKept;
  }

  private final class Results<T, R> extends AbstractIterator<R> {
    private final Supplier<VisitedGame<T>> visits;
    private final Function<VisitedGame<T>, R> finish;

    private final Queue<CompletableFuture<List<R>>> pending = new ArrayDeque<>();
    private Iterator<R> ready = Collections.emptyIterator();

    /** Completes when the most recently submitted block has numbered its games. */
    private CompletableFuture<List<VisitedGame<T>>> numbered =
        CompletableFuture.completedFuture(List.of());

    /** The offset before which no block is cut. A small input is not worth the threads. */
    private long uncutUntil = options.threads() == 1 ? Long.MAX_VALUE : blockBytes;

    Results(Supplier<VisitedGame<T>> visits, Function<VisitedGame<T>, R> finish) {
      this.visits = visits;
      this.finish = finish;
    }

    @Override
    protected @Nullable R computeNext() {
      requireOpen();
      while (!ready.hasNext()) {
        if (pending.size() < MOST_PENDING_BLOCKS
            && input.offset() >= uncutUntil
            && input.isAtCleanStart()) {
          submitBlock();
        } else if (!pending.isEmpty()) {
          ready = await(pending.remove()).iterator();
        } else if (input.hasGame()) {
          VisitedGame<T> game = read(input, lane, visits.get());
          if (keep(game, linesInBlocks)) {
            return finish.apply(game);
          }
        } else {
          pool.shutdown();
          return endOfData();
        }
      }
      return ready.next();
    }

    private void submitBlock() {
      input.bytes.fill(input.offset(), blockBytes, /* waits= */ true);
      int from = input.bytes.indexOf(input.offset());
      int to = Math.min(from + blockBytes, input.bytes.end());
      boolean isLast = to == input.bytes.end() && input.bytes.isComplete();
      int cut = isLast ? to : splitter.findCut(input.bytes, from, to);
      if (cut < 0) {
        uncutUntil = input.offset() + blockBytes;
        return;
      }
      TolerantReader block = new TolerantReader(input.bytes.slice(from, cut), options, variants);
      long linesBefore = input.line() - 1;
      input.skip(cut - from, 0);
      var reading = CompletableFuture.supplyAsync(() -> readAll(block), pool);
      numbered =
          reading.thenCombine(
              numbered,
              (read, earlier) -> {
                read.removeIf(game -> !keep(game, linesBefore + linesInBlocks));
                linesInBlocks += block.line() - 1;
                return read;
              });
      pending.add(numbered.thenApplyAsync(read -> read.stream().map(finish).toList(), pool));
    }

    private List<VisitedGame<T>> readAll(TolerantReader block) {
      FastLane ownLane = idleLanes.poll();
      ownLane = ownLane == null && lane != null ? new FastLane(options, variants) : ownLane;
      List<VisitedGame<T>> read = new ArrayList<>();
      while (block.hasGame()) {
        read.add(read(block, ownLane, visits.get()));
      }
      if (ownLane != null) {
        idleLanes.add(ownLane);
      }
      return read;
    }
  }

  private static <V> V await(CompletableFuture<V> future) {
    try {
      return future.join();
    } catch (CompletionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw e;
    }
  }
}
