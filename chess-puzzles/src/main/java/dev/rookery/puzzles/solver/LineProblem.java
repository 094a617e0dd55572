package dev.rookery.puzzles.solver;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.math.LongMath;
import dev.rookery.core.Move;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.puzzles.internal.search.LinePlay;
import dev.rookery.puzzles.internal.search.Schedule;
import dev.rookery.puzzles.internal.search.Search;
import dev.rookery.puzzles.internal.search.Workers;
import dev.rookery.puzzles.internal.targets.TargetSearch;
import dev.rookery.puzzles.internal.targets.Targets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Solves help or series play: looks for shorter solutions, counts the lines, then lists them. */
record LineProblem(
    Stipulation stipulation, Position start, Search search, Workers workers, Settings settings) {
  private static final Comparator<List<Ply>> ALPHABETICAL =
      Comparator.comparing(line -> movesOf(line).toString());

  Solution solve() {
    Schedule schedule = stipulation.schedule();
    int plies = schedule.plies(stipulation.moves());
    Optional<TargetSearch> targetSearch =
        LinePlay.targetSearchFor(search, schedule, start, plies, settings.tableBytes());
    ThreadLocal<LinePlay> play =
        ThreadLocal.withInitial(() -> new LinePlay(search, schedule, targetSearch));
    Targets targets = workers.run(() -> play.get().targets(start, plies)).orElse(Targets.UNKNOWN);

    List<ImmutableList<Ply>> shorterLines = new ArrayList<>();
    Optional<OptionalInt> shorter =
        workers.run(() -> listShorterLines(play.get(), targets, shorterLines));
    List<ImmutableList<Ply>> found = Collections.synchronizedList(new ArrayList<>());
    List<Ply> firsts = search.sortedPlies(start);
    Map<Ply, Long> counts =
        workers.runEach(
            firsts,
            first -> play.get().countAndCollect(first, plies, targets, found, settings.limit()));
    long count =
        Math.max(found.size(), counts.values().stream().reduce(0L, LongMath::saturatedAdd));

    int wanted = (int) Math.min(count, settings.limit());
    Set<Ply> solvingFirsts = Maps.filterValues(counts, each -> each != 0).keySet();
    // The lines found while counting depend on thread timing. They are only a fallback for a search
    // that was stopped.
    Optional<List<ImmutableList<Ply>>> listed =
        counts.size() < firsts.size()
            ? Optional.empty()
            : workers.run(
                () -> play.get().list(solvingFirsts, plies, targets, new ArrayList<>(), wanted));
    List<ImmutableList<Ply>> lines =
        listed.orElseGet(() -> found.stream().sorted(ALPHABETICAL).limit(wanted).toList());

    List<ImmutableList<Ply>> setLines = new ArrayList<>();
    Optional<Boolean> isSetPlayComplete =
        settings.playsSet()
            ? workers.run(() -> listSetPlay(play.get(), setLines))
            : Optional.of(true);

    OptionalInt shortest =
        shorter
            .filter(OptionalInt::isPresent)
            .orElse(count > 0 ? OptionalInt.of(stipulation.moves()) : OptionalInt.empty());
    boolean isFinished = shorter.isPresent() && listed.isPresent() && isSetPlayComplete.isPresent();
    return Solution.builder(settings, stipulation, start, isFinished, count, shortest)
        .lines(Lists.transform(lines, LineProblem::movesOf))
        .plies(lines)
        .setLines(setLines)
        .shorterLines(shorterLines)
        .isCut(lines.size() < count || !isSetPlayComplete.orElse(false))
        .build();
  }

  /** Adds the shorter solutions to the list, up to the limit, and returns the shortest length. */
  private OptionalInt listShorterLines(
      LinePlay play, Targets targets, List<ImmutableList<Ply>> lines) {
    OptionalInt shortest = OptionalInt.empty();
    for (int moves = stipulation.hasHalfMove() ? 0 : 1;
        moves < stipulation.moves() && (shortest.isEmpty() || lines.size() < settings.limit());
        moves++) {
      int plies = stipulation.schedule().plies(moves);
      Targets near = play.within(targets, plies);
      if (plies > 0 && play.count(start, plies, near) > 0) {
        shortest = shortest.isPresent() ? shortest : OptionalInt.of(moves);
        play.list(search.sortedPlies(start), plies, near, lines, settings.limit());
      }
    }
    return shortest;
  }

  /** Adds the set play to the list, and returns whether all of it fitted within the limit. */
  private boolean listSetPlay(LinePlay play, List<ImmutableList<Ply>> lines) {
    Position passed = search.passed(start).orElse(null);
    if (passed == null) {
      return true;
    }
    long count = 0;
    for (int plies : stipulation.schedule().pliesOfSetPlay()) {
      Targets targets = play.targets(passed, plies);
      long found = play.count(passed, plies, targets);
      List<Ply> firsts = search.sortedPlies(passed);
      if (plies > 0) {
        play.list(firsts, plies, targets, lines, settings.limit());
      } else if (found > 0) {
        // The starter need not move at all, so each forced reply is a line.
        found = firsts.size();
        firsts.stream().limit(settings.limit()).map(ImmutableList::of).forEach(lines::add);
      }
      count = LongMath.saturatedAdd(count, found);
    }
    return lines.size() == count;
  }

  private static ImmutableList<Move> movesOf(List<Ply> line) {
    return line.stream().map(Ply::move).collect(toImmutableList());
  }
}
