package dev.rookery.rules;

import static dev.rookery.core.PieceType.ROOK;
import static dev.rookery.core.Square.A1;
import static dev.rookery.core.Square.A8;
import static dev.rookery.core.Square.E1;
import static dev.rookery.core.Square.E8;
import static dev.rookery.core.Square.H1;
import static dev.rookery.core.Square.H8;
import static dev.rookery.rules.Bits.bit;
import static dev.rookery.rules.Bits.first;
import static dev.rookery.rules.Bits.withoutFirst;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Square;

/** Castling from any files: the king ends on g or c, and the rook beside it on f or d. */
final class Castling {
  private static final long STANDARD_KINGS = bit(E1) | bit(E8);
  private static final long STANDARD_ROOKS = bit(A1) | bit(H1) | bit(A8) | bit(H8);

  /** The files that must be empty, by the files of the king and the rook. */
  private static final int[] WAYS = ways();

  private Castling() {}

  /** Returns the rooks of one side whose rights fit where they and their king stand. */
  static long rooks(Position position, Color side, boolean chess960) {
    Board board = position.board();
    long home = board.bits(side) & Bits.rank(1, side);
    long rooks =
        position.castlingRooks().bits()
            & home
            & board.rookBits()
            & (chess960 ? Bits.ALL : STANDARD_ROOKS);
    return (home & board.kingBits() & (chess960 ? Bits.ALL : STANDARD_KINGS)) == 0 ? 0 : rooks;
  }

  /** Returns the rooks that the side to move could castle with, if no square were attacked. */
  static long unobstructedRooks(Position position, int king, boolean chess960) {
    long unobstructed = 0;
    for (long each = rooks(position, position.turn(), chess960);
        each != 0;
        each = withoutFirst(each)) {
      unobstructed |=
          blockers(position.board().bits(), king, first(each)) == 0 ? bit(first(each)) : 0;
    }
    return unobstructed;
  }

  private static int kingTarget(int king, int rook) {
    return (king & 56) + (rook > king ? 6 : 2);
  }

  private static int rookTarget(int king, int rook) {
    return (king & 56) + (rook > king ? 5 : 3);
  }

  /** Returns the squares that the king passes over, without those where it starts and ends. */
  private static long crossed(int king, int rook) {
    return Orthodox.between(king, kingTarget(king, rook));
  }

  /** Returns the squares that the king passes over, and the one where it ends. */
  static long kingsWay(int king, int rook) {
    return crossed(king, rook) | bit(kingTarget(king, rook));
  }

  /** Returns the other pieces that stand where the king or the rook must pass or land. */
  static long blockers(long occupied, int king, int rook) {
    return occupied & ((long) WAYS[(king & 7) * 8 + (rook & 7)] << (king & 56));
  }

  private static int[] ways() {
    int[] ways = new int[8 * 8];
    for (int king = 0; king < 8; king++) {
      for (int rook = 0; rook < 8; rook++) {
        long way =
            kingsWay(king, rook)
                | Orthodox.between(rook, rookTarget(king, rook))
                | bit(rookTarget(king, rook));
        ways[king * 8 + rook] = (int) (way & ~bit(king) & ~bit(rook));
      }
    }
    return ways;
  }

  /** Returns the squares crossed on which the king, moved there alone, would be in check. */
  static long attackedOnTheWay(Army army, Board board, int king, int rook, Color side) {
    long attacked = 0;
    for (long way = crossed(king, rook); way != 0; way = withoutFirst(way)) {
      Board passing = board.move(Square.ofIndex(king), Square.ofIndex(first(way)));
      attacked |= army.checkers(passing, side) == 0 ? 0 : bit(first(way));
    }
    return attacked;
  }

  static Board after(Board board, int king, int rook, Color side) {
    return board
        .without(Square.ofIndex(rook))
        .move(Square.ofIndex(king), Square.ofIndex(kingTarget(king, rook)))
        .with(Square.ofIndex(rookTarget(king, rook)), Piece.of(side, ROOK));
  }
}
