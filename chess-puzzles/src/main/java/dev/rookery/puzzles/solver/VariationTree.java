package dev.rookery.puzzles.solver;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Move;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.puzzles.internal.search.ForcedPlay;
import dev.rookery.puzzles.internal.search.Search;
import dev.rookery.rules.RuleSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes out forced play, a whole move deeper at a time, for as long as it fits the limit. */
final class VariationTree {
  private final Search search;
  private final RuleSet rules;
  private final ForcedPlay play;
  private final Position start;
  private final int length;
  private final int limit;

  /** Some trees, and whether play is missing from them. */
  record Result(ImmutableList<Variation> roots, boolean isCut) {}

  VariationTree(Search search, Stipulation stipulation, Position start, int limit) {
    this.search = search;
    this.rules = search.rules;
    this.play = stipulation.forcedPlay(search);
    this.start = start;
    this.length = stipulation.moves();
    this.limit = limit;
  }

  Result ofKeys(Map<Move, Integer> lengthByKey) {
    return grow(
        lengthByKey.keySet().stream().map(VariationTree::bare).toList(),
        (growth, key, depth) ->
            growth.attempt(start, key, requireNonNull(lengthByKey.get(key.move())), depth));
  }

  Result ofTries(Map<Move, List<Move>> refutationsByTry) {
    List<Variation> tries = new ArrayList<>();
    refutationsByTry.forEach(
        (move, refutations) ->
            tries.add(ImmutableVariation.builder().move(move).refutedBy(refutations).build()));
    return grow(tries, (growth, attempt, depth) -> growth.attempt(start, attempt, length, depth));
  }

  /** Returns the defences that would lose if the starter could pass. */
  List<Move> setDefences() {
    return search.passed(start).stream()
        .flatMap(
            passed ->
                play.defences(passed).stream().filter(ply -> !play.escapes(ply.after(), length)))
        .map(Ply::move)
        .toList();
  }

  Result ofSetPlay(List<Move> defences) {
    return grow(
        defences.stream().map(VariationTree::bare).toList(),
        (growth, defence, depth) ->
            growth
                .defence(
                    rules.play(search.passed(start).orElseThrow(), defence.move()),
                    defence.move(),
                    length,
                    depth)
                .build());
  }

  private static Variation bare(Move move) {
    return ImmutableVariation.builder().move(move).build();
  }

  private interface Grower {
    Variation grown(Growth growth, Variation root, int depth);
  }

  private Result grow(List<Variation> roots, Grower grower) {
    Result result = new Result(ImmutableList.copyOf(roots), !roots.isEmpty());
    try {
      for (int depth = 1; result.isCut && limit > 0 && depth <= length; depth++) {
        Growth growth = new Growth(new Growth(null));
        ImmutableList.Builder<Variation> grown = ImmutableList.builder();
        for (Variation root : roots) {
          grown.add(grower.grown(growth, root, depth));
        }
        if (growth.room < 0) {
          break;
        }
        result = new Result(grown.build(), growth.hasMore || growth.ofThreats.hasMore);
      }
    } catch (Search.Stopped e) {
      // The roots are proved already, and the last whole tree stands.
    }
    return result;
  }

  /** One pass to a fixed depth. */
  private final class Growth {
    /** Threats have a limit of their own, so that they never crowd out real play. */
    final Growth ofThreats;

    int room = limit;
    boolean hasMore;

    Growth(@Nullable Growth ofThreats) {
      this.ofThreats = ofThreats == null ? this : ofThreats;
    }

    Variation attempt(Position position, Variation attempt, int moves, int depth) {
      Position next = rules.play(position, attempt.move());
      if (depth == 0 || room < 0) {
        hasMore |= rules.legalMoveCount(next) > 0;
        return attempt;
      }
      ImmutableVariation.Builder variation =
          ImmutableVariation.builder().move(attempt.move()).refutedBy(attempt.refutedBy());
      Optional<Position> passed = play.isOver(next) ? Optional.empty() : search.passed(next);
      Map<Move, Integer> threats = passed.map(each -> quickest(each, moves - 1)).orElse(Map.of());
      variation.threats(threats.keySet());
      passed.ifPresent(each -> variation.threatPlay(ofThreats.attempts(each, threats, depth)));
      for (Ply defence : play.defences(next)) {
        if (!attempt.refutations().contains(defence.move()) && --room >= 0) {
          variation.addReplies(
              defence(defence.after(), defence.move(), moves, depth)
                  .allowsThreat(allows(defence.after(), threats))
                  .build());
        }
      }
      return variation.build();
    }

    ImmutableVariation.Builder defence(Position after, Move move, int moves, int depth) {
      return ImmutableVariation.builder()
          .move(move)
          .replies(attempts(after, quickest(after, moves - 1), depth));
    }

    ImmutableList<Variation> attempts(
        Position position, Map<Move, Integer> lengthByMove, int depth) {
      ImmutableList.Builder<Variation> attempts = ImmutableList.builder();
      room -= lengthByMove.size();
      lengthByMove.forEach(
          (move, moves) -> attempts.add(attempt(position, bare(move), moves, depth - 1)));
      return attempts.build();
    }
  }

  private boolean allows(Position afterDefence, Map<Move, Integer> threats) {
    return !threats.isEmpty()
        && threats.entrySet().stream()
            .allMatch(
                threat ->
                    rules.isLegal(afterDefence, threat.getKey())
                        && play.forces(afterDefence, threat.getKey(), threat.getValue()));
  }

  /** Returns the moves that force the goal soonest, each with that number of moves. */
  private Map<Move, Integer> quickest(Position position, int most) {
    Map<Move, Integer> quickest = new LinkedHashMap<>();
    play.lengthFrom(position, most)
        .ifPresent(
            moves ->
                search.sortedMoves(position).stream()
                    .filter(move -> play.forces(position, move, moves))
                    .forEach(move -> quickest.put(move, moves)));
    return quickest;
  }
}
