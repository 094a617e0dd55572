package dev.rookery.core;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.ROOK;
import static dev.rookery.core.Square.A1;
import static dev.rookery.core.Square.A4;
import static dev.rookery.core.Square.A8;
import static dev.rookery.core.Square.E4;
import static dev.rookery.core.Square.H1;
import static dev.rookery.core.Square.H4;
import static dev.rookery.core.Square.H8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.testing.EqualsTester;
import com.google.common.testing.NullPointerTester;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValuesTest {
  static final PieceType AMAZON = PieceType.of('A', "amazon");

  @Test
  void valuesAreEqualByContent() {
    new EqualsTester()
        .addEqualityGroup(Direction.NORTH, Direction.of(0, 1), Direction.SOUTH.opposite())
        .addEqualityGroup(Direction.EAST, Direction.WEST.opposite())
        .addEqualityGroup(Direction.NORTH_EAST)
        .addEqualityGroup(ROOK, PieceType.of('R', "rook"))
        .addEqualityGroup(PieceType.of('R', "rose"))
        .addEqualityGroup(PieceType.of('T', "rook"))
        .addEqualityGroup(Piece.of(WHITE, AMAZON), Piece.of(WHITE, PieceType.of('A', "amazon")))
        .addEqualityGroup(Piece.of(BLACK, AMAZON))
        .addEqualityGroup(Piece.of(WHITE, ROOK))
        .addEqualityGroup(SquareSet.of(A1, H8), SquareSet.ofBits(1 | 1L << 63), EnumSet.of(A1, H8))
        .addEqualityGroup(SquareSet.of(A1))
        .testEquals();
  }

  @Test
  void hashCodesTellValuesApart() {
    List<Object> values =
        List.of(
            Direction.NORTH,
            Direction.EAST,
            Direction.NORTH_EAST,
            ROOK,
            AMAZON,
            Piece.of(WHITE, ROOK),
            Piece.of(BLACK, ROOK),
            Piece.of(BLACK, KING));
    assertEquals(values.size(), values.stream().map(Object::hashCode).distinct().count());
  }

  @Test
  void valuesRefuseNull() {
    NullPointerTester tester =
        new NullPointerTester()
            .setDefault(PieceType.class, ROOK)
            .setDefault(Piece.class, Piece.of(WHITE, ROOK));
    tester.testAllPublicStaticMethods(Piece.class);
    tester.testAllPublicStaticMethods(Board.class);
    tester.testAllPublicInstanceMethods(Board.empty());
  }

  @Test
  void valuesReadWell() {
    assertEquals("e4", E4.toString());
    assertEquals("(1, -2)", Direction.of(1, -2).toString());
    assertEquals("black amazon", Piece.of(BLACK, AMAZON).toString());
    assertEquals("white king", Piece.of(BLACK.opposite(), KING).toString());
    assertEquals("[a1, h8]", SquareSet.of(H8, A1).toString());
  }

  @Test
  void standardTypesAreSingletons() {
    assertSame(KNIGHT, PieceType.of('N', "knight"));
  }

  @ParameterizedTest
  @CsvSource({"@,piece", "[,piece", "a,piece", "Z,' '"})
  void aTypeNeedsACapitalAndAName(char letter, String name) {
    assertThrows(IllegalArgumentException.class, () -> PieceType.of(letter, name));
  }

  @ParameterizedTest
  @CsvSource({"0,0", "12,0", "-12,0", "0,12", "0,-12", "-2147483648,1"})
  void aStepMustFitOnTheBoard(int files, int ranks) {
    assertThrows(IllegalArgumentException.class, () -> Direction.of(files, ranks));
  }

  @ParameterizedTest
  @CsvSource({"-1,1", "12,0", "0,-1", "0,10"})
  void aSquareMustBeOnTheBoard(int file, int rank) {
    assertThrows(IllegalArgumentException.class, () -> Square.of(file, rank));
  }

  @Test
  void stepsStopAtTheEdge() {
    assertEquals(Optional.of(H8), A1.step(Direction.of(7, 7), BoardSize.STANDARD));
    assertEquals(Optional.of(A1), H8.step(Direction.of(-7, -7), BoardSize.STANDARD));
    assertEquals(Optional.empty(), H4.step(Direction.EAST, BoardSize.STANDARD));
    assertEquals(Optional.of(Square.I4), H4.step(Direction.EAST, BoardSize.of(9, 4)));
    assertEquals(Optional.empty(), H4.step(Direction.NORTH, BoardSize.of(9, 4)));
    assertEquals(Optional.empty(), A4.step(Direction.NORTH_WEST, BoardSize.STANDARD));
  }

  @Test
  void theRightHandCornerIsLight() {
    assertEquals(
        List.of(true, false, true, false), Stream.of(H1, A1, A8, H8).map(Square::isLight).toList());
  }
}
