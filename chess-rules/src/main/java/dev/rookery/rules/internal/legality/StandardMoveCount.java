package dev.rookery.rules.internal.legality;

import static dev.rookery.core.Color.WHITE;
import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.StandardAttacks;

/**
 * Counts the safe moves of standard pieces in their standard roles, with constants where {@link
 * MoveGenerator} must look things up. It answers as that does, for every move but castling, en
 * passant and drops.
 */
final class StandardMoveCount {
  static final int PROMOTIONS = 4;

  private static final long WHITE_THIRD_RANK = Bits.FIRST_RANK << 16;
  private static final long BLACK_THIRD_RANK = Bits.FIRST_RANK << 40;

  private StandardMoveCount() {}

  /** Each side must have one king. */
  static int of(Board board, Color side) {
    long own = board.bits(side);
    long occupied = board.bits();
    long enemies = occupied ^ own;
    int king = first(own & board.kingBits());
    long leapers =
        enemies
            & (StandardAttacks.leapersOnto(board, king)
                | (StandardAttacks.pawn(king, side) & board.pawnBits()));
    long riders = enemies & StandardAttacks.ridersAimedAt(board, king);
    long open = ~(own | board.kingBits());
    long steps = StandardAttacks.king(king) & open;
    int count =
        steps == 0
            ? 0
            : Long.bitCount(
                steps & ~Threats.attackedByOrthodox(steps, board, enemies, side.opposite(), king));
    long free = own;
    if ((leapers | riders) != 0) {
      Threats threats = Threats.of(board, enemies, king, leapers, riders);
      for (long each = threats.pinned(); each != 0; each = withoutFirst(each)) {
        count +=
            pinned(board, side, first(each), open & threats.allowedWhenPinned(king, first(each)));
      }
      free &= ~threats.pinned();
      open &= threats.checkMask();
    }
    return count
        + pawns(free & board.pawnBits(), side, occupied, open)
        + officers(board, own, free, open);
  }

  private static int pinned(Board board, Color side, int from, long allowed) {
    return has(board.pawnBits(), from)
        ? pawns(bit(from), side, board.bits(), allowed)
        : Long.bitCount(StandardAttacks.officer(board, from) & allowed);
  }

  private static int pawns(long pawns, Color side, long occupied, long allowed) {
    long ahead = Bits.ahead(pawns, side);
    long steps = ahead & ~occupied;
    long doubleSteps =
        (side == WHITE ? (steps & WHITE_THIRD_RANK) << 8 : (steps & BLACK_THIRD_RANK) >>> 8)
            & ~occupied;
    long east = Bits.east(ahead) & occupied & allowed;
    long others = (steps | doubleSteps | (Bits.west(ahead) & occupied)) & allowed;
    int count = Long.bitCount(others) + Long.bitCount(east);
    return ((others | east) & Bits.BACK_RANKS) == 0
        ? count
        : count
            + (PROMOTIONS - 1)
                * (Long.bitCount(others & Bits.BACK_RANKS) + Long.bitCount(east & Bits.BACK_RANKS));
  }

  private static int officers(Board board, long own, long pieces, long allowed) {
    int count = 0;
    long occupied = board.bits();
    long beside = Bits.west(~own) | Bits.east(~own);
    for (long each = pieces & board.knightBits(); each != 0; each = withoutFirst(each)) {
      count += Long.bitCount(StandardAttacks.knight(first(each)) & allowed);
    }
    for (long each = pieces & StandardAttacks.diagonalRiders(board) & (beside << 8 | beside >>> 8);
        each != 0;
        each = withoutFirst(each)) {
      count += Long.bitCount(StandardAttacks.bishop(first(each), occupied) & allowed);
    }
    for (long each =
            pieces & StandardAttacks.orthogonalRiders(board) & (beside | ~own << 8 | ~own >>> 8);
        each != 0;
        each = withoutFirst(each)) {
      count += Long.bitCount(StandardAttacks.rook(first(each), occupied) & allowed);
    }
    return count;
  }
}
