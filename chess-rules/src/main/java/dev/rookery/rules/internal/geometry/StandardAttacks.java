package dev.rookery.rules.internal.geometry;

import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Direction;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;

/** What the six standard pieces attack, in constant tables filled from the ray cast. */
public final class StandardAttacks {
  private static final long[] KNIGHT_LEAPS = new long[64];
  private static final long[] KING_STEPS = new long[64];
  private static final long[] WHITE_PAWN_CAPTURES = new long[64];
  private static final long[] BLACK_PAWN_CAPTURES = new long[64];
  private static final long[] ROOK_LINES = new long[64];
  private static final long[] BISHOP_LINES = new long[64];
  private static final long[] BETWEEN = new long[64 * 64];
  private static final long[] RAYS = new long[64 * 64];

  static {
    for (Square from : BoardSize.STANDARD.squares()) {
      for (Symmetry symmetry : Symmetry.values()) {
        KNIGHT_LEAPS[from.index()] |= cast(from, symmetry.apply(Direction.of(1, 2)), 1);
        ROOK_LINES[from.index()] |= addRay(from, symmetry.apply(Direction.NORTH));
        BISHOP_LINES[from.index()] |= addRay(from, symmetry.apply(Direction.NORTH_EAST));
      }
      WHITE_PAWN_CAPTURES[from.index()] =
          cast(from, Direction.NORTH_EAST, 1) | cast(from, Direction.NORTH_WEST, 1);
      BLACK_PAWN_CAPTURES[from.index()] =
          cast(from, Direction.SOUTH_EAST, 1) | cast(from, Direction.SOUTH_WEST, 1);
    }
  }

  private StandardAttacks() {}

  private static long cast(Square from, Direction direction, int steps) {
    return RayCast.ride(from, direction, steps, Board.empty()).bits();
  }

  private static long addRay(Square from, Direction direction) {
    long ray = cast(from, direction, RayCast.UNLIMITED);
    KING_STEPS[from.index()] |= cast(from, direction, 1);
    for (Square to : SquareSet.ofBits(ray)) {
      BETWEEN[pair(from.index(), to.index())] = SquareSet.between(from, to).bits();
      RAYS[pair(from.index(), to.index())] = ray;
    }
    return ray;
  }

  // Squares are masked so that the JIT can drop its bounds checks.
  private static int pair(int from, int to) {
    return (from & 63) * 64 + (to & 63);
  }

  public static long knight(int from) {
    return KNIGHT_LEAPS[from & 63];
  }

  public static long king(int from) {
    return KING_STEPS[from & 63];
  }

  public static long pawn(int from, Color side) {
    return side == WHITE ? WHITE_PAWN_CAPTURES[from & 63] : BLACK_PAWN_CAPTURES[from & 63];
  }

  /** Returns what a rook attacks on an empty board. */
  public static long rookLines(int from) {
    return ROOK_LINES[from & 63];
  }

  public static long bishopLines(int from) {
    return BISHOP_LINES[from & 63];
  }

  public static long between(int from, int to) {
    return BETWEEN[pair(from, to)];
  }

  /** Returns the ray that leaves one square through another and runs on to the edge. */
  public static long ray(int from, int through) {
    return RAYS[pair(from, through)];
  }
}
