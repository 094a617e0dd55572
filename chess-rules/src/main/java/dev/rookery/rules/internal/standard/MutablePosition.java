package dev.rookery.rules.internal.standard;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;

/** A position of standard pieces that can be overwritten. A piece's type is a small number. */
final class MutablePosition {
  static final ImmutableList<PieceType> TYPES =
      ImmutableList.of(
          PieceType.PAWN,
          PieceType.KNIGHT,
          PieceType.BISHOP,
          PieceType.ROOK,
          PieceType.QUEEN,
          PieceType.KING);
  static final int PAWN = 0;
  static final int KNIGHT = 1;
  static final int BISHOP = 2;
  static final int ROOK = 3;
  static final int QUEEN = 4;
  static final int KING = 5;

  final long[] byType = new long[KING + 1];
  long own;
  long occupied;
  long castlingRooks;

  /** The square that a pawn has just passed, whether or not another may capture on it. */
  long passed;

  int halfmoveClock;
  int fullmoveNumber;
  boolean isWhiteToMove;

  /** The immutable position that was built last, and whether no move has been played since. */
  private Position built;

  private boolean isBuilt;

  MutablePosition(Position start) {
    for (int type = PAWN; type <= KING; type++) {
      byType[type] = start.board().bits(TYPES.get(type));
    }
    own = start.board().bits(start.turn());
    occupied = start.board().bits();
    castlingRooks = start.castlingRooks().bits();
    Square square = StandardChess.enPassantSquare(start);
    passed = square == null ? 0 : bit(square);
    halfmoveClock = start.halfmoveClock();
    fullmoveNumber = start.fullmoveNumber();
    isWhiteToMove = start.turn() == WHITE;
    built = start;
    isBuilt = true;
  }

  Color turn() {
    return isWhiteToMove ? WHITE : BLACK;
  }

  PieceSets sets() {
    long queens = byType[QUEEN];
    return new PieceSets(
        occupied,
        byType[PAWN],
        byType[KNIGHT],
        byType[BISHOP] | queens,
        byType[ROOK] | queens,
        byType[KING]);
  }

  LegalMoves legal() {
    return new LegalMoves(sets(), own, StandardChess.pieces(turn()));
  }

  /** Empties the given squares, and gives the turn to the other side. */
  void advance(long emptied, long endedRights) {
    long pawnsAndVictims = byType[PAWN] | (occupied ^ own);
    halfmoveClock = (emptied & pawnsAndVictims) != 0 ? 0 : tick(halfmoveClock);
    fullmoveNumber = isWhiteToMove ? fullmoveNumber : tick(fullmoveNumber);
    for (int type = PAWN; type <= KING; type++) {
      byType[type] &= ~emptied;
    }
    occupied &= ~emptied;
    own = occupied & ~own;
    castlingRooks &= ~endedRights;
    passed = 0;
    isWhiteToMove = !isWhiteToMove;
    isBuilt = false;
  }

  private static int tick(int clock) {
    return clock == Integer.MAX_VALUE ? clock : clock + 1;
  }

  /** Puts down a piece of the side that has just moved. */
  void put(int type, int square) {
    byType[type] |= bit(square);
    occupied |= bit(square);
  }

  /** Returns the immutable position, by changing the squares in which the last one differs. */
  Position build() {
    if (!isBuilt) {
      Position next =
          built
              .next()
              .board(board(built.board()))
              .turn(turn())
              .castlingRooks(SquareSet.ofBits(castlingRooks))
              .halfmoveClock(halfmoveClock)
              .fullmoveNumber(fullmoveNumber)
              .build();
      built =
          passed == 0 ? next : StandardChess.afterDoubleStep(next, Square.ofIndex(first(passed)));
      isBuilt = true;
    }
    return built;
  }

  private Board board(Board recent) {
    long changed = recent.bits(turn()) ^ own;
    for (int type = PAWN; type <= KING; type++) {
      changed |= recent.bits(TYPES.get(type)) ^ byType[type];
    }
    Board board = recent.without(SquareSet.ofBits(changed));
    for (int type = PAWN; type <= KING; type++) {
      for (long each = changed & byType[type]; each != 0; each = withoutFirst(each)) {
        Color side = has(own, first(each)) ? turn() : turn().opposite();
        board = board.with(Square.ofIndex(first(each)), Piece.of(side, TYPES.get(type)));
      }
    }
    return board;
  }
}
