package dev.rookery.puzzles.endgame;

import static dev.rookery.core.Square.D2;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.notation.Fen;
import dev.rookery.puzzles.solver.Solver;
import dev.rookery.puzzles.solver.Stipulation;
import dev.rookery.rules.Betza;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.Movement;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Variants;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class EndgameTableTest {
  private static final RuleSet SMALL = RuleSet.standard().withBoardSize(BoardSize.of(4, 4));
  private static final PieceType X = PieceType.of('X', "extra");

  /** Moves as a rook beside a friend and as a ferz otherwise, so no pattern can describe it. */
  private record Shy() implements Movement {
    private static Movement pattern(Board board, Square from, Color side) {
      return MovePattern.KING.attacks(board, from, side).intersection(board.squares(side)).isEmpty()
          ? Betza.parse("F")
          : MovePattern.ROOK;
    }

    @Override
    public SquareSet moves(Board board, Square from, Color side) {
      return pattern(board, from, side).moves(board, from, side);
    }

    @Override
    public SquareSet attacks(Board board, Square from, Color side) {
      return pattern(board, from, side).attacks(board, from, side);
    }
  }

  /** A pattern that the rules cannot look into. It claims every symmetry, rightly or not. */
  private record Hidden(MovePattern pattern) implements Movement {
    @Override
    public SquareSet moves(Board board, Square from, Color side) {
      return pattern.moves(board, from, side);
    }

    @Override
    public SquareSet attacks(Board board, Square from, Color side) {
      return pattern.attacks(board, from, side);
    }
  }

  private record Case(RuleSet rules, String material, EndgameTable table) {
    Case(RuleSet rules, String material) {
      this(rules, material, Tablebase.of(rules).withThreads(2).table(material));
    }

    Position position(Random random) {
      BoardSize size = rules.initialPosition().size();
      List<Square> squares = new ArrayList<>(size.squares());
      while (true) {
        Collections.shuffle(squares, random);
        Board board = board(rules, material, squares);
        Position position =
            Position.of(board.withSize(size), random.nextBoolean() ? Color.WHITE : Color.BLACK);
        if (rules.validate(position).isEmpty()
            && board.pieces().entrySet().stream()
                .allMatch(each -> rules.standingSquares(each.getValue()).contains(each.getKey()))) {
          return position;
        }
      }
    }

    /** Orders results for the side to move: a quicker win is higher, and a draw is 0. */
    int score(Position position) {
      int size = 1000 - table.movesToMate(position).orElse(1000);
      return table.result(position) == EndgameTable.Result.WIN ? size : -size;
    }
  }

  private static final List<Case> CASES =
      List.of(
          new Case(SMALL, "KQvKR"),
          new Case(
              SMALL.withBoardSize(BoardSize.of(3, 6)).withPromotions(List.of(PieceType.ROOK)),
              "KPvKP"),
          new Case(SMALL.with(X, Catalog.CANNON), "KRvKX"),
          new Case(SMALL.with(X, Betza.parse("fRbFnN")), "KXXvK"),
          new Case(
              SMALL.withRegion(
                  Piece.of(Color.BLACK, PieceType.KING),
                  SquareSet.of(Square.A4, Square.B4, Square.B3)),
              "KBvKN"),
          new Case(SMALL.with(X, new Shy()), "KXvK"));

  private static Case any(Random random) {
    return CASES.get(random.nextInt(CASES.size()));
  }

  static List<Case> cases() {
    return CASES;
  }

  /** The table is computed again here, because mutation testing cannot change a static one. */
  @ParameterizedTest(name = "{index}")
  @MethodSource("cases")
  void eachEntryAgreesWithItsSuccessors(Case shared) {
    Case sample = new Case(shared.rules, shared.material);
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      assertAgreesWithItsSuccessors(sample, sample.position(random));
    }
  }

  @ParameterizedTest
  @CsvSource({"KRvKQ, 1", "KNNvK, 2", "KvKRR, 2"})
  void totalsCountEveryPositionWithWhiteToMove(String material, int orders) {
    RuleSet rules = SMALL.withBoardSize(BoardSize.of(3, 4));
    EndgameTable table = Tablebase.of(rules).table(material);
    Position empty = Position.of(Board.empty(BoardSize.of(3, 4)), Color.WHITE);
    Multiset<EndgameTable.Result> results = HashMultiset.create();
    for (List<Square> squares :
        Sets.cartesianProduct(Collections.nCopies(4, empty.size().squares()))) {
      Position position = empty.withBoard(board(rules, material, squares).withSize(empty.size()));
      if (position.board().occupied().size() == 4 && rules.validate(position).isEmpty()) {
        results.add(table.result(position));
      }
    }
    assertEquals(
        Stream.of(EndgameTable.Result.values())
            .map(result -> (long) results.count(result) / orders)
            .toList(),
        List.of(table.wins(), table.draws(), table.losses()));
  }

  private static Board board(RuleSet rules, String material, List<Square> squares) {
    Board board = Board.empty();
    String letters = material.replace("v", "");
    for (int i = 0; i < letters.length(); i++) {
      Color side = i < material.indexOf('v') ? Color.WHITE : Color.BLACK;
      board =
          board.with(
              squares.get(i), Piece.of(side, rules.pieceType(letters.charAt(i)).orElseThrow()));
    }
    return board;
  }

  @Test
  void aDoubleStepIsValuedWithTheCaptureEnPassant() {
    Case sample = new Case(CASES.get(1).rules, "KPvKP");
    Position pawns = Fen.parse(sample.rules, "3/3/1p1/3/P2/3 w");
    SquareSet free = pawns.size().squares().difference(pawns.board().occupied());
    int withEnPassant = 0;
    for (List<Square> kings : Sets.cartesianProduct(free, free)) {
      Position position =
          pawns.withBoard(
              pawns
                  .board()
                  .with(kings.get(0), Piece.of(Color.WHITE, PieceType.KING))
                  .with(kings.get(1), Piece.of(Color.BLACK, PieceType.KING)));
      if (sample.rules.validate(position).isEmpty()) {
        assertAgreesWithItsSuccessors(sample, position);
        withEnPassant +=
            sample
                    .rules
                    .tryPlay(position, Move.of(Square.A2, Square.A4))
                    .flatMap(Position::enPassant)
                    .isPresent()
                ? 1
                : 0;
      }
    }
    assertTrue(withEnPassant > 20);
  }

  @Test
  void progressRisesToOne() {
    List<Double> shares = new ArrayList<>();
    assertTrue(Tablebase.of(SMALL).withProgress(shares::add).table("KRvKQ").losses() > 0);
    assertEquals(shares.stream().sorted().toList(), shares);
    assertTrue(shares.get(0) >= 0 && shares.get(0) < 0.5, shares::toString);
    assertEquals(1, shares.get(shares.size() - 1));
  }

  private static void assertAgreesWithItsSuccessors(Case sample, Position position) {
    int expected =
        sample.rules.legalPlies(position).stream()
            .mapToInt(ply -> -sample.score(ply.after()))
            .map(score -> score > 0 ? score - 1 : score)
            .max()
            .orElse(sample.rules.isCheck(position) ? -1000 : 0);
    assertEquals(expected, sample.score(position), position::toString);
  }

  @Property(seed = "1", tries = 500)
  void symmetricPositionsAgree(@ForAll Random random, @ForAll Symmetry symmetry) {
    Case sample = CASES.get(0);
    Position position = sample.position(random);
    assertEquals(sample.score(position), sample.score(symmetry.apply(position)));
    assertEquals(
        sample.score(position), sample.score(symmetry.apply(position).withColorsSwapped()));
  }

  @Property(seed = "1", tries = 30)
  void aPatternBehindAPlainMovementGivesAnEqualTable(
      @ForAll("patterns") MovePattern pattern,
      @ForAll @IntRange(min = 3, max = 5) int files,
      @ForAll @IntRange(min = 3, max = 5) int ranks,
      @ForAll boolean isWhites,
      @ForAll Random random) {
    RuleSet rules = RuleSet.standard().withBoardSize(BoardSize.of(files, ranks));
    String material = isWhites ? "KXvK" : "KvKX";
    Case open = new Case(rules.with(X, pattern), material);
    Case hidden = new Case(rules.with(X, new Hidden(pattern)), material);
    assertEquals(totals(open.table), totals(hidden.table));
    for (int i = 0; i < 50; i++) {
      Position position = open.position(random);
      assertEquals(open.score(position), hidden.score(position), position::toString);
    }
  }

  @Provide
  Arbitrary<MovePattern> patterns() {
    return Arbitraries.of("WfF", "fRbF", "lRfB", "R", "frFvRN", "mRcfQ", "gQW").map(Betza::parse);
  }

  private static List<Long> totals(EndgameTable table) {
    return List.of(table.wins(), table.draws(), table.losses());
  }

  @Test
  @Tag("slow")
  void aPieceThatWronglyClaimsEverySymmetryGetsTheRightTable() {
    RuleSet rules = RuleSet.standard().with(X, new Hidden(Betza.parse("WfF")));
    EndgameTable table = Tablebase.of(rules).withThreads(2).table("KXvK");
    assertEquals(189_792, table.wins());
    assertEquals(
        EndgameTable.Result.LOSS, table.result(Fen.parse(rules, "k7/1X6/1K6/8/8/8/8/8 b")));
  }

  @Test
  void aClaimThatHoldsOnlyOnAnotherBoardIsNotTrusted() {
    Movement wanderer =
        new Movement() {
          @Override
          public SquareSet attacks(Board board, Square from, Color side) {
            return (from.isLight() ? MovePattern.ROOK : MovePattern.KING)
                .attacks(board, from, side);
          }

          @Override
          public SquareSet moves(Board board, Square from, Color side) {
            return attacks(board, from, side).difference(board.occupied());
          }

          @Override
          public boolean keeps(Symmetry symmetry) {
            return !symmetry.apply(Square.A1).isLight();
          }
        };
    RuleSet rules = SMALL.withBoardSize(BoardSize.of(5, 6)).with(X, wanderer);
    Position position = Fen.parse(rules, "k4/1X3/K4/5/5/5 w");
    assertEquals(OptionalInt.of(1), Tablebase.of(rules).table(position).movesToMate(position));
  }

  @Property(seed = "1", tries = 150)
  void shortWinsAgreeWithTheSolver(@ForAll Random random) {
    Case sample = any(random);
    Position position = sample.position(random);
    OptionalInt expected =
        sample.score(position) >= 1000 - 3
            ? sample.table.movesToMate(position)
            : OptionalInt.empty();
    assertEquals(
        expected,
        Solver.of(sample.rules).withLimit(0).solve(Stipulation.parse("#3"), position).shortest(),
        position::toString);
  }

  @ParameterizedTest
  @CsvSource({
    "KQvK, F, 8, 8, 144508, 0, 0, 10",
    "KXvK, BN, 8, 8, 174836, 0, 0, 17",
    "KRvK, F, 5, 5, 7040, 0, 0, 10",
    "KNXvK, W, 5, 6, 379162, 21166, 0, 25"
  })
  void totalsAreThoseOfAnIndependentProgram(
      String material,
      String betza,
      int files,
      int ranks,
      long wins,
      long draws,
      long losses,
      int longest) {
    RuleSet rules =
        RuleSet.standard().withBoardSize(BoardSize.of(files, ranks)).with(X, Betza.parse(betza));
    EndgameTable table = Tablebase.of(rules).table(material);
    assertEquals(
        List.of(wins, draws, losses), List.of(table.wins(), table.draws(), table.losses()));
    assertEquals(2 * longest - 1, table.bestLine(table.longestWin().orElseThrow()).size());
  }

  @Test
  void aTableThatIsSharedWithTheOtherColoursHasTheSameTotals() {
    Tablebase shared = Tablebase.of(SMALL);
    assertTrue(shared.table("KRvKP").wins() > 0);
    EndgameTable swapped = shared.table("KPvKR");
    EndgameTable direct = Tablebase.of(SMALL).table("KPvKR");
    assertEquals(
        List.of(
            direct.wins(),
            direct.draws(),
            direct.losses(),
            direct.longestWin().map(direct::movesToMate)),
        List.of(
            swapped.wins(),
            swapped.draws(),
            swapped.losses(),
            swapped.longestWin().map(direct::movesToMate)));
    List<Double> shares = new ArrayList<>();
    assertEquals("KRvK", shared.withProgress(shares::add).table("KRvK").toString());
    assertEquals(List.of(1.0), shares, "a finished table is not computed again");
  }

  @Test
  void aPawnEndingIsThatOfTheGaviotaTables() {
    Position position = Fen.parse("8/8/8/1k6/8/8/K5P1/8 w");
    assertEquals(
        OptionalInt.of(28), Tablebase.of(RuleSet.standard()).table(position).movesToMate(position));
  }

  @Test
  void whatATableCannotHoldIsRefusedWithTheCause() {
    Tablebase tablebase = Tablebase.of(RuleSet.standard());
    Map<String, Executable> mistakes =
        Map.of(
            "at most 4",
            () -> tablebase.table("KQQvKR"),
            "black has 0",
            () -> tablebase.table("KQvR"),
            "letter Z",
            () -> tablebase.table("KZvK"),
            "such as KQvKR",
            () -> tablebase.table("KQK"),
            "castling",
            () -> tablebase.table(Fen.parse("4k3/8/8/8/8/8/8/4K2R w K")),
            "Atomic",
            () -> Tablebase.of(RuleSet.standard().with(Variants.ATOMIC)),
            "own promotion",
            () ->
                Tablebase.of(SMALL.withOptionalPromotion(PieceType.ROOK, PieceType.QUEEN))
                    .table("KRvK"),
            "region",
            () -> Tablebase.of(CASES.get(4).rules).table("KPvK"),
            "does not cover KBvK",
            () -> CASES.get(0).table.result(Fen.parse(SMALL, "k3/4/4/KB2 w")));
    mistakes.forEach(EndgameTableTest::assertRefused);
    assertThrows(IllegalArgumentException.class, () -> tablebase.withThreads(0));
  }

  @Test
  void aPositionThatTheTableDoesNotHoldIsRefused() {
    Position inside = Fen.parse(SMALL, "k1n1/4/4/KB2 w");
    Map.of(
            "obstacles", inside.withBoard(inside.board().withObstacles(SquareSet.of(D2))),
            "outside its region", Fen.parse(SMALL, "2nk/4/4/KB2 w"))
        .forEach(
            (cause, position) -> assertRefused(cause, () -> CASES.get(4).table.result(position)));
  }

  private static void assertRefused(String cause, Executable mistake) {
    String message = assertThrows(IllegalArgumentException.class, mistake).getMessage();
    assertTrue(message.contains(cause), message);
  }

  @Test
  void anInterruptStopsTheWorkAndLeavesNoHalfTable() {
    Tablebase tablebase = Tablebase.of(SMALL);
    assertThrows(
        CancellationException.class,
        () ->
            tablebase.withProgress(fraction -> Thread.currentThread().interrupt()).table("KQvKR"));
    assertThrows(CancellationException.class, () -> tablebase.table("KRvK"));
    assertTrue(Thread.interrupted());
    assertEquals(
        CASES.get(0).table.wins(),
        assertTimeoutPreemptively(Duration.ofMinutes(1), () -> tablebase.table("KQvKR").wins()));
  }
}
