package dev.rookery.rules.internal.legality;

import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Board;
import dev.rookery.core.PieceType;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.mechanics.MoveCodes;
import dev.rookery.rules.internal.mechanics.Side;
import org.jspecify.annotations.Nullable;

/**
 * Notes moves as the generator finds them: whole sets of targets at a time, which costs it next to
 * nothing. They become single moves only at the end.
 */
final class MoveSets {
  /** Any piece but an orthodox pawn has its targets here, by its square. */
  private final long[] targets = new long[64];

  private long origins;
  private long steps;
  private long doubleSteps;
  private long westCaptures;
  private long eastCaptures;
  private @Nullable MoveBuffer singles;

  void addFrom(int from, long squares) {
    targets[from & 63] |= squares;
    origins |= squares == 0 ? 0 : bit(from);
  }

  /** Adds the moves of all the orthodox pawns that are not pinned, by where they arrive. */
  void setPawns(long step, long doubleStep, long west, long east) {
    steps = step;
    doubleSteps = doubleStep;
    westCaptures = west;
    eastCaptures = east;
  }

  void add(int move) {
    if (singles == null) {
      singles = new MoveBuffer(4);
    }
    singles.add(move);
  }

  /** Leaves out most of the moves that give no check. */
  void keepOnly(CheckCandidates checks, Side us) {
    for (long each = origins; each != 0; each = withoutFirst(each)) {
      targets[first(each)] &= checks.targets(first(each));
    }
    int forward = Bits.forward(us.color);
    steps &= checks.pawnTargets(forward);
    doubleSteps &= checks.pawnTargets(2 * forward);
    westCaptures &= checks.pawnTargets(forward - 1);
    eastCaptures &= checks.pawnTargets(forward + 1);
  }

  /** Returns the moves one by one, given that there are at most so many. */
  MoveBuffer expand(Board board, Side us, int most) {
    MoveBuffer out = new MoveBuffer(most);
    int[] moves = out.moves;
    int forward = Bits.forward(us.color);
    int size = expandSteps(forward, steps, us, moves, 0);
    size = expandSteps(2 * forward, doubleSteps, us, moves, size);
    size = expandSteps(forward - 1, westCaptures, us, moves, size);
    size = expandSteps(forward + 1, eastCaptures, us, moves, size);
    long pawns = us.pawns(board);
    for (long pieces = origins; pieces != 0; pieces = withoutFirst(pieces)) {
      int from = first(pieces);
      long promoting = has(pawns, from) ? targets[from] & us.promotionSquares : 0;
      for (long each = targets[from] & ~promoting; each != 0; each = withoutFirst(each)) {
        moves[size++] = MoveCodes.plain(from, first(each));
      }
      for (; promoting != 0; promoting = withoutFirst(promoting)) {
        size = expandPromotions(MoveCodes.plain(from, first(promoting)), us, moves, size);
      }
    }
    if (singles != null) {
      System.arraycopy(singles.moves, 0, moves, size, singles.size);
      size += singles.size;
    }
    out.size = size;
    return out;
  }

  private static int expandSteps(int step, long arrivals, Side us, int[] moves, int size) {
    for (long each = arrivals & ~us.promotionSquares; each != 0; each = withoutFirst(each)) {
      moves[size++] = MoveCodes.plain(first(each) - step, first(each));
    }
    for (long each = arrivals & us.promotionSquares; each != 0; each = withoutFirst(each)) {
      size = expandPromotions(MoveCodes.plain(first(each) - step, first(each)), us, moves, size);
    }
    return size;
  }

  private static int expandPromotions(int move, Side us, int[] moves, int size) {
    for (PieceType type : us.promotions) {
      moves[size++] = MoveCodes.promoting(move, type);
    }
    return size;
  }
}
