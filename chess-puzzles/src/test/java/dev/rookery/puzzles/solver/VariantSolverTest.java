package dev.rookery.puzzles.solver;

import static dev.rookery.core.PieceType.QUEEN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.notation.Fen;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Powers;
import dev.rookery.rules.variants.VariantFile;
import dev.rookery.rules.variants.Variants;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the solver to a plain exhaustive search where a game is won by other means than mate. */
class VariantSolverTest {
  static Stream<RuleSet> rules() {
    RuleSet standard = RuleSet.standard();
    VariantFile file =
        VariantFile.parse(
            "[small:gardner]\n[touchdown:losalamos]\nflagRegionWhite = *5\nflagRegionBlack = *2\n"
                + "[tiny-duck:duck]\nmaxFile = 3\nmaxRank = 3\nstartFen = k1n/3/N1K w\ncastling = false",
            Fen::parse);
    return Stream.concat(
        Variants.all().stream()
            .filter(variant -> !variant.equals(Variants.DUCK))
            .map(standard::with),
        Stream.of(
            file.rules("small"),
            file.rules("tiny-duck"),
            file.rules("touchdown"),
            standard.with(Powers.rifle(QUEEN)),
            standard.with(Variants.ATOMIC).with(Variants.KING_OF_THE_HILL)));
  }

  /** Returns the last positions of games that were won, with few enough moves to search in full. */
  private static List<Position> endgames(RuleSet rules) {
    Random random = new Random(1);
    List<Position> positions = new ArrayList<>();
    while (positions.size() < 12) {
      Game game = Game.of(rules);
      while (game.plies() < 300 && !game.legalMoves().isEmpty()) {
        game = game.play(game.legalMoves().get(random.nextInt(game.legalMoves().size())));
      }
      if (rules.winner(game.position()).isPresent() && game.plies() > 4) {
        positions.addAll(game.positions().subList(game.plies() - 4, game.plies()));
      }
    }
    return positions;
  }

  @ParameterizedTest
  @MethodSource("rules")
  @Tag("slow")
  void findsTheKeysAndLinesOfAnExhaustiveSearch(RuleSet rules) {
    Solver solver = Solver.of(rules).withLimit(100_000).withTableBytes(1 << 20);
    int solutions = 0;
    for (Position start : endgames(rules)) {
      Set<List<Move>> keys = new HashSet<>();
      Set<List<Move>> helpmates = new HashSet<>();
      for (Move move : rules.legalMoves(start)) {
        Position next = rules.play(start, move);
        if (wins(rules, start.turn(), next, 2)) {
          keys.add(List.of(move));
        }
        rules.legalPlies(next).stream()
            .filter(reply -> isWon(rules, next.turn(), reply.after()))
            .forEach(reply -> helpmates.add(List.of(move, reply.move())));
      }
      assertEquals(
          keys, Set.copyOf(solver.solve(Stipulation.parse("#2"), start).lines()), start::toString);
      assertEquals(
          helpmates,
          Set.copyOf(solver.solve(Stipulation.parse("h#1"), start).lines()),
          start::toString);
      solutions += keys.size() + helpmates.size();
    }
    assertTrue(solutions > 0);
  }

  @Test
  void aWinByTheOtherSidesOwnMoveCounts() {
    RuleSet rules = RuleSet.standard().with(Variants.ANTICHESS);
    Solution solution =
        Solver.of(rules).solve(Stipulation.parse("#2"), Fen.parse(rules, "7r/8/8/8/8/8/8/R7 w"));
    assertEquals("[[a1a8], [a1h1]]", solution.lines().toString());
  }

  @Test
  void aMateByAPawnDropIsNoSolution() {
    RuleSet rules = RuleSet.standard().with(Variants.MINISHOGI);
    Solution solution =
        Solver.of(rules).solve(Stipulation.parse("#1"), Fen.parse(rules, "k4/2S2/1G3/4P/4K[PG] w"));
    assertTrue(
        solution
            .lines()
            .contains(List.of(Move.drop(rules.pieceType('G').orElseThrow(), Square.A4))));
    assertFalse(
        solution
            .lines()
            .contains(List.of(Move.drop(rules.pieceType('P').orElseThrow(), Square.A4))));
  }

  private static boolean isWon(RuleSet rules, Color side, Position position) {
    return rules.legalMoves(position).isEmpty()
        && rules
            .outcome(position)
            .flatMap(outcome -> outcome.winner(position))
            .equals(Optional.of(side));
  }

  private static boolean wins(RuleSet rules, Color side, Position position, int plies) {
    List<Ply> choices = plies == 0 ? List.of() : rules.legalPlies(position);
    if (choices.isEmpty()) {
      return isWon(rules, side, position);
    }
    Predicate<Ply> works = ply -> wins(rules, side, ply.after(), plies - 1);
    return position.turn() == side
        ? choices.stream().anyMatch(works)
        : choices.stream().allMatch(works);
  }
}
