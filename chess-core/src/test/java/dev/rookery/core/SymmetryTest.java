package dev.rookery.core;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.PieceType.ROOK;
import static dev.rookery.core.Square.B1;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Set;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SymmetryTest {
  @ParameterizedTest
  @CsvSource({
    "IDENTITY,B1",
    "QUARTER_TURN,A7",
    "HALF_TURN,G8",
    "THREE_QUARTER_TURN,H2",
    "FILE_MIRROR,G1",
    "RANK_MIRROR,B8",
    "DIAGONAL_MIRROR,A2",
    "ANTIDIAGONAL_MIRROR,H7"
  })
  void eachTakesB1WhereItsNameSays(Symmetry symmetry, Square image) {
    assertEquals(image, symmetry.apply(B1));
    assertEquals(Set.of(image), symmetry.apply(SquareSet.of(B1)));
    Piece rook = Piece.of(BLACK, ROOK);
    assertEquals(Board.empty().with(image, rook), symmetry.apply(Board.empty().with(B1, rook)));
  }

  @Property(seed = "1", tries = 4096)
  void composingIsApplyingInTurn(
      @ForAll Symmetry first, @ForAll Symmetry second, @ForAll Square square) {
    BoardSize size = BoardSize.of(10, 10);
    Assume.that(size.squares().contains(square));
    assertEquals(
        second.apply(first.apply(square, size), size), first.andThen(second).apply(square, size));
  }

  @Property(seed = "1")
  void theSymmetriesFormAGroup(@ForAll Symmetry a, @ForAll Symmetry b, @ForAll Symmetry c) {
    assertEquals(a.andThen(b).andThen(c), a.andThen(b.andThen(c)));
    assertEquals(a, a.andThen(Symmetry.IDENTITY));
    assertEquals(a, Symmetry.IDENTITY.andThen(a));
    assertEquals(Symmetry.IDENTITY, a.andThen(a.inverse()));
  }

  @Property(seed = "1")
  void stepsTurnWithTheBoard(@ForAll Symmetry symmetry, @ForAll Square square) {
    Direction leap = Direction.of(1, 2);
    BoardSize size = BoardSize.of(10, 10);
    Assume.that(size.squares().contains(square));
    assertEquals(
        square.step(leap, size).map(to -> symmetry.apply(to, size)),
        symmetry.apply(square, size).step(symmetry.apply(leap), size));
  }
}
