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
import org.jspecify.annotations.Nullable;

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
  long enPassant;
  int halfmoveClock;
  int fullmoveNumber;
  boolean isWhiteToMove;

  /** The equivalent immutable position, or null if it has not been built. */
  private @Nullable Position built;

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

  void set(Position position) {
    for (int type = PAWN; type <= KING; type++) {
      byType[type] = position.board().bits(TYPES.get(type));
    }
    own = position.board().bits(position.turn());
    occupied = position.board().bits();
    castlingRooks = position.castlingRooks().bits();
    enPassant = position.enPassant().isPresent() ? bit(position.enPassant().get()) : 0;
    halfmoveClock = position.halfmoveClock();
    fullmoveNumber = position.fullmoveNumber();
    isWhiteToMove = position.turn() == WHITE;
    built = position;
  }

  /** Copies another position, empties the given squares and switches the side to move. */
  void setAfter(MutablePosition before, long emptied, long endedRights) {
    for (int type = PAWN; type <= KING; type++) {
      byType[type] = before.byType[type] & ~emptied;
    }
    occupied = before.occupied & ~emptied;
    own = occupied & ~before.own;
    long pawnsAndVictims = before.byType[PAWN] | (before.occupied ^ before.own);
    halfmoveClock = (emptied & pawnsAndVictims) != 0 ? 0 : tick(before.halfmoveClock);
    fullmoveNumber = before.isWhiteToMove ? before.fullmoveNumber : tick(before.fullmoveNumber);
    castlingRooks = before.castlingRooks & ~endedRights;
    enPassant = 0;
    isWhiteToMove = !before.isWhiteToMove;
    built = null;
  }

  private static int tick(int clock) {
    return clock == Integer.MAX_VALUE ? clock : clock + 1;
  }

  /** Puts down a piece of the side that has just moved. */
  void put(int type, int square) {
    byType[type] |= bit(square);
    occupied |= bit(square);
  }

  /** Returns the immutable position, by changing the squares in which a recent one differs. */
  Position build(Position recent) {
    if (built == null) {
      built =
          recent
              .next()
              .board(board(recent.board()))
              .turn(turn())
              .castlingRooks(SquareSet.ofBits(castlingRooks))
              .halfmoveClock(halfmoveClock)
              .fullmoveNumber(fullmoveNumber)
              .build();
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
