package dev.rookery.puzzles.solver;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes out the play under some keys, a whole move deeper at a time, for as long as it fits the
 * limit.
 */
final class VariationTree {
  private final Search search;
  private final RuleSet rules;
  private final ForcedPlay play;
  private final Position start;
  private final Map<Move, Integer> lengthByKey;

  private int room;
  private boolean hasMore;

  /** The trees of the keys, and whether play is missing from them. */
  record Result(ImmutableList<Variation> keys, boolean isCut) {}

  VariationTree(
      Search search, Stipulation stipulation, Position start, Map<Move, Integer> lengthByKey) {
    this.search = search;
    this.rules = search.rules;
    this.play = new ForcedPlay(search, stipulation);
    this.start = start;
    this.lengthByKey = lengthByKey;
  }

  private static Result bare(Collection<Move> keys) {
    return new Result(
        keys.stream()
            .<Variation>map(key -> ImmutableVariation.builder().move(key).build())
            .collect(toImmutableList()),
        !keys.isEmpty());
  }

  Result grow(int mostMoves) {
    Result result = bare(lengthByKey.keySet());
    try {
      for (int depth = 1; result.isCut && mostMoves > 0; depth++) {
        room = mostMoves;
        hasMore = false;
        ImmutableList.Builder<Variation> keys = ImmutableList.builder();
        for (Map.Entry<Move, Integer> key : lengthByKey.entrySet()) {
          Position next = rules.play(start, key.getKey());
          keys.add(
              ImmutableVariation.copyOf(attempt(start, key.getKey(), key.getValue(), depth))
                  .withThreats(
                      rules.isCheck(next) || rules.legalMoveCount(next) == 0
                          ? List.of()
                          : quickest(rules.pass(next), key.getValue() - 1).keySet()));
        }
        if (room < 0) {
          break;
        }
        result = new Result(keys.build(), hasMore);
      }
    } catch (Search.Stopped e) {
      // The keys are proved already, and the last whole tree stands.
    }
    return result;
  }

  private Variation attempt(Position position, Move move, int moves, int depth) {
    Position next = rules.play(position, move);
    ImmutableVariation.Builder variation = ImmutableVariation.builder().move(move);
    if (depth == 0) {
      hasMore |= rules.legalMoveCount(next) > 0;
      return variation.build();
    }
    for (Move defence : search.sortedMoves(next)) {
      if (--room >= 0) {
        variation.addReplies(defence(next, defence, moves, depth));
      }
    }
    return variation.build();
  }

  private Variation defence(Position position, Move move, int moves, int depth) {
    Position next = rules.play(position, move);
    ImmutableVariation.Builder variation = ImmutableVariation.builder().move(move);
    quickest(next, moves - 1)
        .forEach(
            (continuation, length) -> {
              room--;
              variation.addReplies(attempt(next, continuation, length, depth - 1));
            });
    return variation.build();
  }

  /** Returns the moves that force the goal soonest, each with that number of moves. */
  private Map<Move, Integer> quickest(Position position, int most) {
    Map<Move, Integer> quickest = new LinkedHashMap<>();
    play.lengthFrom(position, most)
        .ifPresent(
            length ->
                search.sortedMoves(position).stream()
                    .filter(move -> play.forces(position, move, length))
                    .forEach(move -> quickest.put(move, length)));
    return quickest;
  }
}
