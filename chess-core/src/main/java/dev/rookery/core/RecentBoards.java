package dev.rookery.core;

import java.util.Arrays;
import java.util.function.Predicate;

/**
 * An index of the boards in one stretch of a long game, so that finding a repetition does not scan
 * the whole game. The length of the stretch is the lowest set bit of its last ply number, so a few
 * indexes cover any game.
 */
final class RecentBoards {
  /** An index exists only at ply numbers that are multiples of this. */
  static final int SPACING = 64;

  /** Sorted. The high half is a board's hash, and the low half its index in {@link #games}. */
  private final long[] keys;

  private final Game[] games;

  /** The game one ply before this stretch. */
  final Game before;

  RecentBoards(Game last) {
    games = new Game[Integer.lowestOneBit(last.plies())];
    keys = new long[games.length];
    Game game = last;
    for (int i = 0; i < games.length; i++, game = game.undo()) {
      games[i] = game;
      keys[i] = (long) game.position().board().hashCode() << Integer.SIZE | i;
    }
    Arrays.sort(keys);
    before = game;
  }

  /** Counts the games that have the given board and pass the test, up to a limit. */
  int count(Board board, Predicate<Game> test, int oldestPly, int limit) {
    int hash = board.hashCode();
    int found = Arrays.binarySearch(keys, (long) hash << Integer.SIZE);
    int count = 0;
    for (int i = found < 0 ? -found - 1 : found; i < keys.length && count < limit; i++) {
      Game game = games[(int) keys[i]];
      if (keys[i] >> Integer.SIZE != hash || game.plies() < oldestPly) {
        break;
      }
      count += test.test(game) ? 1 : 0;
    }
    return count;
  }
}
