package dev.rookery.core;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.Square.A1;
import static dev.rookery.core.Square.A2;
import static dev.rookery.core.Square.B1;
import static dev.rookery.core.Square.B2;
import static dev.rookery.core.Square.B3;
import static dev.rookery.core.Square.C2;
import static dev.rookery.core.Square.C5;
import static dev.rookery.core.Square.D5;
import static dev.rookery.core.Square.D6;
import static dev.rookery.core.Square.E4;
import static dev.rookery.core.Square.F5;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.testing.EqualsTester;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PartsTest {
  private static final Part<Counts> SCORE = Part.counter("score", 0);
  private static final Part<SquareSet> MINES = Part.squares("mines");
  private static final Piece QUEEN_IN_HAND = Piece.of(WHITE, QUEEN);
  private static final Position BARE =
      Position.of(Board.empty().with(A1, Piece.of(WHITE, KNIGHT)), WHITE);
  private static final Rules RULES = new Anywhere(BARE);
  private static final Position FULL =
      BARE.with(SCORE, Counts.of(2, -1))
          .with(MINES, SquareSet.of(B1, E4))
          .with(Part.PROMOTED, SquareSet.of(A1))
          .with(Part.CHECKS_LEFT, Counts.of(1, 3))
          .with(Part.POCKETS, Pockets.empty().plus(Piece.of(BLACK, PAWN)).plus(QUEEN_IN_HAND));

  @Test
  void aPartAtItsInitialValueIsNotStored() {
    Position scored = BARE.with(SCORE, Counts.of(1, 0));
    new EqualsTester()
        .addEqualityGroup(BARE, scored.with(SCORE, Counts.of(0, 0)))
        .addEqualityGroup(scored, BARE.with(Part.counter("score", 0), Counts.of(1, 0)))
        .addEqualityGroup(BARE.with(Part.counter("score", 5), Counts.of(1, 0)))
        .addEqualityGroup(
            scored.with(MINES, SquareSet.of(A1)),
            BARE.with(MINES, SquareSet.of(A1)).with(SCORE, Counts.of(1, 0)))
        .testEquals();
    assertEquals(Map.of(SCORE, Counts.of(1, 0)), scored.parts());
  }

  @Test
  void partsAreWrittenInTheirPlaces() {
    assertEquals("8/8/8/8/8/8/8/N~7[Qp] w - - 1+3 0 1 mines=b1,e4 score=2+-1", FULL.toString());
    assertEquals("8/8/8/8/8/8/8/N7[] w - - 0 1", BARE.toString(List.of(Part.POCKETS, MINES)));
  }

  @Test
  void partsAreCarriedOverAndTurned() {
    assertEquals(FULL.parts(), FULL.next().build().parts());
    assertEquals(FULL, FULL.toBuilder().build());
    assertEquals(
        "7n~/8/8/8/8/8/8/8[Pq] b - - 3+1 0 1 mines=d5,g8 score=-1+2",
        Symmetry.HALF_TURN.apply(FULL).withColorsSwapped().toString());
  }

  @Test
  void aSmallBoardTurnsWithinItself() {
    Position small = BARE.withBoard(BARE.board().withSize(BoardSize.of(3, 2)));
    assertEquals("3/N2 w - - 0 1", small.toString());
    assertEquals("2N/3 w - - 0 1", Symmetry.HALF_TURN.apply(small).toString());
    assertEquals("N1/2/2 w - - 0 1", Symmetry.QUARTER_TURN.apply(small).toString());
    assertEquals(Set.of(A2, B2, C2), small.size().rank(1, BLACK));
    assertEquals(Set.of(), small.size().rank(3, WHITE));
    var error = assertThrows(IllegalArgumentException.class, () -> BoardSize.of(13, 8));
    assertEquals("a board is at least 1x1 and at most 12x10, not 13x8", error.getMessage());
  }

  @Test
  void aSlantedDoubleStepNamesItsPawn() {
    Position slanted = BARE.toBuilder().enPassant(D6, C5).build();
    assertEquals("8/8/8/8/8/8/8/N7 w - d6c5 0 1", slanted.toString());
    assertEquals(Optional.of(F5), Symmetry.FILE_MIRROR.apply(slanted).enPassantVictim());
    assertEquals(Optional.of(D5), BARE.withEnPassant(D6).enPassantVictim());
    assertEquals(BARE, slanted.withoutEnPassant());
  }

  @Test
  void pocketsAreSortedMultisets() {
    Piece knight = Piece.of(BLACK, KNIGHT);
    Pockets pockets = Pockets.of(List.of(knight, Piece.of(WHITE, PAWN), knight, QUEEN_IN_HAND));
    assertEquals("QPnn", pockets.toString());
    assertEquals(2, pockets.count(knight));
    assertEquals(pockets, pockets.minus(QUEEN_IN_HAND).plus(QUEEN_IN_HAND));
    assertThrows(IllegalArgumentException.class, () -> pockets.minus(Piece.of(BLACK, QUEEN)));
  }

  @Test
  void aPartsNameMustFitAFen() {
    assertThrows(IllegalArgumentException.class, () -> Part.counter("two words", 0));
  }

  @Test
  void aBoardSizeIsARectangleAtA1() {
    BoardSize size = BoardSize.of(2, 3);
    assertEquals("2x3", size.toString());
    assertEquals("[a1, b1, a2, b2, a3, b3]", size.squares().toString());
    assertEquals("[a3, b3]", size.rank(1, Color.BLACK).toString());
    assertEquals(size.rank(1, Color.BLACK), size.rank(3, Color.WHITE));
    assertEquals(SquareSet.of(), size.rank(4, Color.WHITE).union(size.rank(0, Color.BLACK)));
    assertEquals(
        List.of(1, 64),
        List.of(BoardSize.of(1, 1).squares().size(), BoardSize.of(8, 8).squares().size()));
    new EqualsTester()
        .addEqualityGroup(size, BoardSize.of(2, 3))
        .addEqualityGroup(BoardSize.of(2, 4))
        .addEqualityGroup(BoardSize.of(3, 3))
        .testEquals();
    assertNotEquals(size.hashCode(), BoardSize.of(3, 2).hashCode());
  }

  @Test
  void pocketsCountWhatIsPutInAndTakenOut() {
    Piece queen = Piece.of(Color.WHITE, PieceType.QUEEN);
    Piece pawn = Piece.of(Color.BLACK, PieceType.PAWN);
    Pockets pockets = Pockets.empty().plus(pawn).plus(queen).plus(pawn);
    assertEquals(List.of(1, 2), List.of(pockets.count(queen), pockets.count(pawn)));
    assertEquals("pp", pockets.minus(queen).toString());
    assertFalse(pockets.isEmpty());
    assertThrows(IllegalArgumentException.class, () -> Pockets.empty().minus(queen));
    assertNotEquals(pockets.hashCode(), pockets.minus(pawn).hashCode());
    assertEquals(Counts.of(3, 7), Counts.of(1, 2).plus(Color.WHITE, 2).plus(Color.BLACK, 5));
  }

  @Test
  void partsAreReadUnderAnyRules() {
    assertEquals(Counts.of(2, -1), Part.CHECKS_LEFT.parse(RULES, "2+-1"));
    assertEquals(SquareSet.of(A1, B3), Part.PROMOTED.parse(RULES, "b3,a1"));
    assertEquals("Qpp", Part.POCKETS.parse(RULES, "pQp").toString());
    assertEquals(SquareSet.of(Square.A10, Square.L2), Part.PROMOTED.parse(RULES, "a10,l2"));
    assertTrue(Part.POCKETS.parse(RULES, "").isEmpty());
    assertEquals(256, Part.POCKETS.parse(RULES, "p".repeat(256)).count(Piece.of(BLACK, PAWN)));
    for (Part<?> part : List.of(Part.CHECKS_LEFT, Part.PROMOTED, Part.POCKETS)) {
      assertThrows(IllegalArgumentException.class, () -> part.parse(RULES, "x9"), part.toString());
      assertThrows(IllegalArgumentException.class, () -> part.parse(RULES, "p".repeat(257)));
    }
  }

  @Test
  void aTypesPartNamesATypeForEachSquare() {
    Part<Board> origins = Part.types("origins");
    Board types = Board.of(Map.of(C2, Piece.of(WHITE, KNIGHT), F5, Piece.of(WHITE, PAWN)));
    assertEquals(
        List.of("Nc2,Pf5", "-"), List.of(origins.format(types), origins.format(Board.empty())));
    assertEquals(types.pieces(), origins.parse(RULES, "Pf5,Nc2").pieces());
    assertEquals(BARE, BARE.with(origins, Board.empty()));
    assertEquals(origins.initial(), origins.parse(RULES, "-"));
    assertEquals(
        "Nf2,Pc5",
        origins.format(Symmetry.FILE_MIRROR.apply(BARE.with(origins, types)).get(origins)));
  }

  @Test
  void aPromotedPieceIsWrittenAsItsOriginalType() {
    Position promoted = BARE.with(Part.PROMOTED_FROM, Board.of(Map.of(A1, Piece.of(WHITE, PAWN))));
    assertEquals("8/8/8/8/8/8/8/+p7 b - - 0 1", promoted.withColorsSwapped().toString());
  }

  @Test
  void aSmallBoardHasItsOwnLastRankAndSquares() {
    BoardSize size = BoardSize.of(3, 2);
    Position small = BARE.withBoard(BARE.board().withSize(size));
    assertEquals(Set.of(C2), small.withCastlingRooks(SquareSet.of(C2)).castlingRooks());
    assertThrows(
        IllegalArgumentException.class, () -> small.withCastlingRooks(SquareSet.of(Square.A8)));
    assertThrows(IllegalArgumentException.class, () -> Symmetry.HALF_TURN.apply(E4, size));
  }
}
