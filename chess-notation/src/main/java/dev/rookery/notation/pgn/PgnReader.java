package dev.rookery.notation.pgn;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;
import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.io.CharSource;
import dev.rookery.core.Rules;
import dev.rookery.notation.internal.pgn.ReadSession;
import dev.rookery.notation.internal.pgn.VisitedGame;
import dev.rookery.notation.internal.scanner.Fault;
import dev.rookery.notation.internal.text.Encodings;
import dev.rookery.notation.internal.text.Utf8Stream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Optional;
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
 * <p>Unless the options name an encoding, bytes are decoded as {@link
 * dev.rookery.notation.TextInput} describes. Once a reader is open nothing in the input makes it
 * throw: if the stream fails, as a damaged archive does, that is an error for the game it was in,
 * and the last entry. A reader goes through its input once, for one thread at a time.
 */
public final class PgnReader implements Iterator<PgnEntry>, Closeable {
  private final InputStream in;
  private final ReadSession session;
  private final boolean readsMoves;
  private @Nullable Iterator<PgnEntry> entries;
  private boolean isStreaming;
  private @Nullable GameFilter filter;
  private @Nullable SeenGames seen;

  /** The bytes must be such that ASCII is one byte each. */
  private PgnReader(InputStream in, PgnOptions options) throws IOException {
    this.in = in;
    this.readsMoves = options.detail() != PgnOptions.Detail.TAGS;
    this.session = new ReadSession(in, options);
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
    Optional<Charset> charset = options.charset();
    return charset.isPresent()
        ? of(new InputStreamReader(in, charset.get()), options)
        : new PgnReader(Encodings.narrow(in), options);
  }

  /**
   * Returns a reader of characters, which closing the reader closes.
   *
   * @throws IOException if they cannot be read, or are not blank but hold no game
   */
  public static PgnReader of(Reader in, PgnOptions options) throws IOException {
    return new PgnReader(Encodings.narrow(new Utf8Stream(in)), options);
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
   * Returns the one game of a text, as {@link PgnWriter#format} writes it.
   *
   * @throws IllegalArgumentException with the place and the cause if it is bad, or if the text has
   *     no game or several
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
   * Makes this reader leave out the good games that a filter refuses, and returns it. Games keep
   * their numbers, and bad games are still reported. A game that is left out is checked, but
   * nothing is built of it. Calling this again narrows the selection.
   *
   * @throws IllegalStateException if reading has begun, or the filter needs moves and the options
   *     read only tags
   */
  public PgnReader select(GameFilter condition) {
    checkState(!isStreaming, "reading has already begun");
    checkState(readsMoves || !condition.needsMoves, "this filter needs the moves to be read");
    filter = filter == null ? condition : filter.and(condition);
    return this;
  }

  /**
   * Makes this reader add each good game to a set, whether it is selected or not, and leave out any
   * that was there already. Returns this reader.
   *
   * @throws IllegalStateException if reading has begun, or the options read only tags
   */
  public PgnReader skipDuplicates(SeenGames games) {
    seen = checkNotNull(games);
    return select(GameFilter.minPlies(0));
  }

  /** Returns how many good games it has left out so far. */
  public long skipped() {
    return session.leftOut();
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
   * Returns what a function makes of each entry, in order. Unlike {@code stream().map}, the
   * function runs on the parsing threads, so it must be thread-safe, and whole games need not wait
   * in memory. After this call the reader can only be closed.
   *
   * @throws IllegalStateException if reading has begun
   */
  public <T> Stream<T> stream(Function<? super PgnEntry, ? extends T> function) {
    return inOrder(begin(TreeBuilder::new, function));
  }

  /**
   * Returns what a new visitor makes of each game, in order. Nothing is built that the visitor does
   * not keep, so this is the way to scan many games. With several threads, several visitors run at
   * once. After this call the reader can only be closed.
   *
   * @throws IllegalStateException if reading has begun
   */
  public <T> Stream<T> visit(Supplier<? extends PgnVisitor<T>> visitors) {
    return inOrder(begin(visitors, made -> made));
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
    checkState(!isStreaming, "reading has already begun");
    isStreaming = true;
    return session.<T, R>visit(
        visitors,
        () -> filter == null ? null : new GameSelection(filter, seen),
        visit -> function.apply(finish(visit)));
  }

  private static <T> T finish(VisitedGame<T> visit) {
    Fault fault = visit.fault;
    if (fault == null) {
      return visit.visitor.end(
          ImmutableEnd.create(
              visit.number,
              visit.line,
              visit.result,
              visit.warnings.isEmpty()
                  ? ImmutableList.of()
                  : Lists.transform(visit.warnings, PgnWarning::toString),
              visit.warnings));
    }
    return visit.visitor.fail(
        ImmutableFailed.builder()
            .faultKind(fault.kind())
            .number(visit.number)
            .line(fault.place().line())
            .column(fault.place().column())
            .found(fault.found())
            .message(fault.message())
            .build());
  }

  /** A stream that splits would take games in ever larger batches, until memory ran out. */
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

  /**
   * Stops its threads and closes the input. To read on after this throws {@link
   * IllegalStateException}.
   */
  @Override
  public void close() throws IOException {
    session.close();
    in.close();
  }
}
