package dev.rookery.puzzles.internal.search;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.math.LongMath;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.puzzles.internal.targets.TargetSearch;
import dev.rookery.puzzles.internal.targets.Targets;
import dev.rookery.rules.RuleSet;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Counts and lists the lines of help and series play. This class is not thread-safe.
 *
 * <p>Where possible, the search first computes the reachable final positions ({@link Targets}), and
 * follows only moves that keep one in reach. If there are too many targets, it searches without
 * pruning and tries again deeper in the tree. Failed target searches never get more time than the
 * rest of the work.
 */
public final class LinePlay {
  /** For a shorter line, searching is faster than computing the targets. */
  private static final int FEWEST_PLIES_FOR_TARGETS = 5;

  /** Searching one position takes about as long as this many steps of the target search. */
  private static final int STEPS_PER_POSITION = 4;

  private static final long MOST_STEPS = 30_000_000;

  private final Search search;
  private final RuleSet rules;
  private final Schedule schedule;
  private final Optional<TargetSearch> targetSearch;
  private final Deque<Ply> path = new ArrayDeque<>();
  private List<ImmutableList<Ply>> found = List.of();
  private int mostFound;

  /** Useful steps minus those of failed target searches. While negative, no new one starts. */
  private long credit;

  public LinePlay(Search search, Schedule schedule, Optional<TargetSearch> targetSearch) {
    this.search = search;
    this.rules = search.rules;
    this.schedule = schedule;
    this.targetSearch = targetSearch;
  }

  /** Returns the target search for a problem, if one is possible and worth its cost. */
  public static Optional<TargetSearch> targetSearchFor(
      Search search, Schedule schedule, Position start, int plies, long bytes) {
    return !schedule.endsInForcedReply() && plies >= FEWEST_PLIES_FOR_TARGETS
        ? TargetSearch.of(
            search.rules,
            start,
            schedule.lastMover(start.turn(), plies),
            search.seeksStalemate,
            bytes)
        : Optional.empty();
  }

  /** Returns the targets within reach of a position. Threads may share the result. */
  public Targets targets(Position position, int plies) {
    if (targetSearch.isEmpty() || plies < FEWEST_PLIES_FOR_TARGETS || credit < 0) {
      return Targets.UNKNOWN;
    }
    // A search without pruning grows at least this fast.
    long mostSteps = Math.min(MOST_STEPS, LongMath.saturatedPow(8, plies));
    int attackerMoves = schedule.movesOfLastMover(plies);
    int defenderMoves = plies - attackerMoves;
    TargetSearch.Attempt attempt =
        targetSearch
            .get()
            .find(position, attackerMoves, defenderMoves, mostSteps, search::checkNotStopped);
    credit += attempt.targets().isKnown() ? attempt.steps() : -attempt.steps();
    return attempt.targets();
  }

  /** Returns the targets that are still reachable in the given number of plies. */
  public Targets within(Targets targets, int plies) {
    int attackerMoves = schedule.movesOfLastMover(plies);
    return targets.within(attackerMoves, plies - attackerMoves);
  }

  /** Counts like {@link #countAfter}, and adds lines to the list until it has {@code most}. */
  public long countAndCollect(
      Ply ply, int plies, Targets targets, List<ImmutableList<Ply>> lines, int most) {
    found = lines;
    mostFound = most;
    try {
      return countAfter(ply, plies, targets);
    } finally {
      mostFound = 0;
    }
  }

  public long count(Position position, int plies, Targets targets) {
    if (plies == 0) {
      boolean isSolved = endsInGoal(position);
      if (isSolved && isCollecting()) {
        found.add(ImmutableList.copyOf(path));
      }
      return isSolved ? 1 : 0;
    } else if (plies == 1 && !schedule.endsInForcedReply()) {
      int count = search.movesToTheGoal(position).size();
      return count > 0 && isCollecting() ? countEachPly(position, plies, targets) : count;
    }
    search.checkNotStopped();
    long[] key = search.table.key(position, plies);
    long count = search.table.get(key);
    if (count == PositionTable.ABSENT || (count > 0 && isCollecting())) {
      credit += STEPS_PER_POSITION;
      count = countEachPly(position, plies, targets.isKnown() ? targets : targets(position, plies));
      search.table.put(key, count, plies);
    }
    return count;
  }

  private boolean isCollecting() {
    return found.size() < mostFound;
  }

  private long countEachPly(Position position, int plies, Targets targets) {
    long count = 0;
    for (Ply ply : targets.isEmpty() ? List.<Ply>of() : rules.legalPlies(position)) {
      count = LongMath.saturatedAdd(count, countAfter(ply, plies, targets));
    }
    return count;
  }

  /** Counts the lines that begin with a ply, given the plies and the targets before it. */
  private long countAfter(Ply ply, int plies, Targets targets) {
    Targets left = targets.after(ply);
    Position next = left.isEmpty() ? null : next(ply, plies - 1);
    if (next == null) {
      return 0;
    }
    path.addLast(ply);
    try {
      return count(next, plies - 1, left);
    } finally {
      path.removeLast();
    }
  }

  /** Returns the position that a line continues from, or null if the ply ends a series early. */
  private @Nullable Position next(Ply ply, int pliesLeft) {
    return schedule.movesAgain(pliesLeft) ? search.passed(ply.after()).orElse(null) : ply.after();
  }

  private boolean endsInGoal(Position position) {
    if (!schedule.endsInForcedReply()) {
      return search.isReachedBy(position.turn().opposite(), position);
    }
    List<Ply> replies = rules.legalPlies(position);
    for (Ply reply : replies) {
      if (!search.isReachedBy(position.turn(), reply.after())) {
        return false;
      }
    }
    return !replies.isEmpty();
  }

  /**
   * Adds the lines that begin with the given plies to a list, up to {@code most}, and returns it.
   */
  public List<ImmutableList<Ply>> list(
      Collection<Ply> firsts,
      int plies,
      Targets targets,
      List<ImmutableList<Ply>> lines,
      int most) {
    for (Ply ply : firsts) {
      // Counting first keeps the listing out of dead ends.
      if (lines.size() < most && countAfter(ply, plies, targets) > 0) {
        path.addLast(ply);
        try {
          if (plies == 1) {
            lines.add(ImmutableList.copyOf(path));
          } else {
            List<Ply> choices = search.sortedPlies(requireNonNull(next(ply, plies - 1)));
            list(choices, plies - 1, targets.after(ply), lines, most);
          }
        } finally {
          path.removeLast();
        }
      }
    }
    return lines;
  }
}
