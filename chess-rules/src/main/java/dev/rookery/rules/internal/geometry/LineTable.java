package dev.rookery.rules.internal.geometry;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Direction;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;

/**
 * What a piece reaches along a line, for every way of occupying that line, filled from {@link
 * RayCast}.
 *
 * <p>Only a line's six inner squares can block, and one multiplication gathers them into an index.
 * Ranks and diagonals all share the answers for the first rank, and files those for the a-file, so
 * a table is 8 KiB: quick to fill, and small enough for the L1 cache.
 */
final class LineTable {
  /** Multiplying by the b-file stacks squares of different files into the top six bits. */
  private static final long GATHER_FILES = Bits.A_FILE << 1;

  /** Multiplying by the diagonal c2-h7 does the same for the a-file, and shifted, for any other. */
  private static final long GATHER_RANKS = 0x0080402010080400L;

  private static final int FILE_HALF = 8 * 64;

  private static final long[] RANKS = lines(Direction.EAST);
  private static final long[] FILES = lines(Direction.NORTH);
  private static final long[] DIAGONALS = lines(Direction.NORTH_EAST);
  private static final long[] ANTIDIAGONALS = lines(Direction.NORTH_WEST);

  static final long[] RIDES = fill(Ray.Kind.RIDE);

  /** In a class of their own, so that standard chess never fills them. */
  static final class Hoppers {
    static final long[] HOPS = fill(Ray.Kind.HOP);
    static final long[] HOP_RIDES = fill(Ray.Kind.HOP_RIDE);

    private Hoppers() {}
  }

  private LineTable() {}

  static long orthogonal(long[] table, int square, long occupied) {
    long file = FILES[square & 63];
    return (table[fileIndex(square, occupied & file)] & file)
        | across(table, square & 7, RANKS[square & 63], occupied);
  }

  static long diagonal(long[] table, int square, long occupied) {
    // Masking the square lets the JIT drop its bounds checks.
    return across(table, square & 7, DIAGONALS[square & 63], occupied)
        | across(table, square & 7, ANTIDIAGONALS[square & 63], occupied);
  }

  /** Looks along a line that has at most one square on each file. */
  private static long across(long[] table, int file, long line, long occupied) {
    return table[acrossIndex(file, occupied & line)] & line;
  }

  private static int acrossIndex(int file, long occupiedOnLine) {
    return file * 64 + (int) ((occupiedOnLine * GATHER_FILES) >>> 58);
  }

  private static int fileIndex(int square, long occupiedOnFile) {
    return FILE_HALF
        + (square & 56) * 8
        + (int) ((occupiedOnFile * (GATHER_RANKS >>> (square & 7))) >>> 58);
  }

  private static long[] lines(Direction direction) {
    long[] lines = new long[64];
    for (Square from : BoardSize.STANDARD.squares()) {
      lines[from.index()] = bothWays(Ray.Kind.RIDE, from, direction, SquareSet.of());
    }
    return lines;
  }

  private static long[] fill(Ray.Kind kind) {
    long[] table = new long[2 * FILE_HALF];
    for (long inner = 0; inner < 64; inner++) {
      SquareSet onRank = SquareSet.ofBits(inner << 1);
      SquareSet onFile = Symmetry.DIAGONAL_MIRROR.apply(onRank);
      for (int place = 0; place < 8; place++) {
        // Copied to every rank or file, so that any line can cut out its own squares.
        table[acrossIndex(place, onRank.bits())] =
            bothWays(kind, Square.of(place, 0), Direction.EAST, onRank) * Bits.A_FILE;
        table[fileIndex(place * 8, onFile.bits())] =
            bothWays(kind, Square.of(0, place), Direction.NORTH, onFile) * Bits.FIRST_RANK;
      }
    }
    return table;
  }

  private static long bothWays(
      Ray.Kind kind, Square from, Direction direction, SquareSet occupied) {
    Ray ray = new Ray(Ray.Use.CAPTURE, kind, direction, RayCast.UNLIMITED, Ray.ANY_RANK);
    Board board = Board.empty().withObstacles(occupied);
    return ray.cast(from, WHITE, board).bits() | ray.cast(from, BLACK, board).bits();
  }
}
