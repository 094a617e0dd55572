package dev.rookery.core;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.ROOK;
import static dev.rookery.core.Square.A1;
import static dev.rookery.core.Square.A8;
import static dev.rookery.core.Square.B1;
import static dev.rookery.core.Square.C1;
import static dev.rookery.core.Square.D4;
import static dev.rookery.core.Square.E2;
import static dev.rookery.core.Square.E4;
import static dev.rookery.core.Square.H4;
import static dev.rookery.core.Square.H8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import com.google.common.testing.EqualsTester;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class BoardTest {
  private static final ImmutableList<PieceType> TYPES =
      ImmutableList.<PieceType>builder()
          .addAll(PieceType.STANDARD)
          .add(
              PieceType.of('A', "amazon"),
              PieceType.of('A', "archbishop"),
              PieceType.of('Z', "zebra"))
          .build();

  @Provide
  Arbitrary<Piece> pieces() {
    return Combinators.combine(Arbitraries.of(Color.class), Arbitraries.of(TYPES)).as(Piece::of);
  }

  @Provide
  Arbitrary<Map<Square, Piece>> placements() {
    return Arbitraries.maps(Arbitraries.of(Square.class), pieces()).ofMinSize(1).ofMaxSize(40);
  }

  @Property(seed = "1", tries = 300)
  void bitboardsAgreeWithThePieces(@ForAll("placements") Map<Square, Piece> large) {
    Map<Square, Piece> map = Maps.filterKeys(large, BoardSize.STANDARD.squares()::contains);
    Board board = Board.of(map);
    assertEquals(board, largest(large).withSize(BoardSize.STANDARD));
    assertEquals(
        PieceType.STANDARD.stream().map(board::bits).toList(),
        List.of(
            board.pawnBits(),
            board.knightBits(),
            board.bishopBits(),
            board.rookBits(),
            board.queenBits(),
            board.kingBits()));
    assertEquals(
        Maps.filterValues(map, each -> !PieceType.STANDARD.contains(each.type())).keySet(),
        SquareSet.ofBits(board.addedBits()));
  }

  @Property(seed = "1", tries = 300)
  void aBoardAnswersAsItsMapWould(
      @ForAll("placements") Map<Square, Piece> map,
      @ForAll Square square,
      @ForAll("pieces") Piece piece) {
    Board board = largest(map);
    assertEquals(map, board.pieces());
    assertEquals(Optional.ofNullable(map.get(square)), board.pieceAt(square));
    assertEquals(
        Maps.filterValues(map, each -> !PieceType.STANDARD.contains(each.type())).keySet(),
        board.addedSquares());
    assertEquals(Maps.filterValues(map, piece::equals).keySet(), board.squares(piece));
    assertEquals(
        board.squares(piece),
        board.withColorsSwapped().squares(Piece.of(piece.color().opposite(), piece.type())));
  }

  @Property(seed = "1", tries = 300)
  void aBoardChangesAsItsMapWould(
      @ForAll("placements") Map<Square, Piece> map,
      @ForAll Square square,
      @ForAll("pieces") Piece piece) {
    Board board = largest(map);
    Map<Square, Piece> changed = new HashMap<>(map);
    changed.remove(square);
    assertHolds(changed, board.without(square));
    changed.put(square, piece);
    assertHolds(changed, board.with(square, piece));

    Square from = map.keySet().iterator().next();
    changed.remove(from);
    changed.put(square, map.get(from));
    assertHolds(changed, board.move(from, square));
    assertHolds(map, board);
  }

  private static void assertHolds(Map<Square, Piece> expected, Board board) {
    assertEquals(expected, board.pieces());
    new EqualsTester().addEqualityGroup(largest(expected), board).testEquals();
  }

  private static Board largest(Map<Square, Piece> pieces) {
    Board board = Board.empty(BoardSize.LARGEST);
    for (Map.Entry<Square, Piece> piece : pieces.entrySet()) {
      board = board.with(piece.getKey(), piece.getValue());
    }
    return board;
  }

  @Test
  void aBoardKnowsItsEdges() {
    Board small = Board.empty(BoardSize.of(5, 5));
    assertEquals("5/5/5/5/5", small.toString());
    assertEquals(
        "8/8/8/8/8/8/8/8/8/8",
        Symmetry.QUARTER_TURN.apply(Board.empty(BoardSize.of(10, 8))).toString());
    assertEquals(
        "11*/12/12/12/12/12/12/12/12/12",
        Board.empty(BoardSize.LARGEST)
            .withObstacles(SquareSet.of(A1))
            .move(A1, Square.L10)
            .toString());
    var error =
        assertThrows(
            IllegalArgumentException.class, () -> small.with(Square.F1, Piece.of(WHITE, KING)));
    assertEquals("f1 is not on a board of 5x5", error.getMessage());
    assertThrows(
        IllegalArgumentException.class,
        () -> Board.empty().with(A1, Piece.of(WHITE, KING)).move(A1, Square.I1));
  }

  @Test
  void aBitboardOfALargeBoardOrSetIsRefused() {
    Board board = Board.empty(BoardSize.of(9, 8));
    List<LongSupplier> calls =
        List.of(
            board::bits,
            () -> board.bits(WHITE),
            () -> board.bits(KING),
            board::pawnBits,
            board::knightBits,
            board::bishopBits,
            board::rookBits,
            board::queenBits,
            board::kingBits,
            board::addedBits,
            SquareSet.of(Square.I1)::bits);
    calls.forEach(call -> assertThrows(IllegalStateException.class, call::getAsLong));
  }

  @Test
  void everyPieceAndSquareMakesADifferentBoard() {
    EqualsTester tester = new EqualsTester().addEqualityGroup(Board.empty());
    Set<Integer> hashes = new HashSet<>();
    for (PieceType type : TYPES) {
      for (Color color : Color.values()) {
        for (Square square : List.of(A1, H8)) {
          Board board = Board.empty().with(square, Piece.of(color, type));
          tester.addEqualityGroup(board, Board.of(board.pieces()));
          assertTrue(hashes.add(board.hashCode()));
        }
      }
    }
    tester.testEquals();
  }

  @Test
  void cannotMoveFromAnEmptySquare() {
    Board board = Board.empty().with(A1, Piece.of(WHITE, ROOK));
    var error = assertThrows(IllegalArgumentException.class, () -> board.move(E2, E4));
    assertTrue(error.getMessage().contains("e2"), error.getMessage());
  }

  @Test
  void printsAsFenPlacement() {
    Board board =
        Board.of(
            Map.of(
                A8,
                Piece.of(BLACK, KING),
                D4,
                Piece.of(WHITE, ROOK),
                H4,
                Piece.of(BLACK, TYPES.get(8))));
    assertEquals("k7/8/8/8/3R3z/8/8/8", board.toString());
  }

  @Test
  void anObstacleOccupiesItsSquareAndBelongsToNobody() {
    Board pieces = Board.empty().with(Square.A1, Piece.of(Color.BLACK, PieceType.ROOK));
    Board board =
        pieces
            .with(Square.B1, Piece.of(Color.WHITE, PieceType.KING))
            .withObstacles(SquareSet.of(Square.B1));
    assertEquals("8/8/8/8/8/8/8/r*6", board.toString());
    assertEquals(SquareSet.of(Square.A1, Square.B1), board.occupied());
    assertEquals(pieces.pieces(), board.pieces());
    assertEquals(
        List.of(SquareSet.of(), SquareSet.of(Square.A1)),
        List.of(board.squares(Color.WHITE), board.squares(Color.BLACK)));
    assertEquals(
        "8/8/8/8/8/8/8/6*R", Symmetry.FILE_MIRROR.apply(board.withColorsSwapped()).toString());
    assertEquals(pieces, board.without(Square.B1));
  }

  @Test
  void findsThePiecesOfSeveralTypes() {
    Board board =
        Board.of(
            Map.of(
                A1, Piece.of(WHITE, ROOK), B1, Piece.of(BLACK, KING), C1, Piece.of(WHITE, PAWN)));
    assertEquals(Set.of(A1, B1), board.squares(List.of(ROOK, KING)));
    assertEquals(Set.of(A1), board.squares(WHITE, List.of(ROOK, KING)));
  }
}
