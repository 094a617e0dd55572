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
 * Counts and lists the lines of help and series play. It is for one thread.
 *
 * <p>Where it can, it works out the mates within reach and follows only moves that keep one so. If
 * there are too many of them it searches plainly, and tries again further down, but spends no more
 * on attempts that fail than on the rest of its work.
 */
public final class LinePlay {
  /** A shorter line is searched sooner than its mates are worked out. */
  private static final int FEWEST_PLIES_FOR_TARGETS = 5;

  /** A position takes about as long to search as so many steps of the search for targets. */
  private static final int STEPS_PER_POSITION = 4;

  private static final long MOST_STEPS = 30_000_000;

  private final Search search;
  private final RuleSet rules;
  private final Schedule schedule;
  private final Optional<TargetSearch> targetSearch;
  private final Deque<Ply> path = new ArrayDeque<>();
  private List<ImmutableList<Ply>> found = List.of();
  private int mostFound;
  private long credit;

  public LinePlay(Search search, Schedule schedule, Optional<TargetSearch> targetSearch) {
    this.search = search;
    this.rules = search.rules;
    this.schedule = schedule;
    this.targetSearch = targetSearch;
  }

  /** Returns what finds the mates of a problem, if they can be found and are worth it. */
  public static Optional<TargetSearch> targetSearchFor(
      Search search, Schedule schedule, Position start, int plies, long bytes) {
    return !schedule.endsInCompulsion() && plies >= FEWEST_PLIES_FOR_TARGETS
        ? TargetSearch.of(
            search.rules, start, schedule.last(start.turn(), plies), search.seeksStalemate, bytes)
        : Optional.empty();
  }

  /** Returns the mates within reach of a position, which threads may share. */
  public Targets targets(Position position, int plies) {
    if (targetSearch.isEmpty() || plies < FEWEST_PLIES_FOR_TARGETS || credit < 0) {
      return Targets.UNKNOWN;
    }
    // A plain search grows at least so fast.
    long mostSteps = Math.min(MOST_STEPS, LongMath.saturatedPow(8, plies));
    int attackerMoves = schedule.movesOfTheLast(plies);
    TargetSearch.Attempt attempt =
        targetSearch
            .get()
            .find(
                position, attackerMoves, plies - attackerMoves, mostSteps, search::checkNotStopped);

    credit += attempt.targets().isKnown() ? attempt.steps() : -attempt.steps();
    return attempt.targets();
  }

  /** Returns those of some targets that a shorter line can reach. */
  public Targets within(Targets targets, int plies) {
    int attackerMoves = schedule.movesOfTheLast(plies);
    return targets.within(attackerMoves, plies - attackerMoves);
  }

  /**
   * Counts as {@link #countAfter} does, and adds each line to a list as soon as it is found, until
   * that has so many.
   */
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
      boolean isSolved = isTheEnd(position);
      if (isSolved && isCollecting()) {
        found.add(ImmutableList.copyOf(path));
      }
      return isSolved ? 1 : 0;
    } else if (plies == 1 && !schedule.endsInCompulsion()) {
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
  public long countAfter(Ply ply, int plies, Targets targets) {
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

  /** Returns where a line goes on from, or null if the ply would end a series too soon. */
  private @Nullable Position next(Ply ply, int pliesLeft) {
    return schedule.movesAgain(pliesLeft) ? search.passed(ply.after()).orElse(null) : ply.after();
  }

  private boolean isTheEnd(Position position) {
    if (!schedule.endsInCompulsion()) {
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

  /** Adds the lines that begin with some plies, until there are {@code most}, and returns them. */
  public List<ImmutableList<Ply>> list(
      Collection<Ply> firsts,
      int plies,
      Targets targets,
      List<ImmutableList<Ply>> lines,
      int most) {
    list(ImmutableList.of(), firsts, plies, targets, lines, most);
    return lines;
  }

  /** Counts steer it past dead ends. */
  private void list(
      ImmutableList<Ply> played,
      Collection<Ply> choices,
      int plies,
      Targets targets,
      List<ImmutableList<Ply>> lines,
      int most) {
    for (Ply ply : choices) {
      if (lines.size() < most && countAfter(ply, plies, targets) > 0) {
        ImmutableList<Ply> line = ImmutableList.<Ply>builder().addAll(played).add(ply).build();
        if (plies == 1) {
          lines.add(line);
        } else {
          list(
              line,
              search.sortedPlies(requireNonNull(next(ply, plies - 1))),
              plies - 1,
              targets.after(ply),
              lines,
              most);
        }
      }
    }
  }
}
