package dev.rookery.rules.internal.standard;

import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Color;
import dev.rookery.core.PieceType;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.MagicBitboards;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import java.util.List;

/**
 * The moves of one side's standard pieces. Counting has loops of its own, because sharing them with
 * listing makes perft a sixth slower.
 */
public final class PieceMoves {
  final Color side;
  final long area;
  private final long passedByDoubleStep;
  private final long promotionSquares;
  private final PieceType[] promotions;

  public PieceMoves(
      Color side, long area, long doubleSteps, long promotionSquares, List<PieceType> types) {
    this.side = side;
    this.area = area;
    this.passedByDoubleStep = Bits.ahead(doubleSteps, side);
    this.promotionSquares = promotionSquares;
    this.promotions = types.toArray(new PieceType[0]);
  }

  /** Counts the moves of the given pieces, except kings, to the allowed squares. */
  public int count(
      long pawns, long knights, long bishops, long rooks, long occupied, long allowed) {
    long ahead = Bits.ahead(pawns, side);
    long pushesAndWest = pushes(ahead, occupied) | (Bits.west(ahead) & occupied);
    int count = countPawnMoves(pushesAndWest & allowed, Bits.east(ahead) & occupied & allowed);
    for (long each = knights; each != 0; each = withoutFirst(each)) {
      count += Long.bitCount(StandardAttacks.knight(first(each)) & allowed);
    }
    // A rider needs a look-up only if a square next to it is empty or allowed.
    long open = allowed | ~occupied;
    long beside = Bits.west(open) | Bits.east(open);
    for (long each = bishops & (beside << 8 | beside >>> 8); each != 0; each = withoutFirst(each)) {
      count += Long.bitCount(MagicBitboards.bishop(first(each), occupied) & allowed);
    }
    for (long each = rooks & (beside | open << 8 | open >>> 8);
        each != 0;
        each = withoutFirst(each)) {
      count += Long.bitCount(MagicBitboards.rook(first(each), occupied) & allowed);
    }
    return count;
  }

  /**
   * Counts what {@link LegalMoves#listOrdinary} lists. Most of perft's time is spent here, so it
   * takes the {@link PieceSets} as plain values, which the JIT never has to allocate.
   */
  public int countLegal(
      long own, long all, long pawns, long knights, long bishops, long rooks, long kings) {
    PieceSets sets = new PieceSets(all, pawns, knights, bishops, rooks, kings);
    int king = first(own & kings);
    long allowed = area & ~(own | kings);
    long steps = StandardAttacks.king(king) & allowed;
    int count =
        steps == 0
            ? 0
            : Long.bitCount(steps & ~sets.attackedAround(king, all ^ own, side.opposite()));
    long leapers = sets.leapersOnto(king, side) & ~own;
    long riders = sets.ridersAimedAt(king) & ~own;
    long free = own;
    if ((leapers | riders) != 0) {
      Threats threats = Threats.of(king, own, all, leapers, riders);
      allowed &= threats.checkMask();
      free ^= threats.pinned();
      for (long each = threats.pinned(); each != 0; each = withoutFirst(each)) {
        long piece = Long.lowestOneBit(each);
        long ray = StandardAttacks.ray(king, first(each));
        count += count(piece & pawns, 0, piece & bishops, piece & rooks, all, allowed & ray);
      }
    }
    return count + count(free & pawns, free & knights, free & bishops, free & rooks, all, allowed);
  }

  /** Lists the moves of the given pieces, except kings, to the allowed squares. */
  public void list(PieceSets sets, long pieces, long allowed, MoveBuffer out) {
    long occupied = sets.occupied();
    long ahead = Bits.ahead(pieces & sets.pawns(), side);
    long pushes = pushes(ahead, occupied) & allowed;
    int forward = Bits.forward(side);
    addPawnMoves(forward, pushes & ahead, out);
    addPawnMoves(2 * forward, pushes & ~ahead, out);
    addPawnMoves(forward - 1, Bits.west(ahead) & occupied & allowed, out);
    addPawnMoves(forward + 1, Bits.east(ahead) & occupied & allowed, out);
    for (long each = pieces & sets.knights(); each != 0; each = withoutFirst(each)) {
      out.addMoves(first(each), StandardAttacks.knight(first(each)) & allowed);
    }
    for (long each = pieces & sets.bishops(); each != 0; each = withoutFirst(each)) {
      out.addMoves(first(each), MagicBitboards.bishop(first(each), occupied) & allowed);
    }
    for (long each = pieces & sets.rooks(); each != 0; each = withoutFirst(each)) {
      out.addMoves(first(each), MagicBitboards.rook(first(each), occupied) & allowed);
    }
  }

  /** Returns where pawns can step or double-step to, given the squares just ahead of them. */
  private long pushes(long ahead, long occupied) {
    long steps = ahead & ~occupied;
    return steps | (Bits.ahead(steps & passedByDoubleStep, side) & ~occupied);
  }

  /** Two sets hold all the pawns' targets, since only two captures can share a square. */
  private int countPawnMoves(long some, long others) {
    int count = Long.bitCount(some) + Long.bitCount(others);
    if (((some | others) & promotionSquares) == 0) {
      return count;
    }
    int promoting =
        Long.bitCount(some & promotionSquares) + Long.bitCount(others & promotionSquares);
    return count + (promotions.length - 1) * promoting;
  }

  private void addPawnMoves(int step, long arrivals, MoveBuffer out) {
    out.addPawnMoves(step, arrivals & ~promotionSquares);
    for (long each = arrivals & promotionSquares; each != 0; each = withoutFirst(each)) {
      addPromotions(first(each) - step, first(each), out);
    }
  }

  private void addPromotions(int from, int to, MoveBuffer out) {
    for (PieceType type : promotions) {
      out.add(MoveCodes.promoting(MoveCodes.plain(from, to), type));
    }
  }

  /** Returns where the pawn, knight, rider or king on a square can go if check is ignored. */
  long targets(PieceSets sets, int from) {
    long occupied = sets.occupied();
    return has(sets.pawns(), from)
        ? pushes(Bits.ahead(bit(from), side), occupied)
            | (StandardAttacks.pawn(from, side) & occupied)
        : sets.attacks(from);
  }

  /** Tests a move that is neither castling nor en passant, ignoring any promotion. */
  boolean isLegalStepOrCapture(PieceSets sets, long own, int from, int to) {
    return has(own, from)
        && has(targets(sets, from) & ~(own | sets.kings()), to)
        && sets.keepsKingSafe(own, side, from, to, bit(to));
  }
}
