package dev.rookery.rules.internal.legality;

import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Board;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import dev.rookery.rules.internal.mechanics.Fairy;
import dev.rookery.rules.internal.mechanics.Side;
import org.jspecify.annotations.Nullable;

/**
 * The moves of some pieces onto some squares, by table, with no thought of check. Each method
 * returns how many it found, and also adds them to {@code out} unless that is null.
 */
final class PieceMoves {
  private PieceMoves() {}

  /** The squares allowed must be on the board, and hold none of the side's own pieces. */
  static int of(Board board, Side us, long pieces, long allowed, @Nullable MoveSets out) {
    long fairies = pieces & us.fairySquares(board);
    long orthodox = pieces & ~fairies;
    int count =
        pawns(board, us, orthodox & board.pawnBits(), allowed, out)
            + officers(board, us, orthodox, allowed, out);
    return fairies == 0 ? count : count + fairies(board, us, fairies, allowed, out);
  }

  /** The same for one piece. */
  static int ofOne(Board board, Side us, int from, long allowed, @Nullable MoveSets out) {
    long targets = us.targets(board, from) & allowed;
    return has(us.pawns(board), from)
        ? addPromoting(us, from, targets, out)
        : add(from, targets, out);
  }

  private static int officers(
      Board board, Side us, long pieces, long allowed, @Nullable MoveSets out) {
    int count = 0;
    long occupied = board.bits();
    // A rider hemmed in by its own side needs no look-up.
    long open = ~us.pieces(board);
    long beside = Bits.west(open) | Bits.east(open);
    long diagonalRiders =
        pieces & StandardAttacks.diagonalRiders(board) & (beside << 8 | beside >>> 8);
    long orthogonalRiders =
        pieces & StandardAttacks.orthogonalRiders(board) & (beside | open << 8 | open >>> 8);
    for (long each = pieces & board.knightBits(); each != 0; each = withoutFirst(each)) {
      count += add(first(each), StandardAttacks.knight(first(each)) & allowed, out);
    }
    for (long each = diagonalRiders; each != 0; each = withoutFirst(each)) {
      count += add(first(each), StandardAttacks.bishop(first(each), occupied) & allowed, out);
    }
    for (long each = orthogonalRiders; each != 0; each = withoutFirst(each)) {
      count += add(first(each), StandardAttacks.rook(first(each), occupied) & allowed, out);
    }
    for (long each = pieces & board.kingBits(); each != 0; each = withoutFirst(each)) {
      count += add(first(each), StandardAttacks.king(first(each)) & allowed, out);
    }
    return count;
  }

  private static int pawns(Board board, Side us, long pawns, long allowed, @Nullable MoveSets out) {
    long empty = ~board.bits();
    long ahead = Bits.ahead(pawns, us.color);
    long steps = ahead & empty & allowed;
    long doubleSteps =
        Bits.ahead(Bits.ahead(pawns & us.doubleStepSquares, us.color) & empty, us.color)
            & empty
            & allowed;
    long west = Bits.west(ahead) & ~empty & allowed;
    long east = Bits.east(ahead) & ~empty & allowed;
    if (out != null) {
      out.setPawns(steps, doubleSteps, west, east);
    }
    // One square is never reached both by a step and by a double step, or by a step and a capture.
    long pushes = steps | doubleSteps;
    int count = Long.bitCount(pushes | west) + Long.bitCount(east);
    if (((pushes | west | east) & us.promotionSquares) != 0) {
      count += extraPromotions(us, pushes | west) + extraPromotions(us, east);
    }
    return count;
  }

  private static int extraPromotions(Side us, long pawnTargets) {
    return (us.promotions.length - 1) * Long.bitCount(pawnTargets & us.promotionSquares);
  }

  private static int fairies(
      Board board, Side us, long pieces, long allowed, @Nullable MoveSets out) {
    int count = 0;
    for (Fairy fairy : us.fairies) {
      for (long each = fairy.among(pieces, board); each != 0; each = withoutFirst(each)) {
        long targets = fairy.targets(board, first(each)) & allowed;
        count +=
            fairy.isPawn
                ? addPromoting(us, first(each), targets, out)
                : add(first(each), targets, out);
      }
    }
    return count;
  }

  private static int addPromoting(Side us, int from, long targets, @Nullable MoveSets out) {
    return add(from, targets, out) + extraPromotions(us, targets);
  }

  static int add(int from, long targets, @Nullable MoveSets out) {
    if (out != null) {
      out.addFrom(from, targets);
    }
    return Long.bitCount(targets);
  }
}
