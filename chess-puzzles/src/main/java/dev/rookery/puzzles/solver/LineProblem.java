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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Help or series play being solved: first any shorter solution, then the count, then the lines to
 * list.
 */
final class LineProblem {
  private final Stipulation stipulation;
  private final Position start;
  private final Search search;
  private final Workers workers;
  private final Settings settings;
  private final Schedule schedule;

  LineProblem(
      Stipulation stipulation, Position start, Search search, Workers workers, Settings settings) {
    this.stipulation = stipulation;
    this.start = start;
    this.search = search;
    this.workers = workers;
    this.settings = settings;
    this.schedule = new Schedule(stipulation);
  }

  Solution solve() {
    int plies = schedule.plies(stipulation.moves());
    Optional<TargetSearch> targetSearch =
        LinePlay.targetSearchFor(search, schedule, start, plies, settings.tableBytes());
    ThreadLocal<LinePlay> play =
        ThreadLocal.withInitial(() -> new LinePlay(search, schedule, targetSearch));
    Targets targets = workers.run(() -> play.get().targets(start, plies)).orElse(Targets.UNKNOWN);

    Optional<OptionalInt> shorter = workers.run(() -> shorterSolution(play.get(), targets));
    List<Ply> firsts = search.sortedPlies(start);
    Map<Ply, Long> counts =
        workers.forEach(firsts, first -> play.get().countAfter(first, plies, targets));
    long count = counts.values().stream().reduce(0L, LongMath::saturatedAdd);

    // Filled in place, so that a search which is stopped keeps the lines that it had listed.
    List<ImmutableList<Ply>> lines = new ArrayList<>();
    int wanted = (int) Math.min(count, settings.limit());
    Set<Ply> working = Maps.filterValues(counts, each -> each != 0).keySet();
    workers.run(() -> play.get().list(working, plies, targets, lines, wanted));
    List<ImmutableList<Ply>> setLines = new ArrayList<>();
    Optional<Boolean> isSetPlayWhole =
        settings.playsSet()
            ? workers.run(() -> listSetPlay(play.get(), setLines))
            : Optional.of(true);

    OptionalInt shortest =
        shorter
            .filter(OptionalInt::isPresent)
            .orElse(count > 0 ? OptionalInt.of(stipulation.moves()) : OptionalInt.empty());
    boolean isFinished =
        shorter.isPresent()
            && counts.size() == firsts.size()
            && lines.size() == wanted
            && isSetPlayWhole.isPresent();
    return Solution.judged(settings, stipulation, start, isFinished, count, shortest)
        .lines(
            Lists.transform(lines, line -> line.stream().map(Ply::move).collect(toImmutableList())))
        .plies(lines)
        .setLines(setLines)
        .isCut(lines.size() < count || !isSetPlayWhole.orElse(false))
        .build();
  }

  private OptionalInt shorterSolution(LinePlay play, Targets targets) {
    return IntStream.range(stipulation.hasHalfMove() ? 0 : 1, stipulation.moves())
        .filter(
            moves ->
                schedule.plies(moves) > 0
                    && play.countShorter(start, schedule.plies(moves), targets) > 0)
        .findFirst();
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
