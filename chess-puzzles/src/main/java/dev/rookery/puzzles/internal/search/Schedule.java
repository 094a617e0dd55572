package dev.rookery.puzzles.internal.search;

import dev.rookery.core.Color;
import dev.rookery.puzzles.solver.Stipulation;

/**
 * Who moves when, in help and series play. A point in a line is known by the plies that are left.
 */
public final class Schedule {
  private final Stipulation stipulation;
  private final boolean isSeries;

  /** Whether a line is followed by a reply that cannot but reach the goal. */
  final boolean endsInCompulsion;

  /** The plies of a line that follow the starter's last move. */
  private final int tail;

  public Schedule(Stipulation stipulation) {
    Stipulation.Kind kind = stipulation.kind();
    this.stipulation = stipulation;
    isSeries = kind.isSeries();
    endsInCompulsion =
        kind == Stipulation.Kind.HELP_SELFMATE || kind == Stipulation.Kind.SERIES_SELFMATE;
    tail = kind == Stipulation.Kind.HELPMATE || kind == Stipulation.Kind.SERIES_HELPMATE ? 1 : 0;
  }

  /** Returns the plies in a line of so many moves. */
  public int plies(int moves) {
    return (isSeries ? moves : 2 * moves - 1) + tail + (stipulation.hasHalfMove() ? 1 : 0);
  }

  /** Returns the plies that are left if the starter leaves out its first turn. */
  public int pliesOfSetPlay() {
    return isSeries ? tail : plies(stipulation.moves()) - 1;
  }

  /** Returns whether the side that has just moved moves again. */
  boolean movesAgain(int pliesLeft) {
    return isSeries && pliesLeft > tail;
  }

  /** Returns how many of the plies that are left are those of the side that moves last. */
  int movesOfTheLast(int plies) {
    if (isSeries) {
      return tail == 0 ? plies : tail;
    }
    return (plies + 1) / 2;
  }

  /** Returns the side that moves last. */
  Color last(Color toMove, int plies) {
    return (isSeries ? tail == 0 || plies == 1 : plies % 2 == 1) ? toMove : toMove.opposite();
  }
}
