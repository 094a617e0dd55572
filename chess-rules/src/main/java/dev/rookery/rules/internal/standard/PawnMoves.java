package dev.rookery.rules.internal.standard;

import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Color;
import dev.rookery.core.PieceType;
import dev.rookery.rules.internal.geometry.Bits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps and captures of one side's standard pawns, found for all pawns at once. */
public final class PawnMoves {
  private final int forward;

  /** The squares that have a square ahead of them, so that a rotation never wraps. */
  private final long mayAdvance;

  private final long passedByDoubleStep;
  private final long promotionSquares;
  private final PieceType[] promotions;

  public PawnMoves(
      Color side, long doubleStepSquares, long promotionSquares, List<PieceType> promotions) {
    this.forward = Bits.forward(side);
    this.mayAdvance = Bits.ahead(Bits.ALL, side.opposite());
    this.passedByDoubleStep = Bits.ahead(doubleStepSquares, side) & mayAdvance;
    this.promotionSquares = promotionSquares;
    this.promotions = promotions.toArray(new PieceType[0]);
  }

  /** Counts the moves onto the allowed squares, and adds them to a buffer unless that is null. */
  public int generate(
      long pawns, long occupied, long allowed, Threats threats, @Nullable MoveBuffer out) {
    long pins = threats.pins();
    long free = ahead(pawns & mayAdvance & ~pins);
    long steps = free;
    long west = Bits.west(free);
    long east = Bits.east(free);
    if ((pawns & pins) != 0) {
      long diagonal = ahead(pawns & mayAdvance & threats.diagonalPins());
      steps |= ahead(pawns & mayAdvance & threats.orthogonalPins()) & threats.orthogonalPins();
      west |= Bits.west(diagonal) & threats.diagonalPins();
      east |= Bits.east(diagonal) & threats.diagonalPins();
    }
    steps &= ~occupied;
    long doubleSteps = ahead(steps & passedByDoubleStep) & ~occupied & allowed;
    steps &= allowed;
    west &= occupied & allowed;
    east &= occupied & allowed;
    if (out == null && ((steps | doubleSteps | west | east) & promotionSquares) == 0) {
      // Only the two captures can arrive on the same square.
      return Long.bitCount(steps | doubleSteps | west) + Long.bitCount(east);
    }
    return add(forward, steps, out)
        + add(2 * forward, doubleSteps, out)
        + add(forward - 1, west, out)
        + add(forward + 1, east, out);
  }

  private long ahead(long squares) {
    return Long.rotateLeft(squares, forward);
  }

  private int add(int step, long arrivals, @Nullable MoveBuffer out) {
    long promoting = arrivals & promotionSquares;
    if (out != null) {
      out.addPawnMoves(step, arrivals ^ promoting);
      for (long each = promoting; each != 0; each = withoutFirst(each)) {
        addPromotions(first(each) - step, first(each), out);
      }
    }
    return Long.bitCount(arrivals ^ promoting) + promotions.length * Long.bitCount(promoting);
  }

  /** Does the same for one pawn of any kind, whose targets are known. */
  public int generate(int from, long targets, @Nullable MoveBuffer out) {
    long promoting = targets & promotionSquares;
    for (long each = promoting; out != null && each != 0; each = withoutFirst(each)) {
      addPromotions(from, first(each), out);
    }
    return MoveBuffer.addMoves(from, targets ^ promoting, out)
        + promotions.length * Long.bitCount(promoting);
  }

  private void addPromotions(int from, int to, MoveBuffer out) {
    for (PieceType type : promotions) {
      out.add(MoveCodes.promoting(MoveCodes.plain(from, to), type));
    }
  }
}
