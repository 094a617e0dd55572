package dev.rookery.notation.book;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Rules;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Comparator;
import java.util.List;

/**
 * Gathers games, and writes them as a Polyglot book. A move's weight is the number of times that it
 * was played, scaled down for a position where that would not fit. It holds each different move in
 * memory, and is for one thread at a time.
 */
public final class PolyglotWriter {
  private record Played(long key, int move) {}

  private final int mostPlies;
  private final Multiset<Played> counts = HashMultiset.create();

  private PolyglotWriter(int mostPlies) {
    this.mostPlies = mostPlies;
  }

  /** Returns a writer that takes so many plies from the start of each game. */
  public static PolyglotWriter of(int mostPlies) {
    checkArgument(mostPlies >= 1, "a book needs at least one ply of each game, not %s", mostPlies);
    return new PolyglotWriter(mostPlies);
  }

  /**
   * Counts a game's moves up to any pass, and returns true; or false unless it is standard chess or
   * Chess960.
   */
  public boolean add(Game game) {
    Rules rules = game.rules();
    if (!rules.variantName().orElse("Chess960").equals("Chess960")
        || !rules.pieceTypes().equals(PieceType.STANDARD)) {
      return false;
    }
    Game played = Game.of(rules, game.start());
    for (Move move :
        game.moves().stream().limit(mostPlies).takeWhile(move -> !move.isPass()).toList()) {
      counts.add(new Played(PolyglotKey.of(played), BookEntry.encode(move)));
      played = played.play(move);
    }
    return true;
  }

  /** Writes the book, and flushes the stream without closing it. */
  public void write(OutputStream out) throws IOException {
    List<BookEntry> entries =
        counts.elementSet().stream()
            .map(played -> new BookEntry(played.key, played.move, counts.count(played)))
            .sorted(
                Comparator.comparing(BookEntry::key, Long::compareUnsigned)
                    .thenComparingInt(entry -> -entry.weight())
                    .thenComparingInt(BookEntry::move))
            .toList();
    OutputStream buffered = new BufferedOutputStream(out);
    BookEntry heaviest = null;
    for (BookEntry entry : entries) {
      heaviest = heaviest != null && heaviest.key() == entry.key() ? heaviest : entry;
      long weight =
          (long) entry.weight()
              * Math.min(heaviest.weight(), BookEntry.MOST_WEIGHT)
              / heaviest.weight();
      buffered.write(new BookEntry(entry.key(), entry.move(), (int) Math.max(1, weight)).toBytes());
    }
    buffered.flush();
  }
}
