package dev.rookery.rules;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.Square.A1;
import static dev.rookery.core.Square.A2;
import static dev.rookery.core.Square.A3;
import static dev.rookery.core.Square.B1;
import static dev.rookery.core.Square.C1;
import static dev.rookery.core.Square.C4;
import static dev.rookery.core.Square.D1;
import static dev.rookery.core.Square.D4;
import static dev.rookery.core.Square.E2;
import static dev.rookery.core.Square.E3;
import static dev.rookery.core.Square.E4;
import static dev.rookery.core.Square.E5;
import static dev.rookery.core.Square.E6;
import static dev.rookery.core.Square.E7;
import static dev.rookery.core.Square.E8;
import static dev.rookery.core.Square.G6;
import static dev.rookery.core.Square.H2;
import static dev.rookery.core.Square.H7;
import static dev.rookery.rules.MovePattern.leap;
import static dev.rookery.rules.MovePattern.ride;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Sets;
import com.google.common.testing.EqualsTester;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Direction;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.internal.geometry.BoardLayout;
import dev.rookery.rules.internal.geometry.Ray;
import dev.rookery.rules.laws.ChessArbitraries;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class MovePatternTest {
  static final List<MovePattern> STANDARD =
      List.of(
          MovePattern.PAWN,
          MovePattern.KNIGHT,
          MovePattern.BISHOP,
          MovePattern.ROOK,
          MovePattern.QUEEN,
          MovePattern.KING);

  @Provide
  Arbitrary<Board> boards() {
    return Arbitraries.maps(
            ChessArbitraries.squares(),
            Arbitraries.of(Color.class).map(side -> Piece.of(side, PAWN)))
        .ofMaxSize(40)
        .map(Board::of);
  }

  @Provide
  Arbitrary<MovePattern> riders() {
    return Arbitraries.of(MovePattern.ROOK, MovePattern.BISHOP, MovePattern.QUEEN, ride(1, 2));
  }

  @Property(tries = 300)
  void tablesEqualTheRayCast(@ForAll("boards") Board board, @ForAll Color side) {
    STANDARD.forEach(pattern -> assertTablesEqualTheRayCast(pattern, board, side));
  }

  @Property(tries = 200)
  void tablesEqualTheRayCastOnAnySize(
      @ForAll MovePattern pattern, @ForAll("anySize") Board board, @ForAll Color side) {
    assertTablesEqualTheRayCast(pattern, board, side);
  }

  @Provide
  Arbitrary<Board> anySize() {
    return Combinators.combine(Arbitraries.of(12, 9, 10, 8, 5, 1), Arbitraries.of(10, 9, 8, 4))
        .as(BoardSize::of)
        .flatMap(size -> ChessArbitraries.boards(PieceType.STANDARD, size));
  }

  static void assertTablesEqualTheRayCast(MovePattern pattern, Board board, Color side) {
    SquareSet occupied = board.occupied();
    BoardLayout layout = BoardLayout.usual(side, board.size());
    for (Square from : board.size().squares()) {
      assertEquals(
          pattern.rays().cast(Ray.Use.CAPTURE, from, layout, board),
          pattern.attacks(board, from, side));
      assertEquals(
          pattern.rays().cast(Ray.Use.MOVE, from, layout, board).difference(occupied),
          pattern.moves(board, from, side));
    }
  }

  @Property
  void aQueenIsARookOrABishop(@ForAll("boards") Board board, @ForAll Square from) {
    assertEquals(
        MovePattern.ROOK
            .attacks(board, from, WHITE)
            .union(MovePattern.BISHOP.attacks(board, from, WHITE)),
        MovePattern.QUEEN.attacks(board, from, WHITE));
  }

  @Property
  void twoRidersAttackEachOtherOrNeitherDoes(
      @ForAll("riders") MovePattern rider,
      @ForAll("boards") Board board,
      @ForAll Square one,
      @ForAll Square other) {
    assertEquals(
        rider.attacks(board, one, WHITE).contains(other),
        rider.attacks(board, other, BLACK).contains(one));
  }

  @Property
  void aBlockerNeverAddsASquareToARider(
      @ForAll("riders") MovePattern rider,
      @ForAll("boards") Board board,
      @ForAll Square from,
      @ForAll Square blocker) {
    SquareSet blocked = rider.attacks(board.with(blocker, Piece.of(BLACK, PAWN)), from, WHITE);
    assertEquals(Set.of(), blocked.difference(rider.attacks(board, from, WHITE)));
  }

  @Test
  void aRayEndsOnTheFirstPiece() {
    Board board = Fens.parse("8/8/8/8/p7/P7/8/R2p1p2").board();
    assertEquals(Set.of(A2, A3, B1, C1, D1), MovePattern.ROOK.attacks(board, A1, WHITE));
    assertEquals(Set.of(A2, B1, C1), MovePattern.ROOK.moves(board, A1, WHITE));
  }

  @Test
  void aPawnStepsTwiceFromItsOwnSecondRank() {
    Board board = Fens.parse("8/8/8/8/8/7n/8/8").board();
    assertEquals(Set.of(E3, E4), MovePattern.PAWN.moves(board, E2, WHITE));
    assertEquals(Set.of(E6, E5), MovePattern.PAWN.moves(board, E7, BLACK));
    assertEquals(Set.of(E8), MovePattern.PAWN.moves(board, E7, WHITE));
    assertEquals(Set.of(), MovePattern.PAWN.moves(board, H2, WHITE));
    assertEquals(Set.of(G6), MovePattern.PAWN.attacks(board, H7, BLACK));
  }

  @Test
  void blackIsWhiteTurnedNotMirrored() {
    MovePattern right = leap(0, 1).toward(Direction.EAST);
    assertEquals(Set.of(E4), right.moves(Board.empty(), D4, WHITE));
    assertEquals(Set.of(C4), right.moves(Board.empty(), D4, BLACK));
  }

  @Test
  void patternsAreEqualHoweverTheyWereBuilt() {
    MovePattern rook = MovePattern.ROOK;
    new EqualsTester()
        .addEqualityGroup(
            rook,
            ride(1, 0),
            rook.or(leap(0, 1)),
            rook.limit(11),
            rook.or(rook.fromRank(3)),
            rook.moveOnly().or(rook.captureOnly()),
            rook.forward().or(rook.backward()).or(rook.sideways()))
        .addEqualityGroup(rook.limit(1), leap(0, -1))
        .addEqualityGroup(
            rook.sideways(),
            MovePattern.QUEEN.sideways(),
            rook.toward(Direction.EAST, Direction.WEST))
        .addEqualityGroup(rook.forward(), rook.toward(Direction.NORTH))
        .addEqualityGroup(rook.backward(), rook.toward(Direction.SOUTH))
        .addEqualityGroup(rook.fromRank(1), rook.fromRank(1).or(rook.fromRank(8)).fromRank(1))
        .addEqualityGroup(rook.fromRank(8))
        .addEqualityGroup(ride(1, 2), ride(1, 2).limit(5))
        .addEqualityGroup(ride(6, 6), leap(6, 6))
        .testEquals();
  }

  @Test
  void refusesPartsThatMakeNoSense() {
    List<Supplier<MovePattern>> wrong =
        List.of(
            () -> leap(0, 0),
            () -> MovePattern.lameLeap(1, 1),
            () -> MovePattern.hop(1, 6),
            () -> MovePattern.hopRide(0, 1).limit(1),
            () -> ride(0, 1).limit(0),
            () -> leap(1, 1).sideways(),
            () -> leap(1, 1).moveOnly().captureOnly(),
            () -> leap(1, 1).fromRank(0),
            () -> leap(1, 1).fromRank(11),
            () -> leap(1, 1).fromRank(2).fromRank(3));
    wrong.forEach(part -> assertThrows(IllegalArgumentException.class, part::get));
  }

  @Test
  void hashCodesTellPatternsApart() {
    assertEquals(STANDARD.size(), STANDARD.stream().map(MovePattern::hashCode).distinct().count());
  }

  @Test
  void onlyAPatternWithNoHopAndNoEnPassantIsPlain() {
    assertEquals(
        List.of(true, false, false),
        Stream.of(MovePattern.PAWN, MovePattern.hop(0, 3), MovePattern.PAWN.withEnPassant())
            .map(MovePattern::isPlain)
            .toList());
  }

  @Test
  void aRankOfOriginRulesOutASymmetryThatDependsOnTheNumberOfRanks() {
    MovePattern ends = MovePattern.ROOK.fromRank(1).or(MovePattern.ROOK.fromRank(8));
    assertEquals(
        Set.of(Symmetry.IDENTITY, Symmetry.FILE_MIRROR),
        Sets.filter(EnumSet.allOf(Symmetry.class), MovePattern.ROOK.fromRank(1)::keeps));
    assertEquals(
        Set.of(Symmetry.IDENTITY, Symmetry.FILE_MIRROR),
        Sets.filter(EnumSet.allOf(Symmetry.class), ends::keeps));
  }
}
