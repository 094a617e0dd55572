package dev.rookery.notation.internal.pgn;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.collect.AbstractIterator;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.SettableFuture;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.rookery.notation.internal.scanner.BlockSplitter;
import dev.rookery.notation.internal.scanner.ByteWindow;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnVisitor;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One pass over an input, on the caller's thread or in blocks on a thread pool. The caller reads
 * the first block, and any game longer than a block, so that the work in flight stays small.
 */
public final class ReadSession {
  private static final int BLOCK_BYTES = 1 << 17;

  /** Bounds memory for any pool size, since a parsed game is many times larger than its text. */
  private static final int MOST_PENDING_BLOCKS = 8;

  private final ReaderContext context;
  private final @Nullable BlockSplitter blocks;

  private final GameNumbering numbering = new GameNumbering();
  private @Nullable GameWalker walker;
  private @Nullable ExecutorService pool;
  private boolean isClosed;

  /** Reads up to the first game. */
  public ReadSession(InputStream in, PgnOptions options) throws IOException {
    this(in, options, BLOCK_BYTES);
  }

  ReadSession(InputStream in, PgnOptions options, int blockBytes) throws IOException {
    context = new ReaderContext(options);
    blocks = options.threads() == 1 ? null : new BlockSplitter(in, blockBytes, context.limits());
    walker =
        GameWalker.open(
            new ByteWindow(blocks == null ? in : blocks.joined(blocks.next())), context);
  }

  /** Returns each game's result, in order. The functions run on the thread that read the game. */
  public <T, R> Iterator<R> visit(
      Supplier<? extends PgnVisitor<T>> visitors,
      Supplier<@Nullable Selection> selections,
      Function<VisitedGame<T>, R> finish) {
    return new Results<>(() -> new VisitedGame<>(visitors.get(), selections.get()), finish);
  }

  /** Returns how many good games have not been selected. */
  public long skipped() {
    return numbering.skipped.get();
  }

  public void close() {
    isClosed = true;
    if (pool != null) {
      pool.shutdownNow();
    }
  }

  public void requireOpen() {
    checkState(!isClosed, "the reader is closed");
  }

  private final class Results<T, R> extends AbstractIterator<R> {
    private final Supplier<VisitedGame<T>> newVisit;
    private final Function<VisitedGame<T>, R> finish;
    private final Queue<Future<List<R>>> pending = new ArrayDeque<>();
    private Iterator<R> ready = Collections.emptyIterator();

    /** Completes when the most recently submitted block has numbered its games. */
    private Future<?> numbered = Futures.immediateVoidFuture();

    /** A block that ends inside a game. The caller reads it after the pending blocks. */
    private BlockSplitter.@Nullable Block unfinished;

    Results(Supplier<VisitedGame<T>> newVisit, Function<VisitedGame<T>, R> finish) {
      this.newVisit = newVisit;
      this.finish = finish;
    }

    @Override
    protected @Nullable R computeNext() {
      requireOpen();
      while (!ready.hasNext()) {
        if (walker != null && walker.hasGame()) {
          VisitedGame<T> visit = walker.read(newVisit.get());
          if (numbering.add(visit)) {
            return finish.apply(visit);
          }
        } else if (blocks == null || !advance(blocks)) {
          if (pool != null) {
            pool.shutdown();
          }
          return endOfData();
        }
      }
      return ready.next();
    }

    /** Moves on to the next block, and returns whether there is one. */
    private boolean advance(BlockSplitter input) {
      if (walker != null) {
        numbering.endBlock(walker);
        walker = null;
      }
      while (unfinished == null && pending.size() < MOST_PENDING_BLOCKS && input.hasNext()) {
        BlockSplitter.Block block = input.next();
        if (block.continues()) {
          unfinished = block;
        } else {
          submit(block);
        }
      }
      if (!pending.isEmpty()) {
        ready = await(pending.remove()).iterator();
      } else if (unfinished != null) {
        walker = new GameWalker(new ByteWindow(input.joined(unfinished)), context);
        unfinished = null;
      } else {
        return false;
      }
      return true;
    }

    private void submit(BlockSplitter.Block block) {
      if (pool == null) {
        pool =
            Executors.newFixedThreadPool(
                context.options().threads(),
                new ThreadFactoryBuilder().setDaemon(true).setNameFormat("pgn-%d").build());
      }
      Future<?> before = numbered;
      SettableFuture<Boolean> own = SettableFuture.create();
      numbered = own;
      pending.add(pool.submit(() -> read(block, before, own)));
    }

    private List<R> read(BlockSplitter.Block block, Future<?> before, SettableFuture<Boolean> own)
        throws InterruptedException, ExecutionException {
      List<VisitedGame<T>> visits = new ArrayList<>();
      try {
        GameWalker games =
            new GameWalker(new ByteWindow(block.bytes(), 0, block.length()), context);
        while (games.hasGame()) {
          visits.add(games.read(newVisit.get()));
        }
        before.get();
        visits.removeIf(visit -> !numbering.add(visit));
        numbering.endBlock(games);
      } finally {
        own.set(true);
      }
      return visits.stream().map(finish).toList();
    }
  }

  private static <V> V await(Future<V> future) {
    try {
      return requireNonNull(Uninterruptibles.getUninterruptibly(future));
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    }
  }
}
