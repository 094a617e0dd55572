package dev.rookery.rules;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;

/** What the six standard pieces attack, in constant tables filled from their patterns. */
final class Orthodox {
  private static final long[] KNIGHT_LEAPS = onEmptyBoard(MovePattern.KNIGHT, WHITE);
  private static final long[] KING_STEPS = onEmptyBoard(MovePattern.KING, WHITE);
  private static final long[] WHITE_PAWN_CAPTURES = onEmptyBoard(MovePattern.PAWN, WHITE);
  private static final long[] BLACK_PAWN_CAPTURES = onEmptyBoard(MovePattern.PAWN, BLACK);
  private static final long[] ROOK_LINES = onEmptyBoard(MovePattern.ROOK, WHITE);
  private static final long[] BISHOP_LINES = onEmptyBoard(MovePattern.BISHOP, WHITE);

  private static final long[] BETWEEN = new long[64 * 64];
  private static final long[] RAYS = new long[64 * 64];

  static {
    for (Square from : Square.values()) {
      for (Ray ray : MovePattern.QUEEN.rays()) {
        SquareSet squares =
            ray.use() == Ray.Use.MOVE ? ray.cast(from, WHITE, SquareSet.of()) : SquareSet.of();
        for (Square to : squares) {
          BETWEEN[pair(from.index(), to.index())] = SquareSet.between(from, to).bits();
          RAYS[pair(from.index(), to.index())] = squares.bits();
        }
      }
    }
  }

  private Orthodox() {}

  private static long[] onEmptyBoard(MovePattern pattern, Color side) {
    long[] table = new long[64];
    for (Square from : Square.values()) {
      table[from.index()] = pattern.cast(Ray.Use.CAPTURE, from, side, SquareSet.of()).bits();
    }
    return table;
  }

  // Squares are masked so that the JIT can drop its bounds checks.
  private static int pair(int from, int to) {
    return (from & 63) * 64 + (to & 63);
  }

  static long knight(int from) {
    return KNIGHT_LEAPS[from & 63];
  }

  static long king(int from) {
    return KING_STEPS[from & 63];
  }

  static long pawn(int from, Color side) {
    return side == WHITE ? WHITE_PAWN_CAPTURES[from & 63] : BLACK_PAWN_CAPTURES[from & 63];
  }

  static long rook(int from, long occupied) {
    return LineTable.orthogonal(LineTable.RIDES, from, occupied);
  }

  static long bishop(int from, long occupied) {
    return LineTable.diagonal(LineTable.RIDES, from, occupied);
  }

  /** Returns both sides' riders that would attack a square if nothing stood between. */
  static long ridersAimedAt(Board board, int square) {
    return (ROOK_LINES[square & 63] & Army.orthogonalRiders(board))
        | (BISHOP_LINES[square & 63] & Army.diagonalRiders(board));
  }

  /** Returns both sides' knights and kings that attack a square. */
  static long leapersOnto(Board board, int square) {
    return (knight(square) & board.knightBits()) | (king(square) & board.kingBits());
  }

  /**
   * Returns those of some enemies that attack a defender's square. A standard piece does so just
   * when the same piece there would attack it back.
   */
  static long attackers(Board board, long enemies, int square, Color defender, long occupied) {
    long attackers =
        enemies & ((pawn(square, defender) & board.pawnBits()) | leapersOnto(board, square));
    for (long aimed = enemies & ridersAimedAt(board, square);
        aimed != 0;
        aimed = Bits.withoutFirst(aimed)) {
      attackers |=
          (between(square, Bits.first(aimed)) & occupied) == 0 ? Long.lowestOneBit(aimed) : 0;
    }
    return attackers;
  }

  /** Returns whether one of some knights and riders attacks a square. */
  static boolean isReached(Board board, long pieces, int square, long occupied) {
    for (long aimed =
            pieces & (ridersAimedAt(board, square) | (knight(square) & board.knightBits()));
        aimed != 0;
        aimed = Bits.withoutFirst(aimed)) {
      if ((between(square, Bits.first(aimed)) & occupied) == 0) {
        return true;
      }
    }
    return false;
  }

  /** Returns where a pawn may step or capture, en passant apart. */
  static long pawnTargets(Board board, int from, Color side) {
    long empty = ~board.bits();
    long step = Bits.ahead(Bits.bit(from), side) & empty;
    long doubleStep = Bits.ahead(step & Bits.rank(3, side), side) & empty;
    return step | doubleStep | (pawn(from, side) & ~empty & ~board.bits(side));
  }

  static long between(int from, int to) {
    return BETWEEN[pair(from, to)];
  }

  /** Returns the ray that leaves one square through another and runs on to the edge. */
  static long ray(int from, int through) {
    return RAYS[pair(from, through)];
  }
}
