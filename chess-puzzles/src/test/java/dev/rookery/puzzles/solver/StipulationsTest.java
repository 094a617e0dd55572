package dev.rookery.puzzles.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.math.IntMath;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import dev.rookery.rules.variants.Conditions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class StipulationsTest {
  /** A user's own condition, which the solver has never heard of. */
  record NoRetreat() implements RuleChange.Filter {
    @Override
    public Predicate<Ply> allowed(Turn turn) {
      int forward = turn.position().turn() == Color.WHITE ? 1 : -1;
      return ply -> (ply.move().to().rank() - ply.move().from().rank()) * forward >= 0;
    }
  }

  static Stream<Stipulation> stipulations() {
    Stream<Stipulation> whole =
        Arrays.stream(Stipulation.Kind.values())
            .flatMap(
                kind ->
                    Arrays.stream(Stipulation.Goal.values())
                        .map(goal -> Stipulation.of(kind, goal, 2)));
    return Stream.concat(
        whole, Stream.of("h#1.5", "h=1.5", "hs#1.5", "ser-#3").map(Stipulation::parse));
  }

  static Stream<RuleChange> conditions() {
    return Stream.concat(Conditions.all().stream(), Stream.of(new NoRetreat()));
  }

  @ParameterizedTest
  @MethodSource("stipulations")
  @Tag("slow")
  void eachStipulationEqualsAnExhaustiveSearch(Stipulation stipulation) {
    assertEquals(stipulation, Stipulation.parse(Ascii.toUpperCase(stipulation.toString())));
    assertAgree(RuleSet.standard(), List.of(stipulation), 1);
  }

  @ParameterizedTest
  @MethodSource("conditions")
  @Tag("slow")
  void eachConditionEqualsAnExhaustiveSearch(RuleChange condition) {
    assertAgree(RuleSet.standard().with(condition), stipulations().toList(), 3);
  }

  /**
   * Compares on every problem that the solver finds solvable, until there are enough, and on some
   * of the rest.
   */
  private static void assertAgree(RuleSet rules, List<Stipulation> stipulations, int wanted) {
    Random random = new Random(Long.getLong("rookery.seed", 1));
    Solver solver = Solver.of(rules).withTableBytes(1 << 16).withTries().withLimit(100_000);
    for (int tried = 0, solvable = 0;
        solvable < wanted * Integer.getInteger("rookery.times", 1);
        tried++) {
      assertTrue(tried < 20_000 * (solvable + 1), "too few problems have a solution");
      Stipulation stipulation = stipulations.get(tried % stipulations.size());
      Position start = cramped(rules, random);
      Solution solution = solver.solve(stipulation, start);
      if (solution.count() > 0 || IntMath.isPowerOfTwo(tried) || tried < 10) {
        Exhaustive exhaustive = new Exhaustive(rules, stipulation);
        assertEquals(
            exhaustive.solutions(start), Set.copyOf(solution.lines()), stipulation + " " + start);
        assertEquals(solution.lines().size(), solution.count());
        assertEquals(
            stipulation.kind().isForced() ? exhaustive.tries(start) : Map.of(),
            solution.tries().stream()
                .collect(
                    ImmutableMap.toImmutableMap(
                        Variation::move, attempt -> attempt.refutation().orElseThrow())),
            stipulation + " " + start);
      }
      solvable += solution.count() > 0 ? 1 : 0;
    }
  }

  /**
   * Returns a few pieces around two kings in a corner, where something can happen within two moves.
   */
  private static Position cramped(RuleSet rules, Random random) {
    while (true) {
      char[] letters = "QRqrBNbnpPqQ".toCharArray();
      Board board = Board.empty();
      for (int i = 1 + random.nextInt(3); i > 0; i--) {
        char letter = letters[random.nextInt(letters.length)];
        board =
            board.with(
                Square.of(random.nextInt(4), random.nextInt(4)),
                Piece.of(
                    Ascii.isUpperCase(letter) ? Color.WHITE : Color.BLACK,
                    rules.pieceType(Ascii.toUpperCase(letter)).orElseThrow()));
      }
      Color cornered = random.nextInt(2) == 0 ? Color.WHITE : Color.BLACK;
      board =
          board
              .with(Square.A1, Piece.of(cornered, PieceType.KING))
              .with(Square.of(2, random.nextInt(3)), Piece.of(cornered.opposite(), PieceType.KING));
      Position position = Position.of(board, random.nextInt(2) == 0 ? Color.WHITE : Color.BLACK);
      if (rules.validate(position).isEmpty()) {
        return position;
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"#2.5", "ser-h#2.5", "ser-r#2", "h#2.4", "h==2", "ser-hs#2"})
  void otherStipulationsAreRefused(String text) {
    assertThrows(IllegalArgumentException.class, () -> Stipulation.parse(text));
  }
}
