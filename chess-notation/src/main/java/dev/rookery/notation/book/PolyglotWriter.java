package dev.rookery.notation.book;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterables;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Rules;
import dev.rookery.notation.internal.hash.CountingTable;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * Collects games and writes them as a Polyglot book. A move's weight is the number of times it was
 * played. A position's weights are scaled down if they would not fit in 16 bits. Each distinct move
 * takes 18 to 20 bytes of memory. This class is not thread-safe.
 */
public final class PolyglotWriter {
  private static final int COUNT_BITS = 31;
  private static final Comparator<BookEntry> BOOK_ORDER =
      Comparator.comparing(BookEntry::key, Long::compareUnsigned)
          .thenComparingInt(entry -> -entry.weight())
          .thenComparingInt(BookEntry::move);

  private final int mostPlies;
  private final CountingTable counts = new CountingTable(COUNT_BITS);

  private PolyglotWriter(int mostPlies) {
    this.mostPlies = mostPlies;
  }

  /** Returns a writer that takes the given number of plies from the start of each game. */
  public static PolyglotWriter of(int mostPlies) {
    checkArgument(mostPlies >= 1, "a book needs at least one ply of each game, not %s", mostPlies);
    return new PolyglotWriter(mostPlies);
  }

  /**
   * Counts a game's moves, up to the first pass. Returns false, and counts nothing, unless the game
   * is standard chess or Chess960.
   */
  public boolean add(Game game) {
    Rules rules = game.rules();
    if (!rules.variantName().orElse("Chess960").equals("Chess960")
        || rules.isCustom()
        || !rules.pieceTypes().equals(PieceType.STANDARD)) {
      return false;
    }
    Game played = Game.of(rules, game.start());
    for (Move move : Iterables.limit(game.moves(), mostPlies)) {
      if (move.isPass()) {
        break;
      }
      counts.add(PolyglotKey.of(played), (long) BookEntry.encode(move) << COUNT_BITS);
      played = played.play(move);
    }
    return true;
  }

  /** Writes the book, and flushes the stream without closing it. */
  public void write(OutputStream out) throws IOException {
    OutputStream buffered = new BufferedOutputStream(out);
    for (Stream<CountingTable.Entry> group : counts.groups()) {
      BookEntry heaviest = null;
      for (BookEntry entry : group.map(PolyglotWriter::toEntry).sorted(BOOK_ORDER).toList()) {
        heaviest = heaviest != null && heaviest.key() == entry.key() ? heaviest : entry;
        long scale = Math.min(heaviest.weight(), BookEntry.MAX_WEIGHT);
        int weight = (int) Math.max(1, entry.weight() * scale / heaviest.weight());
        buffered.write(new BookEntry(entry.key(), entry.move(), weight).toBytes());
      }
    }
    buffered.flush();
  }

  private static BookEntry toEntry(CountingTable.Entry move) {
    return new BookEntry(move.first(), (int) (move.second() >>> COUNT_BITS), (int) move.count());
  }
}
