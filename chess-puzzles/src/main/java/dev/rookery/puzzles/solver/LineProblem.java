package dev.rookery.puzzles.solver;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.math.LongMath;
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

/**
 * Help or series play being solved: first any shorter solution, then the count, then the lines to
 * list.
 */
final class LineProblem {
  private final Stipulation stipulation;
  private final Position start;
  private final Search search;
  private final Workers workers;
  private final SolverSettings settings;
  private final Schedule schedule;

  LineProblem(
      Stipulation stipulation,
      Position start,
      Search search,
      Workers workers,
      SolverSettings settings) {
    this.stipulation = stipulation;
    this.start = start;
    this.search = search;
    this.workers = workers;
    this.settings = settings;
    this.schedule = stipulation.schedule();
  }

  Solution solve() {
    int plies = schedule.plies(stipulation.moves());
    Optional<TargetSearch> targetSearch =
        LinePlay.targetSearchFor(search, schedule, start, plies, settings.tableBytes());
    ThreadLocal<LinePlay> play =
        ThreadLocal.withInitial(() -> new LinePlay(search, schedule, targetSearch));
    Targets targets = workers.run(() -> play.get().targets(start, plies)).orElse(Targets.UNKNOWN);

    List<ImmutableList<Ply>> shorterLines = new ArrayList<>();
    Optional<OptionalInt> shorter =
        workers.run(() -> shorterSolution(play.get(), targets, shorterLines));
    List<ImmutableList<Ply>> found = Collections.synchronizedList(new ArrayList<>());
    List<Ply> firsts = search.sortedPlies(start);
    Map<Ply, Long> counts =
        workers.forEach(
            firsts,
            first -> play.get().countAndCollect(first, plies, targets, found, settings.limit()));
    long count =
        Math.max(found.size(), counts.values().stream().reduce(0L, LongMath::saturatedAdd));

    int wanted = (int) Math.min(count, settings.limit());
    Set<Ply> working = Maps.filterValues(counts, each -> each != 0).keySet();
    // Which lines the count came across depends on the threads, so those are used only if the
    // search is stopped.
    Optional<List<ImmutableList<Ply>>> listed =
        counts.size() < firsts.size()
            ? Optional.empty()
            : workers.run(
                () -> play.get().list(working, plies, targets, new ArrayList<>(), wanted));
    List<ImmutableList<Ply>> lines =
        listed.orElseGet(
            () ->
                found.stream()
                    .sorted(
                        Comparator.comparing(line -> Lists.transform(line, Ply::move).toString()))
                    .limit(wanted)
                    .toList());

    List<ImmutableList<Ply>> setLines = new ArrayList<>();
    Optional<Boolean> isSetPlayWhole =
        settings.playsSet()
            ? workers.run(() -> listSetPlay(play.get(), setLines))
            : Optional.of(true);

    OptionalInt shortest =
        shorter
            .filter(OptionalInt::isPresent)
            .orElse(count > 0 ? OptionalInt.of(stipulation.moves()) : OptionalInt.empty());
    boolean isFinished = shorter.isPresent() && listed.isPresent() && isSetPlayWhole.isPresent();
    return Solution.judged(settings, stipulation, start, isFinished, count, shortest)
        .lines(
            Lists.transform(lines, line -> line.stream().map(Ply::move).collect(toImmutableList())))
        .plies(lines)
        .setLines(setLines)
        .shorterLines(shorterLines)
        .isCut(lines.size() < count || !isSetPlayWhole.orElse(false))
        .build();
  }

  /** Lists the lines with fewer moves up to the limit, and returns the fewest moves. */
  private OptionalInt shorterSolution(
      LinePlay play, Targets targets, List<ImmutableList<Ply>> lines) {
    OptionalInt shortest = OptionalInt.empty();
    for (int moves = stipulation.hasHalfMove() ? 0 : 1;
        moves < stipulation.moves() && (shortest.isEmpty() || lines.size() < settings.limit());
        moves++) {
      int plies = schedule.plies(moves);
      Targets near = play.within(targets, plies);
      if (plies > 0 && play.count(start, plies, near) > 0) {
        shortest = shortest.isPresent() ? shortest : OptionalInt.of(moves);
        play.list(search.sortedPlies(start), plies, near, lines, settings.limit());
      }
    }
    return shortest;
  }

  /** Returns whether all of it fits the limit. */
  private boolean listSetPlay(LinePlay play, List<ImmutableList<Ply>> lines) {
    int plies = schedule.pliesOfSetPlay();
    Optional<Position> passed = search.passed(start);
    if (plies == 0 || passed.isEmpty()) {
      return true;
    }
    Targets targets = play.targets(passed.get(), plies);
    play.list(search.sortedPlies(passed.get()), plies, targets, lines, settings.limit());
    return lines.size() == play.count(passed.get(), plies, targets);
  }
}
