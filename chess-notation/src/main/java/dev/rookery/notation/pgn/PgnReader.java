package dev.rookery.notation.pgn;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import com.google.common.io.CharSource;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.rookery.notation.internal.text.Utf8Stream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads PGN of any size in bounded memory, one {@link PgnEntry} for each game, good or bad.
 *
 * <p>Bytes are decoded as {@link dev.rookery.notation.TextInput} describes. Once a reader is open
 * nothing in the input makes it throw: if the stream fails, as a damaged archive does, that is an
 * error for the game it was in, and the last entry. A reader goes through its input once, for one
 * thread at a time.
 */
public final class PgnReader implements Iterator<PgnEntry>, Closeable {
  private final InputStream in;
  private final GameSplitter games;
  private final GameParser parser;
  private final @Nullable ExecutorService pool;
  private @Nullable Iterator<PgnEntry> entries;
  private boolean isStreaming;

  private PgnReader(InputStream in, PgnOptions options) throws IOException {
    this.in = in;
    this.games = new GameSplitter(in, options);
    this.parser = new GameParser(options);
    this.pool =
        options.threads() == 1
            ? null
            : Executors.newFixedThreadPool(
                options.threads(), new ThreadFactoryBuilder().setDaemon(true).build());
  }

  /**
   * Opens a file.
   *
   * @throws IOException if it cannot be read, is binary, or has text but no game
   */
  public static PgnReader of(Path file, PgnOptions options) throws IOException {
    InputStream in = Files.newInputStream(file);
    try {
      return of(in, options);
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  /**
   * Returns a reader of a stream, which closing the reader closes.
   *
   * @throws IOException if it cannot be read, is binary, or has text but no game
   */
  public static PgnReader of(InputStream in, PgnOptions options) throws IOException {
    return new PgnReader(in, options);
  }

  /**
   * Returns a reader of characters, which closing the reader closes.
   *
   * @throws IOException if they cannot be read, or are not blank but hold no game
   */
  public static PgnReader of(Reader in, PgnOptions options) throws IOException {
    return of(new Utf8Stream(in), options);
  }

  /**
   * Returns a reader of text.
   *
   * @throws IOException if the text is not blank but holds no game
   */
  public static PgnReader of(CharSequence text, PgnOptions options) throws IOException {
    return of(CharSource.wrap(text).openStream(), options);
  }

  @Override
  public boolean hasNext() {
    return entries().hasNext();
  }

  @Override
  public PgnEntry next() {
    return entries().next();
  }

  /** Returns the remaining entries in order. Closing the stream does not close this reader. */
  public Stream<PgnEntry> stream() {
    return Streams.stream(entries());
  }

  /**
   * Returns what a function makes of each entry, in order. Unlike {@code stream().map}, the
   * function runs on the parsing threads, so it must be thread-safe, and whole games need not wait
   * in memory. After this call the reader can only be closed.
   *
   * @throws IllegalStateException if reading has begun
   */
  public <T> Stream<T> stream(Function<? super PgnEntry, ? extends T> function) {
    return Streams.stream(begin(function));
  }

  private Iterator<PgnEntry> entries() {
    if (entries == null) {
      entries = begin(entry -> entry);
    }
    return entries;
  }

  private <T> Iterator<T> begin(Function<? super PgnEntry, ? extends T> function) {
    checkState(!isStreaming, "reading has already begun");
    isStreaming = true;
    Function<GameText, T> work = text -> function.apply(parser.parse(text));
    return pool == null
        ? Iterators.transform(games, work::apply)
        : new ParallelParsing<>(games, work, pool);
  }

  /** Stops its threads and closes the input. */
  @Override
  public void close() throws IOException {
    if (pool != null) {
      pool.shutdownNow();
    }
    in.close();
  }
}
