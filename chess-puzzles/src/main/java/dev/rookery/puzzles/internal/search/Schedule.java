package dev.rookery.puzzles.internal.search;

import dev.rookery.core.Color;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The order of turns in help and series play. A point in a line is given as the plies remaining.
 *
 * @param length the number of moves that the stipulation asks for
 * @param tail the number of plies that follow the starter's last move
 * @param endsInForcedReply whether every reply to a finished line must reach the goal
 */
public record Schedule(
    int length, boolean hasHalfMove, boolean isSeries, int tail, boolean endsInForcedReply) {
  /** Returns the plies in a line with the given number of moves. */
  public int plies(int moves) {
    return (isSeries ? moves : 2 * moves - 1) + tail + (hasHalfMove ? 1 : 0);
  }

  /** Returns the lengths in plies, the shortest first, of play without the starter's first turn. */
  public List<Integer> pliesOfSetPlay() {
    int most = isSeries ? tail : plies(length) - 1;
    return IntStream.rangeClosed(endsInForcedReply ? 0 : 1, most)
        .filter(plies -> (most - plies) % 2 == 0)
        .boxed()
        .toList();
  }

  /** Returns whether the side that has just moved moves again. */
  boolean movesAgain(int pliesLeft) {
    return isSeries && pliesLeft > tail;
  }

  /** Returns how many of the remaining plies belong to the side that moves last. */
  int movesOfLastMover(int plies) {
    if (isSeries) {
      return tail == 0 ? plies : tail;
    }
    return (plies + 1) / 2;
  }

  /** Returns the side that moves last. */
  Color lastMover(Color toMove, int plies) {
    return (isSeries ? tail == 0 || plies == 1 : plies % 2 == 1) ? toMove : toMove.opposite();
  }
}
