package dev.rookery.puzzles;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.ROOK;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rookery.core.Board;
import dev.rookery.core.Piece;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.laws.ChessArbitraries;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class RookCapturesTest {
  @Provide
  Arbitrary<Board> boards() {
    Arbitrary<Piece> others =
        Arbitraries.of(Piece.of(BLACK, PAWN), Piece.of(WHITE, BISHOP), Piece.of(BLACK, ROOK));
    return Combinators.combine(
            Arbitraries.maps(ChessArbitraries.squares(), others).ofMaxSize(40),
            ChessArbitraries.squares())
        .as((pieces, rook) -> Board.of(pieces).with(rook, Piece.of(WHITE, ROOK)));
  }

  @Property(seed = "1")
  void turningTheBoardTurnsTheCaptures(@ForAll("boards") Board board, @ForAll Symmetry symmetry) {
    assertEquals(
        symmetry.apply(RookCaptures.squares(board)), RookCaptures.squares(symmetry.apply(board)));
    assertEquals(
        RookCaptures.numRookCaptures(board), RookCaptures.numRookCaptures(symmetry.apply(board)));
  }

  @Test
  void takesCharacterArrays() {
    char[][] board =
        Stream.of(
                "........",
                "...p....",
                "...p....",
                "pp.R.pB.",
                "........",
                "...B....",
                "...p....",
                "........")
            .map(String::toCharArray)
            .toArray(char[][]::new);
    assertEquals(3, RookCaptures.numRookCaptures(board));
  }
}
