package dev.rookery.puzzles.solver;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Each stipulation in the words of its definition, with no table, no ordering and no pruning. */
record Exhaustive(RuleSet rules, Stipulation stipulation) {
  Set<List<Move>> solutions(Position start) {
    int n = stipulation.moves();
    int half = stipulation.hasHalfMove() ? 1 : 0;
    return switch (stipulation.kind()) {
      case DIRECT_MATE, SELFMATE, REFLEX_MATE ->
          attempts(start).stream()
              .filter(move -> forces(rules.play(start, move), n))
              .map(List::of)
              .collect(toImmutableSet());
      case HELPMATE -> lines(start, 2 * n + half, 0, this::isGoal);
      case HELP_SELFMATE -> lines(start, 2 * n - 1 + half, 0, this::mustReachGoal);
      case SERIES_MATE -> lines(start, n, n - 1, this::isGoal);
      case SERIES_HELPMATE -> lines(start, n + 1, n - 1, this::isGoal);
      case SERIES_SELFMATE -> lines(start, n, n - 1, this::mustReachGoal);
    };
  }

  Map<Move, Move> tries(Position start) {
    Map<Move, Move> tries = new HashMap<>();
    for (Move move : attempts(start)) {
      Position next = rules.play(start, move);
      List<Move> refutations =
          defences(next).stream()
              .filter(defence -> !loses(rules.play(next, defence), stipulation.moves()))
              .toList();
      if (refutations.size() == 1) {
        tries.put(move, refutations.get(0));
      }
    }
    return tries;
  }

  private boolean isGoal(Position position) {
    return rules.legalMoves(position).isEmpty()
        && rules.isCheck(position) == (stipulation.goal() == Stipulation.Goal.MATE);
  }

  private List<Move> movesToGoal(Position position) {
    return rules.legalMoves(position).stream()
        .filter(move -> isGoal(rules.play(position, move)))
        .toList();
  }

  private boolean mustReachGoal(Position position) {
    return !movesToGoal(position).isEmpty()
        && movesToGoal(position).equals(rules.legalMoves(position));
  }

  private boolean isObliged(Position position) {
    return stipulation.kind() == Stipulation.Kind.REFLEX_MATE && !movesToGoal(position).isEmpty();
  }

  private List<Move> attempts(Position position) {
    return isObliged(position) ? List.of() : rules.legalMoves(position);
  }

  private List<Move> defences(Position position) {
    return isObliged(position) ? movesToGoal(position) : rules.legalMoves(position);
  }

  private boolean forces(Position defending, int moves) {
    return defences(defending).isEmpty()
        ? stipulation.kind() == Stipulation.Kind.DIRECT_MATE && isGoal(defending)
        : defences(defending).stream()
            .allMatch(defence -> loses(rules.play(defending, defence), moves));
  }

  private boolean loses(Position afterDefence, int moves) {
    return (stipulation.kind() != Stipulation.Kind.DIRECT_MATE && isGoal(afterDefence))
        || (moves > 1
            && attempts(afterDefence).stream()
                .anyMatch(move -> forces(rules.play(afterDefence, move), moves - 1)));
  }

  private Set<List<Move>> lines(
      Position position, int plies, int passes, Predicate<Position> isEnd) {
    if (plies == 0) {
      return isEnd.test(position) ? Set.of(List.of()) : Set.of();
    }
    Set<List<Move>> lines = new HashSet<>();
    for (Move move : rules.legalMoves(position)) {
      Position next = rules.play(position, move);
      if (passes <= 0 || !rules.isCheck(next.withoutEnPassant())) {
        for (List<Move> rest :
            lines(passes > 0 ? next.next().build() : next, plies - 1, passes - 1, isEnd)) {
          lines.add(ImmutableList.<Move>builder().add(move).addAll(rest).build());
        }
      }
    }
    return lines;
  }
}
