package dev.rookery.puzzles.solver;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Move;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Each stipulation in the words of its definition, with no table, no ordering and no pruning. */
record Exhaustive(RuleSet rules, Stipulation stipulation) {
  Set<List<Move>> solutions(Position start) {
    int n = stipulation.moves();
    int half = stipulation.hasHalfMove() ? 1 : 0;
    return switch (stipulation.kind()) {
      case DIRECT_MATE, SELFMATE, REFLEX_MATE ->
          attempts(start).stream()
              .filter(ply -> forces(ply.after(), n))
              .map(ply -> List.of(ply.move()))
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
    for (Ply attempt : attempts(start)) {
      List<Ply> refutations =
          defences(attempt.after()).stream()
              .filter(defence -> !loses(defence.after(), stipulation.moves()))
              .limit(2)
              .toList();
      if (refutations.size() == 1) {
        tries.put(attempt.move(), refutations.get(0).move());
      }
    }
    return tries;
  }

  private boolean isGoal(Position position) {
    return rules.isCheck(position) == (stipulation.goal() == Stipulation.Goal.MATE)
        && rules.legalMoves(position).isEmpty();
  }

  private Stream<Ply> movesToGoal(Position position) {
    return rules.legalPlies(position).stream().filter(ply -> isGoal(ply.after()));
  }

  private boolean mustReachGoal(Position position) {
    List<Ply> plies = rules.legalPlies(position);
    return !plies.isEmpty() && plies.stream().allMatch(ply -> isGoal(ply.after()));
  }

  private boolean isObliged(Position position) {
    return stipulation.kind() == Stipulation.Kind.REFLEX_MATE
        && movesToGoal(position).findAny().isPresent();
  }

  private List<Ply> attempts(Position position) {
    return isObliged(position) ? List.of() : rules.legalPlies(position);
  }

  private List<Ply> defences(Position position) {
    return isObliged(position) ? movesToGoal(position).toList() : rules.legalPlies(position);
  }

  private boolean forces(Position defending, int moves) {
    List<Ply> defences = defences(defending);
    return defences.isEmpty()
        ? stipulation.kind() == Stipulation.Kind.DIRECT_MATE && isGoal(defending)
        : defences.stream().allMatch(defence -> loses(defence.after(), moves));
  }

  private boolean loses(Position afterDefence, int moves) {
    return (stipulation.kind() != Stipulation.Kind.DIRECT_MATE && isGoal(afterDefence))
        || (moves > 1
            && attempts(afterDefence).stream().anyMatch(ply -> forces(ply.after(), moves - 1)));
  }

  private Set<List<Move>> lines(
      Position position, int plies, int passes, Predicate<Position> isEnd) {
    if (plies == 0) {
      return isEnd.test(position) ? Set.of(List.of()) : Set.of();
    }
    Set<List<Move>> lines = new HashSet<>();
    for (Ply ply : rules.legalPlies(position)) {
      Position next = ply.after();
      if (passes <= 0 || !rules.isCheck(next.withoutEnPassant())) {
        for (List<Move> rest :
            lines(passes > 0 ? next.next().build() : next, plies - 1, passes - 1, isEnd)) {
          lines.add(ImmutableList.<Move>builder().add(ply.move()).addAll(rest).build());
        }
      }
    }
    return lines;
  }
}
