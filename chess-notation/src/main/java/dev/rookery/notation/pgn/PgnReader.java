package dev.rookery.notation.pgn;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;
import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteStreams;
import com.google.common.io.CharSource;
import dev.rookery.core.Rules;
import dev.rookery.notation.internal.pgn.GameError;
import dev.rookery.notation.internal.pgn.VisitedGame;
import dev.rookery.notation.internal.reading.ReadSession;
import dev.rookery.notation.internal.text.Decoding;
import dev.rookery.notation.internal.text.Utf8Stream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * Reads PGN of any size in bounded memory, one {@link PgnEntry} for each game, good or bad.
 *
 * <p>Bytes are UTF-8 unless the options {@linkplain PgnOptions#withCharset name another charset}. A
 * game with invalid bytes is an error. Once a reader is open, bad input never makes it throw. If
 * the stream fails, as in a damaged archive, the current game becomes an error and is the last
 * entry. A reader makes one pass over its input, and is not thread-safe.
 *
 * <pre>{@code
 * try (PgnReader reader = PgnReader.of("1. e4 * 1. e5 *", PgnOptions.of(RuleSet.standard()))) {
 *   reader.stream().map(PgnEntry.Parsed.class::isInstance).toList(); // => [true, false]
 * }
 * }</pre>
 */
public final class PgnReader implements Iterator<PgnEntry>, Closeable {
  private final InputStream in;
  private final ReadSession session;
  private final boolean readsMoves;
  private @Nullable Iterator<PgnEntry> entries;
  private boolean hasBegun;
  private @Nullable GameFilter filter;
  private @Nullable SeenGames seen;

  private PgnReader(InputStream utf8, PgnOptions options) throws IOException {
    this.in = withoutMark(utf8);
    this.readsMoves = options.detail() != PgnOptions.Detail.TAGS;
    this.session = new ReadSession(in, options);
  }

  private static InputStream withoutMark(InputStream utf8) throws IOException {
    byte[] mark = "\uFEFF".getBytes(UTF_8);
    PushbackInputStream in = new PushbackInputStream(utf8, mark.length);
    byte[] head = ByteStreams.toByteArray(ByteStreams.limit(in, mark.length));
    if (!Arrays.equals(head, mark)) {
      in.unread(head);
    }
    return in;
  }

  /**
   * Opens a file.
   *
   * @throws NotPgnException if it is binary, or has text but no game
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
   * Returns a reader of a stream. Closing the reader closes the stream.
   *
   * @throws NotPgnException if the stream is binary, or has text but no game
   */
  public static PgnReader of(InputStream in, PgnOptions options) throws IOException {
    return options.charset().equals(UTF_8)
        ? new PgnReader(in, options)
        : of(Decoding.reader(in, options.charset()), options);
  }

  /**
   * Returns a reader of characters. Closing it closes {@code in}.
   *
   * @throws IOException if the characters cannot be read, or are not blank but hold no game
   */
  public static PgnReader of(Reader in, PgnOptions options) throws IOException {
    return new PgnReader(new Utf8Stream(in), options);
  }

  /**
   * Returns a reader of text.
   *
   * @throws IOException if the text is not blank but holds no game
   */
  public static PgnReader of(CharSequence text, PgnOptions options) throws IOException {
    return of(CharSource.wrap(text).openStream(), options);
  }

  /**
   * Parses a text that holds exactly one game, such as the output of {@link PgnWriter#format}.
   *
   * @throws IllegalArgumentException if the text has no game or several, or if the game is bad, in
   *     which case the message gives the place and the cause
   */
  public static PgnGame parse(Rules rules, CharSequence text) {
    try (PgnReader reader = of(text, PgnOptions.of(rules))) {
      checkArgument(reader.hasNext(), "expected a game, found none");
      PgnEntry entry = reader.next();
      if (!(entry instanceof PgnEntry.Parsed parsed)) {
        throw new IllegalArgumentException(entry.toString());
      }
      if (reader.hasNext()) {
        throw new IllegalArgumentException(
            "expected one game, found another at line " + reader.next().line());
      }
      return parsed.game();
    } catch (IOException notPgn) {
      throw new IllegalArgumentException(notPgn.getMessage(), notPgn);
    }
  }

  /**
   * Makes this reader skip the good games that a filter rejects, and returns this reader. Games
   * keep their numbers, and bad games are still reported. A skipped game is checked but not built.
   * Calling this again narrows the selection.
   *
   * @throws IllegalStateException if reading has begun, or the filter needs moves and the options
   *     read only tags
   */
  public PgnReader select(GameFilter condition) {
    checkState(!hasBegun, "reading has already begun");
    checkState(readsMoves || !condition.needsMoves, "this filter needs the moves to be read");
    filter = filter == null ? condition : filter.and(condition);
    return this;
  }

  /**
   * Makes this reader skip games that are already in the given set, and returns this reader. Each
   * good game that the {@linkplain #select filter} keeps is added to the set.
   *
   * @throws IllegalStateException if reading has begun, or the options read only tags
   */
  public PgnReader skipDuplicates(SeenGames games) {
    select(GameFilter.minPlies(0));
    seen = checkNotNull(games);
    return this;
  }

  /** Returns the number of good games skipped so far. */
  public long skipped() {
    return session.skipped();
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
    return inOrder(entries());
  }

  /**
   * Applies a function to each entry, and returns the results in order. Unlike {@code
   * stream().map}, this runs the function on the parsing threads, so whole games need not wait in
   * memory. The function must be thread-safe. After this call the reader can only be closed.
   *
   * @throws IllegalStateException if reading has begun
   */
  public <T> Stream<T> stream(Function<? super PgnEntry, ? extends T> function) {
    return inOrder(begin(TreeBuilder::new, function));
  }

  /**
   * Runs a new visitor on each game, and returns the results in order. No game tree is built, so
   * this is the fastest way to scan many games. With several threads, several visitors run at once.
   * After this call the reader can only be closed.
   *
   * @throws IllegalStateException if reading has begun
   */
  public <T> Stream<T> visit(Supplier<? extends PgnVisitor<T>> visitors) {
    return inOrder(begin(visitors, result -> result));
  }

  private Iterator<PgnEntry> entries() {
    session.requireOpen();
    if (entries == null) {
      entries = begin(TreeBuilder::new, entry -> entry);
    }
    return entries;
  }

  private <T, R> Iterator<R> begin(
      Supplier<? extends PgnVisitor<T>> visitors, Function<? super T, ? extends R> function) {
    session.requireOpen();
    checkState(!hasBegun, "reading has already begun");
    hasBegun = true;
    return session.<T, R>visit(
        () ->
            new VisitedGame<>(
                visitors.get(), filter == null ? null : new GameSelection(filter, seen)),
        visit -> function.apply(finish(visit)));
  }

  private static <T> T finish(VisitedGame<T> visit) {
    GameError error = visit.error;
    if (error == null) {

      return visit.visitor.end(
          ImmutableEnd.create(visit.number, visit.line, visit.result, visit.warnings));
    }
    return visit.visitor.fail(
        ImmutableFailed.builder()
            .kind(error.kind())
            .number(visit.number)
            .line(error.place().line())
            .column(error.place().column())
            .found(error.found())
            .message(error.message())
            .build());
  }

  /** Never splits, since splitting buffers ever larger batches of games until memory runs out. */
  private static <T> Stream<T> inOrder(Iterator<T> items) {
    return StreamSupport.stream(
        new Spliterators.AbstractSpliterator<T>(Long.MAX_VALUE, Spliterator.ORDERED) {
          @Override
          public boolean tryAdvance(Consumer<? super T> action) {
            boolean hasNext = items.hasNext();
            if (hasNext) {
              action.accept(items.next());
            }
            return hasNext;
          }

          @Override
          public @Nullable Spliterator<T> trySplit() {
            return null;
          }
        },
        false);
  }

  /** Stops the threads and closes the input. Later reads throw {@link IllegalStateException}. */
  @Override
  public void close() throws IOException {
    session.close();
    in.close();
  }
}
