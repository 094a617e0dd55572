package dev.rookery.core;

import java.util.Arrays;
import java.util.function.Predicate;

/**
 * An index by board of the plies that end at one point of a long game, so that finding a repetition
 * does not mean walking the whole game. Its length is the lowest set bit of that ply's number, and
 * so a few of them cover any game.
 */
final class RecentBoards {
  /** Only every so many plies is there an index. */
  static final int SPACING = 64;

  /** Each board's hash, then its place in {@link #games}, in order. */
  private final long[] keys;

  private final Game[] games;

  /** The game just before those here. */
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

  /**
   * Returns how many of the games with a board pass a test, counting no further than {@code limit}.
   */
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
