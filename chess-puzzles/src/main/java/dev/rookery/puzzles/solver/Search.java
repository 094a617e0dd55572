package dev.rookery.puzzles.solver;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * What the threads of one search share, with the orders of moves and the last ply that every kind
 * of problem uses.
 */
final class Search {
  /** Unwinds a search that has been told to stop, so that nothing half-known is stored. */
  @SuppressWarnings("serial")
  static final class Stopped extends RuntimeException {}

  /** The order of moves in a solution, which must not depend on the generator's. */
  static final Comparator<Move> ALPHABETICAL = Comparator.comparing(Move::toString);

  final RuleSet rules;
  final PositionTable table;

  /** Whether a side may win by its opponent's move, which it never does in plain chess. */
  final boolean hasChanges;

  private volatile boolean isStopped;

  Search(RuleSet rules, long tableBytes) {
    this.rules = rules;
    this.hasChanges = !rules.changes().isEmpty();
    this.table = new PositionTable(rules, tableBytes);
  }

  void stop() {
    isStopped = true;
  }

  void checkNotStopped() {
    if (isStopped) {
      throw new Stopped();
    }
  }

  List<Move> sortedMoves(Position position) {
    return ImmutableList.sortedCopyOf(ALPHABETICAL, rules.legalMoves(position));
  }

  /** A move that leaves few replies is likely to work, and is cheap to prove either way. */
  List<Ply> mostConfiningFirst(List<Ply> plies) {
    Ply[] all = plies.toArray(new Ply[0]);
    long[] ranked = new long[all.length];
    for (int i = 0; i < ranked.length; i++) {
      ranked[i] = (long) rules.legalMoveCount(all[i].after()) << 32 | i;
    }
    Arrays.sort(ranked);
    List<Ply> sorted = new ArrayList<>(ranked.length);
    for (long each : ranked) {
      sorted.add(all[(int) each]);
    }
    return sorted;
  }

  boolean isWonBy(Color side, Position position) {
    return rules.winner(position).orElse(null) == side;
  }
}
