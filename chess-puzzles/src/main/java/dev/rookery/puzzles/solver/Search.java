package dev.rookery.puzzles.solver;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Move;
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
  private volatile boolean isStopped;

  Search(RuleSet rules, long tableBytes) {
    this.rules = rules;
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
  List<Move> mostConfiningFirst(Position position, List<Move> moves) {
    long[] ranked = new long[moves.size()];
    for (int i = 0; i < ranked.length; i++) {
      ranked[i] = (long) rules.legalMoveCount(rules.play(position, moves.get(i))) << 32 | i;
    }
    Arrays.sort(ranked);
    List<Move> sorted = new ArrayList<>(ranked.length);
    for (long each : ranked) {
      sorted.add(moves.get((int) each));
    }
    return sorted;
  }

  /** Returns how many moves give mate, counting no further than {@code enough}. */
  int mates(Position position, int enough) {
    List<Move> checks = rules.checkingMoves(position);
    int mates = 0;
    for (int i = 0; i < checks.size() && mates < enough; i++) {
      mates += rules.legalMoveCount(rules.play(position, checks.get(i))) == 0 ? 1 : 0;
    }
    return mates;
  }

  boolean isMate(Position position) {
    return rules.isCheck(position) && rules.legalMoveCount(position) == 0;
  }
}
