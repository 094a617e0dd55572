package dev.rookery.puzzles.solver;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;
import static dev.rookery.core.Square.A1;
import static dev.rookery.core.Square.B3;
import static dev.rookery.core.Square.C1;
import static dev.rookery.core.Square.C2;
import static dev.rookery.core.Square.C3;
import static dev.rookery.core.Square.E8;
import static dev.rookery.core.Square.F7;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rookery.core.Board;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.notation.Fen;
import dev.rookery.puzzles.solver.Stipulation.Kind;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.RuleSet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
  private static final PieceType GRASSHOPPER = PieceType.of('G', "grasshopper");
  private static final RuleSet RULES = RuleSet.standard().with(GRASSHOPPER, Catalog.GRASSHOPPER);
  private static final Solver SOLVER = Solver.of(RULES);

  private static Solution solve(Solver solver, String stipulation, String fen) {
    return solver.solve(Stipulation.parse(stipulation), Fen.parse(RULES, fen));
  }

  record Problem(Stipulation stipulation, Position position) {}

  /**
   * A king near a corner among a few strong pieces, since scattered ones seldom give a solution.
   */
  @Provide
  Arbitrary<Problem> problems() {
    Arbitrary<Square> near = Arbitraries.of(SquareSet.ofBits(0x0F0F0F0FL));
    Arbitrary<Piece> pieces =
        Combinators.combine(
                Arbitraries.of(WHITE, WHITE, BLACK),
                Arbitraries.of(QUEEN, QUEEN, ROOK, KNIGHT, BISHOP, PAWN, GRASSHOPPER))
            .as(Piece::of);
    return Combinators.combine(
            Arbitraries.of(Kind.DIRECT_MATE, Kind.HELPMATE, Kind.SELFMATE),
            Arbitraries.maps(near, pieces).ofMinSize(2).ofMaxSize(3),
            Arbitraries.of(C1, C2, C3, B3),
            Arbitraries.of(BLACK, BLACK, BLACK, BLACK, WHITE))
        .as(
            (kind, others, king, cornered) ->
                new Problem(
                    Stipulation.of(kind, 2),
                    Position.of(
                        Board.of(others)
                            .with(A1, Piece.of(cornered, KING))
                            .with(king, Piece.of(cornered.opposite(), KING)),
                        kind == Kind.HELPMATE ? BLACK : WHITE)))
        .filter(problem -> RULES.validate(problem.position()).isEmpty());
  }

  @Property(seed = "1", tries = 400)
  void equalsAPlainExhaustiveSearch(@ForAll("problems") Problem problem) {
    Position start = problem.position();
    Set<List<Move>> expected = new Exhaustive(RULES, problem.stipulation()).solutions(start);
    Statistics.label("solvable")
        .collect(!expected.isEmpty())
        .coverage(coverage -> coverage.check(true).percentage(share -> share > 15));
    Solution solution = SOLVER.withLimit(100_000).solve(problem.stipulation(), start);
    assertEquals(expected, Set.copyOf(solution.lines()));
    assertEquals(expected.size(), solution.count());
  }

  @Property(seed = "2", tries = 100)
  void mirroringAProblemMirrorsItsSolutions(
      @ForAll("problems") Problem problem, @ForAll("mirrors") Symmetry mirror) {
    Position turned = mirror.apply(problem.position());
    Solver keysOnly = SOLVER.withLimit(100_000);
    Solution original = keysOnly.solve(problem.stipulation(), problem.position());
    Solution image =
        keysOnly.solve(
            problem.stipulation(),
            mirror == Symmetry.FILE_MIRROR ? turned : turned.withColorsSwapped());
    assertEquals(
        original.lines().stream()
            .map(line -> line.stream().map(mirror::apply).toList())
            .collect(toImmutableSet()),
        Set.copyOf(image.lines()));
    assertEquals(original.verdict(), image.verdict());
  }

  @Provide
  Arbitrary<Symmetry> mirrors() {
    return Arbitraries.of(Symmetry.FILE_MIRROR, Symmetry.RANK_MIRROR, Symmetry.HALF_TURN);
  }

  @ParameterizedTest
  @CsvSource({
    "#4,k7/4P3/1B1K1B2/8/8/8/2p5/8 w",
    "h#4,k7/1p6/3K4/8/4P3/8/8/8 b",
    "s#3,8/8/Qq6/8/3p4/8/5Q2/K1k5 w"
  })
  void threadsAndACrowdedTableChangeNothing(String stipulation, String fen) {
    assertEquals(
        solve(SOLVER, stipulation, fen),
        solve(SOLVER.withThreads(3).withTableBytes(1 << 14), stipulation, fen));
  }

  @Test
  void aLongHelpmateFindsItsShortestSolution() {
    assertEquals(
        OptionalInt.of(2),
        solve(SOLVER.withThreads(1).withLimit(0), "h#3", "1kN5/8/8/4Kp2/8/7R/5r2/8 b").shortest());
  }

  @ParameterizedTest
  @CsvSource({
    "#2,8/k1P5/8/K1R5/8/8/8/8 w - - 150 99,sound,1,2",
    "#2,8/1p6/3R4/6B1/7p/5K2/4NP2/7k w,cooked,2,2",
    "#2,2K4N/4q3/8/5k2/5b2/8/4P3/8 b,short,5,1",
    "#1,5k2/8/4Q2K/8/8/8/8/8 w,no-solution,0,0",
    "H#2,8/8/8/5p2/8/5NR1/5K2/7k b,short,9,1",
    "h#2,1kN5/8/8/4Kp2/8/7R/5r2/8 b,sound,1,2",
    "h#2,1knR4/8/p1K5/8/8/1N6/8/8 b,no-solution,0,0"
  })
  void givesAVerdict(String stipulation, String fen, String verdict, long count, int shortest) {
    Solution solution = solve(SOLVER, stipulation, fen);
    assertEquals(
        List.of(verdict, count, shortest, false),
        List.of(
            solution.verdict().toString(),
            solution.count(),
            solution.shortest().orElse(0),
            solution.isCut()));
  }

  @Test
  void cutsLongSolutionsAtTheLimit() {
    Solution lines = solve(SOLVER.withLimit(2), "h#4", "k7/1p6/3K4/8/4P3/8/8/8 b");
    assertEquals(
        List.of(10L, 2, true, Verdict.COOKED),
        List.of(lines.count(), lines.lines().size(), lines.isCut(), lines.verdict()));
    String fen = "2k5/p4B2/2K1N3/8/3B4/8/8/8 w";
    assertFalse(solve(SOLVER.withLimit(8), "#3", fen).isCut());
    Solution tree = solve(SOLVER.withLimit(7), "#3", fen);
    assertTrue(tree.isCut());
    assertEquals(List.of(), tree.keys().get(0).replies().get(0).replies().get(0).replies());
    assertEquals(List.of(Move.of(F7, E8)), tree.keys().get(0).threats());
  }

  @ParameterizedTest
  @ValueSource(strings = {"#30", "h#30", "s#30"})
  void aStoppedSearchIsUnfinished(String stipulation) {
    String start = RULES.initialPosition().toString();
    assertEquals(
        Verdict.UNFINISHED,
        solve(SOLVER.withTimeout(Duration.ofMillis(1)), stipulation, start).verdict());
    assertEquals(
        Verdict.UNFINISHED,
        solve(
                SOLVER.withProgress(fraction -> Thread.currentThread().interrupt()),
                stipulation,
                start)
            .verdict());
    assertTrue(Thread.interrupted());
  }

  @Test
  void progressRunsToTheEnd() {
    List<Double> fractions = new ArrayList<>();
    solve(SOLVER.withProgress(fractions::add), "#1", "k7/8/8/8/8/8/8/K7 w");
    assertEquals(
        List.of(1.0 / 3, 2.0 / 3, 1.0),
        fractions.stream().filter(fraction -> fraction > 0).distinct().toList());
  }

  @Test
  void refusesWhatCannotBeSolved() {
    List<Supplier<Object>> mistakes =
        List.of(
            () -> Stipulation.parse("2"),
            () -> Stipulation.parse("x#2"),
            () -> SOLVER.withIntendedSolutions(0),
            () -> Stipulation.parse("#0"),
            () -> Stipulation.parse("#61"),
            () -> SOLVER.withThreads(0),
            () -> SOLVER.withLimit(-1),
            () -> SOLVER.withTimeout(Duration.ZERO),
            () -> SOLVER.withTableBytes(100),
            () -> solve(SOLVER, "#1", "8/8/8/8/8/8/8/K7"));
    mistakes.forEach(mistake -> assertThrows(IllegalArgumentException.class, mistake::get));
    assertEquals("s#60", Stipulation.parse(" S# 60").toString());
  }

  @Test
  void aSolutionIsSetOutAsABookWould() {
    assertEquals(
        "1. c8=R! threatens 2. R5c7#\n   1... Kb7 allows the threat\n#2: sound, 1 key",
        solve(SOLVER, "#2", "8/k1P5/8/K1R5/8/8/8/8 w").format());
  }
}
