package dev.rookery.puzzles.solver;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** A direct mate or a selfmate being solved: first its keys, then the play under them. */
record ForcedProblem(Stipulation stipulation, Position start, Search search) {
  Solution solve(Workers workers, int limit) {
    List<Move> moves = search.sortedMoves(start);
    ThreadLocal<ForcedPlay> play =
        ThreadLocal.withInitial(() -> new ForcedPlay(search, stipulation));
    Map<Move, OptionalInt> lengths =
        workers.forEach(moves, move -> play.get().lengthOf(start, move, stipulation.moves()));
    Map<Move, Integer> keys = new LinkedHashMap<>();
    lengths.forEach((move, length) -> length.ifPresent(found -> keys.put(move, found)));
    VariationTree.Result tree =
        workers
            .run(() -> new VariationTree(search, stipulation, start, keys).grow(limit))
            .orElseThrow();
    OptionalInt shortest = keys.values().stream().mapToInt(Integer::intValue).min();
    return Solution.judged(stipulation, lengths.size() == moves.size(), keys.size(), shortest)
        .lines(Iterables.transform(keys.keySet(), ImmutableList::of))
        .keys(tree.keys())
        .isCut(tree.isCut())
        .build();
  }
}
