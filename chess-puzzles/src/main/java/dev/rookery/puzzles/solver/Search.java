package dev.rookery.puzzles.solver;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleSet;
import java.util.Comparator;
import java.util.List;

/** What the threads of one search share, and the last ply that every kind of problem ends in. */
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
