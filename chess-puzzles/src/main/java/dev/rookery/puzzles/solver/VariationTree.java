package dev.rookery.puzzles.solver;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.rookery.core.Move;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.puzzles.internal.search.ForcedPlay;
import dev.rookery.puzzles.internal.search.Search;
import dev.rookery.rules.RuleSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Builds the variations of forced play by iterative deepening, while they fit within the limit. */
final class VariationTree {
  private final Search search;
  private final RuleSet rules;
  private final ForcedPlay play;
  private final Position start;
  private final int length;
  private final int limit;

  /** The variation trees, and whether any play was left out of them. */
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
    return deepen(
        lengthByKey.keySet().stream().map(VariationTree::leaf).toList(),
        (iteration, key, depth) ->
            iteration.attempt(start, key, requireNonNull(lengthByKey.get(key.move())), depth));
  }

  Result ofTries(Map<Move, List<Move>> refutationsByTry) {
    List<Variation> tries = new ArrayList<>();
    refutationsByTry.forEach(
        (move, refutations) ->
            tries.add(ImmutableVariation.builder().move(move).refutations(refutations).build()));
    return deepen(
        tries, (iteration, attempt, depth) -> iteration.attempt(start, attempt, length, depth));
  }

  /** Returns the defences that would lose if the starter could pass. */
  List<Move> setDefences() {
    List<Ply> defences = search.passed(start).map(play::defences).orElse(List.of());
    return defences.stream()
        .filter(ply -> !play.escapes(ply.after(), length))
        .map(Ply::move)
        .toList();
  }

  Result ofSetPlay(List<Move> defences) {
    return deepen(
        defences.stream().map(VariationTree::leaf).toList(),
        (iteration, defence, depth) -> {
          Position after = rules.play(search.passed(start).orElseThrow(), defence.move());
          return iteration.defence(after, defence.move(), length, depth).build();
        });
  }

  private static Variation leaf(Move move) {
    return ImmutableVariation.builder().move(move).build();
  }

  private interface Expander {
    Variation expand(Iteration iteration, Variation root, int depth);
  }

  private Result deepen(List<Variation> roots, Expander expander) {
    Result result = new Result(ImmutableList.copyOf(roots), !roots.isEmpty());
    try {
      for (int depth = 1; result.isCut && limit > 0 && depth <= length; depth++) {
        Iteration iteration = new Iteration(new Iteration(null));
        ImmutableList.Builder<Variation> expanded = ImmutableList.builder();
        for (Variation root : roots) {
          expanded.add(expander.expand(iteration, root, depth));
        }
        if (iteration.room < 0) {
          break;
        }
        result = new Result(expanded.build(), iteration.hasMore || iteration.forThreats.hasMore);
      }
    } catch (Search.Stopped e) {
      // The roots are already proved, so keep the result of the last complete iteration.
    }
    return result;
  }

  /** One expansion of the trees to a fixed depth. */
  private final class Iteration {
    /** Threats have a limit of their own, so that they never crowd out real play. */
    final Iteration forThreats;

    int room = limit;
    boolean hasMore;

    Iteration(@Nullable Iteration forThreats) {
      this.forThreats = forThreats == null ? this : forThreats;
    }

    Variation attempt(Position position, Variation attempt, int moves, int depth) {
      Position next = rules.play(position, attempt.move());
      if (depth == 0 || room < 0) {
        hasMore |= rules.legalMoveCount(next) > 0;
        return attempt;
      }
      ImmutableVariation.Builder variation = ImmutableVariation.builder().from(attempt);
      Optional<Position> passed = play.isOver(next) ? Optional.empty() : search.passed(next);
      Map<Move, Integer> threats = passed.map(each -> quickest(each, moves - 1)).orElse(Map.of());
      variation.threats(threats.keySet());
      passed.ifPresent(each -> variation.threatPlay(forThreats.attempts(each, threats, depth)));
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
          (move, moves) -> attempts.add(attempt(position, leaf(move), moves, depth - 1)));
      return attempts.build();
    }
  }

  private boolean allows(Position afterDefence, Map<Move, Integer> threats) {
    for (Map.Entry<Move, Integer> threat : threats.entrySet()) {
      Move move = threat.getKey();
      if (!rules.isLegal(afterDefence, move)
          || !play.forces(afterDefence, move, threat.getValue())) {
        return false;
      }
    }
    return !threats.isEmpty();
  }

  /** Returns the moves that force the goal fastest, each mapped to the number of moves needed. */
  private Map<Move, Integer> quickest(Position position, int most) {
    OptionalInt shortest = play.lengthFrom(position, most);
    if (shortest.isEmpty()) {
      return Map.of();
    }
    int moves = shortest.getAsInt();
    return Maps.toMap(
        Iterables.filter(search.sortedMoves(position), move -> play.forces(position, move, moves)),
        move -> moves);
  }
}
