package dev.rookery.core;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;
import static dev.rookery.core.Square.A1;
import static dev.rookery.core.Square.A2;
import static dev.rookery.core.Square.B1;
import static dev.rookery.core.Square.C1;
import static dev.rookery.core.Square.C3;
import static dev.rookery.core.Square.D1;
import static dev.rookery.core.Square.D4;
import static dev.rookery.core.Square.E1;
import static dev.rookery.core.Square.F1;
import static dev.rookery.core.Square.G1;
import static dev.rookery.core.Square.H1;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.collect.Streams;
import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PositionKeyTest {
  @Test
  void theKeyFollowsTheDocumentedFormula() {
    Board board =
        Board.of(
                Map.of(
                    A1,
                    Piece.of(WHITE, ROOK),
                    B1,
                    Piece.of(WHITE, KNIGHT),
                    C1,
                    Piece.of(WHITE, BISHOP),
                    D1,
                    Piece.of(BLACK, QUEEN),
                    E1,
                    Piece.of(WHITE, KING),
                    F1,
                    Piece.of(BLACK, PAWN),
                    G1,
                    Piece.of(WHITE, PieceType.of('Z', "zebra")),
                    H1,
                    Piece.of(BLACK, PieceType.of('A', "amazon"))))
            .withObstacles(SquareSet.of(A2));
    Position position =
        Position.builder()
            .board(board)
            .turn(BLACK)
            .castlingRooks(SquareSet.of(A1))
            .enPassant(C3, D4)
            .halfmoveClock(7)
            .set(Part.CHECKS_LEFT, Counts.of(1, 2))
            .build();
    LongStream sides = LongStream.of(0x57, 0xA8, 0x1FF);
    LongStream types = LongStream.of(0x20, 0x02, 0x04, 0x01, 0x08, 0x10);
    LongStream state = LongStream.of(0x01, 1 + 256 * 19 + 65536 * 28);
    LongStream added = LongStream.of('A', 0x80, 'Z', 0x40);
    LongStream parts = "checks-left=1+2 ".chars().asLongStream();
    assertEquals(key(Streams.concat(sides, types, state, added, parts)), position.key());
  }

  @Test
  void anEmptyPositionHashesElevenZeros() {
    assertEquals(key(Arrays.stream(new long[11])), Position.builder().build().key());
  }

  /** The JDK's SplittableRandom is SplitMix64. */
  private static long key(LongStream words) {
    return words.reduce(0, (key, word) -> new SplittableRandom(key + word).nextLong());
  }
}
