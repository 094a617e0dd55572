package dev.rookery.rules.internal.geometry;

import static dev.rookery.core.Color.WHITE;
import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Board;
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
    for (Square from : Square.values()) {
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
    return RayCast.ride(from, direction, steps, SquareSet.of()).bits();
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

  public static long rook(int from, long occupied) {
    return MagicBitboards.rook(from, occupied);
  }

  public static long bishop(int from, long occupied) {
    return MagicBitboards.bishop(from, occupied);
  }

  /** Returns the squares that a bishop attacks on an empty board. */
  public static long bishopLines(int from) {
    return BISHOP_LINES[from & 63];
  }

  public static long orthogonalRiders(Board board) {
    return board.rookBits() | board.queenBits();
  }

  public static long diagonalRiders(Board board) {
    return board.bishopBits() | board.queenBits();
  }

  /** Returns what the knight, bishop, rook, queen or king on a square attacks. */
  public static long officer(Board board, int from) {
    if (has(board.knightBits(), from)) {
      return knight(from);
    } else if (has(board.kingBits(), from)) {
      return king(from);
    }
    return (has(orthogonalRiders(board), from) ? rook(from, board.bits()) : 0)
        | (has(diagonalRiders(board), from) ? bishop(from, board.bits()) : 0);
  }

  /** Returns both sides' riders that would attack a square if nothing stood between. */
  public static long ridersAimedAt(Board board, int square) {
    return (ROOK_LINES[square & 63] & orthogonalRiders(board))
        | (BISHOP_LINES[square & 63] & diagonalRiders(board));
  }

  /** Returns both sides' knights and kings that attack a square. */
  public static long leapersOnto(Board board, int square) {
    return (knight(square) & board.knightBits()) | (king(square) & board.kingBits());
  }

  /**
   * Returns the same, and the pawns that would attack the square if they were the defender's
   * enemies.
   */
  public static long leapersOnto(Board board, int square, Color defender) {
    return leapersOnto(board, square) | (pawn(square, defender) & board.pawnBits());
  }

  /**
   * Returns those of some squares that some standard pieces attack. The defending king is lifted
   * off the board first, since it cannot hide behind itself.
   */
  public static long attacked(long squares, Board board, long enemies, Color enemy, int king) {
    long occupied = board.bits() & ~bit(king);
    long pawnsAhead = Bits.ahead(enemies & board.pawnBits(), enemy);
    long attacked = squares & (Bits.west(pawnsAhead) | Bits.east(pawnsAhead));
    for (long each = squares & ~attacked; each != 0; each = withoutFirst(each)) {
      attacked |= isReached(board, enemies, first(each), occupied) ? Long.lowestOneBit(each) : 0;
    }
    return attacked;
  }

  /**
   * Returns those of some enemies that attack a defender's square. A standard piece does so just
   * when the same piece there would attack it back.
   */
  public static long attackers(
      Board board, long enemies, int square, Color defender, long occupied) {
    long attackers = leapersOnto(board, square, defender);
    if ((enemies & ridersAimedAt(board, square)) != 0) {
      attackers |=
          (rook(square, occupied) & orthogonalRiders(board))
              | (bishop(square, occupied) & diagonalRiders(board));
    }
    return attackers & enemies;
  }

  /** Returns whether one of some knights, kings and riders attacks a square. */
  public static boolean isReached(Board board, long pieces, int square, long occupied) {
    for (long aimed = pieces & (ridersAimedAt(board, square) | leapersOnto(board, square));
        aimed != 0;
        aimed = withoutFirst(aimed)) {
      if ((between(square, first(aimed)) & occupied) == 0) {
        return true;
      }
    }
    return false;
  }

  public static long between(int from, int to) {
    return BETWEEN[pair(from, to)];
  }

  /** Returns the ray that leaves one square through another and runs on to the edge. */
  public static long ray(int from, int through) {
    return RAYS[pair(from, through)];
  }
}
