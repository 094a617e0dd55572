package dev.rookery.rules.internal.geometry;

import static dev.rookery.core.Color.WHITE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MagicBitboardsTest {
  @ParameterizedTest
  @EnumSource(value = Square.class, mode = EnumSource.Mode.MATCH_ALL, names = "[A-H][1-8]")
  void everyWayOfBlockingTheLinesGivesTheRayCast(Square from) {
    for (int files = 0; files <= 1; files++) {
      Rays rider = Rays.everyWay(Ray.Kind.RIDE, files, 1, RayCast.UNLIMITED);
      long lines = cast(rider, from, 0);
      long blockers = 0;
      do {
        long occupied = blockers | ~lines;
        assertEquals(
            cast(rider, from, occupied),
            files == 0
                ? MagicBitboards.rook(from.index(), occupied)
                : MagicBitboards.bishop(from.index(), occupied));
        blockers = (blockers - lines) & lines;
      } while (blockers != 0);
    }
  }

  private static long cast(Rays rider, Square from, long occupied) {
    return rider
        .cast(
            Ray.Use.CAPTURE,
            from,
            BoardLayout.usual(WHITE, BoardSize.STANDARD),
            Board.empty().withObstacles(SquareSet.ofBits(occupied)))
        .bits();
  }
}
