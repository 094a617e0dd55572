package dev.rookery.puzzles.solver;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.puzzles.internal.search.ForcedPlay;
import dev.rookery.puzzles.internal.search.Search;
import dev.rookery.puzzles.internal.search.Workers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Solves forced play: finds the keys and tries, and then the variations that follow them. */
record ForcedProblem(
    Stipulation stipulation, Position start, Search search, Workers workers, Settings settings) {
  Solution solve() {
    int length = stipulation.moves();
    int mostRefutations = settings.mostRefutations();
    ThreadLocal<ForcedPlay> play = ThreadLocal.withInitial(() -> stipulation.forcedPlay(search));
    List<Move> moves =
        stipulation.forcedPlay(search).mayMove(start) ? search.sortedMoves(start) : List.of();
    Map<Move, OptionalInt> lengths =
        workers.runEach(moves, move -> play.get().lengthOf(start, move, length));
    Map<Move, Integer> keys = new LinkedHashMap<>();
    lengths.forEach((move, found) -> found.ifPresent(shortest -> keys.put(move, shortest)));

    List<Move> failures =
        moves.stream().filter(move -> mostRefutations > 0 && !keys.containsKey(move)).toList();
    Map<Move, List<Move>> refuted =
        workers.runEach(
            failures, move -> play.get().refutations(start, move, length, mostRefutations));
    Map<Move, List<Move>> tries = Maps.filterValues(refuted, refutations -> !refutations.isEmpty());
    VariationTree trees = new VariationTree(search, stipulation, start, settings.limit());
    Optional<List<Move>> setDefences =
        settings.playsSet() ? workers.run(trees::setDefences) : Optional.of(List.of());
    VariationTree.Result keyPlay = workers.run(() -> trees.ofKeys(keys)).orElseThrow();
    VariationTree.Result tryPlay = workers.run(() -> trees.ofTries(tries)).orElseThrow();
    VariationTree.Result setPlay =
        workers.run(() -> trees.ofSetPlay(setDefences.orElse(List.of()))).orElseThrow();

    boolean isFinished =
        lengths.size() == moves.size()
            && refuted.size() == failures.size()
            && setDefences.isPresent();
    OptionalInt shortest = keys.values().stream().mapToInt(Integer::intValue).min();
    return Solution.builder(settings, stipulation, start, isFinished, keys.size(), shortest)
        .lines(Iterables.transform(keys.keySet(), ImmutableList::of))
        .plies(
            search.sortedPlies(start).stream()
                .filter(ply -> keys.containsKey(ply.move()))
                .map(ImmutableList::of)
                .collect(toImmutableList()))
        .keys(keyPlay.roots())
        .tries(tryPlay.roots())
        .setPlay(setPlay.roots())
        .isCut(keyPlay.isCut() || tryPlay.isCut() || setPlay.isCut())
        .build();
  }
}
