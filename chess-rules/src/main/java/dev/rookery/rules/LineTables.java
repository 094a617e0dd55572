package dev.rookery.rules;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Direction;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import java.util.List;

/**
 * What a piece reaches along a rank, a file or a diagonal, for every way of occupying that line.
 *
 * <p>Only a line's six inner squares can block, and one multiplication gathers them into an index.
 * That makes a table small enough to fill from {@link RayCast} in milliseconds, on first use.
 */
final class LineTables {
  private static final int RANK = 0;
  private static final int FILE = 1;
  private static final int DIAGONAL = 2;
  private static final int ANTIDIAGONAL = 3;
  private static final ImmutableList<Direction> LINES =
      ImmutableList.of(Direction.EAST, Direction.NORTH, Direction.NORTH_EAST, Direction.NORTH_WEST);

  /** Multiplying by the b-file stacks squares of different files into the top six bits. */
  private static final long GATHER_FILES = 0x0202020202020202L;

  /** Multiplying by the diagonal c2-h7 does the same for the squares of the a-file. */
  private static final long GATHER_RANKS = 0x0080402010080400L;

  private static final long[] BLOCKERS = blockers();

  /** Riders, such as the rook. */
  static final long[] RIDES =
      fill((from, way, occupied) -> RayCast.ride(from, way, RayCast.UNLIMITED, occupied));

  /** Hoppers, in a class of their own so that standard chess never fills them. */
  static final class Hoppers {
    static final long[] HOPS = fill((from, way, occupied) -> RayCast.hop(from, way, 1, occupied));
    static final long[] HOP_RIDES =
        fill((from, way, occupied) -> RayCast.hop(from, way, RayCast.UNLIMITED, occupied));

    private Hoppers() {}
  }

  private interface Definition {
    SquareSet cast(Square from, Direction direction, SquareSet occupied);
  }

  private LineTables() {}

  static long orthogonal(long[] table, int square, long occupied) {
    return table[index(square, RANK, occupied)] | table[index(square, FILE, occupied)];
  }

  static long diagonal(long[] table, int square, long occupied) {
    return table[index(square, DIAGONAL, occupied)] | table[index(square, ANTIDIAGONAL, occupied)];
  }

  private static int index(int square, int line, long occupied) {
    // Masking the square lets the JIT drop its bounds checks.
    int slot = (square & 63) * 4 + line;
    long gather = line == FILE ? GATHER_RANKS >>> (square & 7) : GATHER_FILES;
    return slot * 64 + (int) (((occupied & BLOCKERS[slot]) * gather) >>> 58);
  }

  private static long[] blockers() {
    long[] blockers = new long[64 * 4];
    for (int slot = 0; slot < blockers.length; slot++) {
      Direction line = LINES.get(slot % 4);
      for (Direction way : List.of(line, line.opposite())) {
        for (Square square :
            RayCast.ride(Square.ofIndex(slot / 4), way, RayCast.UNLIMITED, SquareSet.of())) {
          blockers[slot] |= square.step(way).isPresent() ? 1L << square.index() : 0;
        }
      }
    }
    return blockers;
  }

  private static long[] fill(Definition definition) {
    long[] table = new long[BLOCKERS.length * 64];
    for (int slot = 0; slot < BLOCKERS.length; slot++) {
      Square from = Square.ofIndex(slot / 4);
      Direction line = LINES.get(slot % 4);
      long subset = 0;
      do {
        SquareSet occupied = SquareSet.ofBits(subset);
        table[index(slot / 4, slot % 4, subset)] =
            definition.cast(from, line, occupied).bits()
                | definition.cast(from, line.opposite(), occupied).bits();
        subset =
            (subset - BLOCKERS[slot]) & BLOCKERS[slot]; // The next subset, and 0 after the last.
      } while (subset != 0);
    }
    return table;
  }
}
