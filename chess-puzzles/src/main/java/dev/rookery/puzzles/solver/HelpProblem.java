package dev.rookery.puzzles.solver;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import com.google.common.math.LongMath;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** A helpmate being solved: first any shorter solution, then the count, then the lines to list. */
final class HelpProblem {
  private final Stipulation stipulation;
  private final Position start;
  private final Search search;
  private final HelpPlay play;
  private final int pliesAfterFirst;

  HelpProblem(Stipulation stipulation, Position start, Search search) {
    this.stipulation = stipulation;
    this.start = start;
    this.search = search;
    this.play = new HelpPlay(search);
    this.pliesAfterFirst = 2 * stipulation.moves() - 1;
  }

  Solution solve(Workers workers, int limit) {
    List<Move> moves = search.sortedMoves(start);
    Optional<OptionalInt> shorter = workers.run(this::shorterSolution);
    Map<Move, Long> counts =
        workers.forEach(moves, move -> play.count(after(move), pliesAfterFirst));
    long count = counts.values().stream().reduce(0L, LongMath::saturatedAdd);

    // Filled in place, so that a search which is stopped keeps the lines that it had listed.
    List<ImmutableList<Move>> lines = new ArrayList<>();
    int wanted = (int) Math.min(count, limit);
    workers.run(() -> list(Maps.filterValues(counts, each -> each != 0).keySet(), lines, wanted));

    OptionalInt shortest =
        shorter
            .filter(OptionalInt::isPresent)
            .orElse(count > 0 ? OptionalInt.of(stipulation.moves()) : OptionalInt.empty());
    boolean isFinished =
        shorter.isPresent() && counts.size() == moves.size() && lines.size() == wanted;
    return Solution.judged(stipulation, isFinished, count, shortest)
        .lines(lines)
        .isCut(lines.size() < count)
        .build();
  }

  private OptionalInt shorterSolution() {
    return IntStream.range(1, stipulation.moves())
        .filter(moves -> play.count(start, 2 * moves) > 0)
        .findFirst();
  }

  private List<ImmutableList<Move>> list(
      Set<Move> firstMoves, List<ImmutableList<Move>> lines, int wanted) {
    for (Move move : firstMoves) {
      play.list(after(move), pliesAfterFirst, ImmutableList.of(move), lines, wanted);
    }
    return lines;
  }

  private Position after(Move first) {
    return search.rules.play(start, first);
  }
}
