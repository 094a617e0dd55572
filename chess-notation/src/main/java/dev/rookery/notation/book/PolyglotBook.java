package dev.rookery.notation.book;

import com.google.common.collect.ImmutableMap;
import com.google.common.math.IntMath;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.notation.Uci;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * An opening book in the Polyglot format. The book is searched on disk, so it may be of any size.
 * This class is thread-safe, and interrupting a thread fails only that thread's search.
 */
public final class PolyglotBook implements Closeable {
  /** The number of entries, spread over the file, that are checked to recognise a book. */
  private static final int SAMPLES = 256;

  /** A bound for damaged books: no position has nearly this many moves. */
  private static final int MAX_ENTRIES_PER_KEY = 1 << 16;

  private final Path path;
  private volatile FileChannel file;
  private boolean isClosed;
  private final long size;

  private PolyglotBook(Path path, FileChannel file) throws IOException {
    this.path = path;
    this.file = file;
    this.size = file.size() / BookEntry.BYTES;
    long samples = Math.min(SAMPLES, size);
    long previous = 0;
    int undecodable = 0;
    for (int i = 0; i < samples; i++) {
      BookEntry entry = entry(i * (size - 1) / Math.max(1, samples - 1));
      undecodable += entry.key() != 0 && entry.decode().isEmpty() ? 1 : 0;
      if (Long.compareUnsigned(entry.key(), previous) < 0
          || undecodable > samples / 2
          || (i == samples - 1 && entry.key() == 0)) {
        throw new IOException(
            "this is not a Polyglot book, or it is damaged: its entries are not moves in the order of their keys");
      }
      previous = entry.key();
    }
    if (file.size() % BookEntry.BYTES != 0) {
      throw new IOException(
          String.format(
              "this is not a Polyglot book, or it is cut short: its %s bytes are not whole entries of %s",
              file.size(), BookEntry.BYTES));
    }
  }

  /**
   * Opens a book.
   *
   * @throws IOException if it cannot be read, ends inside an entry, or is not a Polyglot book
   */
  public static PolyglotBook of(Path path) throws IOException {
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw new IOException("a book must be a file that can be searched, not a folder or a pipe");
    }
    FileChannel file = FileChannel.open(path);
    try {
      return new PolyglotBook(path, file);
    } catch (IOException e) {
      file.close();
      throw e;
    }
  }

  /**
   * Returns the book's moves in a game's current position with their weights, the heaviest first.
   * Entries with an illegal move or a weight of 0 are skipped.
   *
   * @throws IllegalArgumentException if the position has no {@link PolyglotKey}
   */
  public ImmutableMap<Move, Integer> moves(Game game) throws IOException {
    long key = PolyglotKey.of(game);
    Map<Move, Integer> moves = new LinkedHashMap<>();
    long first = firstIndexOf(key);
    for (long index = first; index < Math.min(size, first + MAX_ENTRIES_PER_KEY); index++) {
      BookEntry entry = entry(index);
      if (entry.key() != key) {
        break;
      }
      Move move = entry.decode().flatMap(written -> legal(game, written)).orElse(null);
      if (move != null && entry.weight() > 0) {
        moves.merge(move, entry.weight(), IntMath::saturatedAdd);
      }
    }
    return ImmutableMap.<Move, Integer>builder()
        .orderEntriesByValue(Comparator.reverseOrder())
        .putAll(moves)
        .buildOrThrow();
  }

  /** Some books write castling as the king's two steps. */
  private static Optional<Move> legal(Game game, Move written) {
    return game.legalMoves().stream()
        .filter(move -> move.equals(written) || Uci.format(game, move).equals(written.toString()))
        .findFirst();
  }

  private long firstIndexOf(long key) throws IOException {
    long low = 0;
    for (long high = size; low < high; ) {
      long middle = (low + high) >>> 1;
      if (Long.compareUnsigned(entry(middle).key(), key) < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private BookEntry entry(long index) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(BookEntry.BYTES);
    while (bytes.hasRemaining()) {
      FileChannel channel = file;
      try {
        if (channel.read(bytes, index * BookEntry.BYTES + bytes.position()) < 0) {
          throw new EOFException("the book was cut short while it was open");
        }
      } catch (ClosedChannelException e) {
        if (!reopen(channel) || Thread.currentThread().isInterrupted()) {
          throw e;
        }
      }
    }
    return BookEntry.read(bytes);
  }

  /**
   * Reopens the channel, which an interrupt closes for all threads. Returns false if the book
   * itself has been closed.
   */
  @SuppressWarnings("ReferenceEquality") // Another thread may have replaced the channel already.
  private synchronized boolean reopen(FileChannel closed) throws IOException {
    if (!isClosed && file == closed) {
      file = FileChannel.open(path);
    }
    return !isClosed;
  }

  @Override
  public synchronized void close() throws IOException {
    isClosed = true;
    file.close();
  }
}
