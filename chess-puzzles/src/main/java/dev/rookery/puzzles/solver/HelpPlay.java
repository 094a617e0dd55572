package dev.rookery.puzzles.solver;

import com.google.common.collect.ImmutableList;
import com.google.common.math.LongMath;
import dev.rookery.core.Move;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleSet;
import java.util.List;

/** Counts and lists the lines in which both sides work towards a mate on the last ply. */
final class HelpPlay {
  private final Search search;
  private final RuleSet rules;

  HelpPlay(Search search) {
    this.search = search;
    this.rules = search.rules;
  }

  long count(Position position, int plies) {
    if (plies == 0) {
      return search.isWonBy(position.turn().opposite(), position) ? 1 : 0;
    } else if (plies == 1) {
      return rules.winningMoves(position).size();
    }
    search.checkNotStopped();
    long[] key = search.table.key(position, plies);
    long count = search.table.get(key);
    if (count == PositionTable.ABSENT) {
      count = 0;
      for (Ply ply : rules.legalPlies(position)) {
        count = LongMath.saturatedAdd(count, count(ply.after(), plies - 1));
      }
      search.table.put(key, count, plies);
    }
    return count;
  }

  /**
   * Adds the lines that begin with some moves, until there are {@code most}. Counts steer it past
   * dead ends.
   */
  void list(
      Position position,
      int plies,
      ImmutableList<Move> played,
      List<ImmutableList<Move>> lines,
      int most) {
    if (lines.size() >= most || count(position, plies) == 0) {
      return;
    }
    if (plies == 0) {
      lines.add(played);
      return;
    }
    for (Move move : search.sortedMoves(position)) {
      list(
          rules.play(position, move),
          plies - 1,
          ImmutableList.<Move>builder().addAll(played).add(move).build(),
          lines,
          most);
    }
  }
}
