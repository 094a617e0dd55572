package dev.rookery.rules.internal.standard;

import static dev.rookery.core.Color.WHITE;
import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Color;
import dev.rookery.core.Square;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import org.jspecify.annotations.Nullable;

/**
 * Finds the legal moves of one side, where each side has one king and castling and en passant are
 * standard. Castling is the king's move onto its rook.
 *
 * @param own the squares of the pieces of the side to move
 */
public record LegalMoves(PieceSets sets, long own, PieceMoves pieces) {
  private int king() {
    return first(sets.kings() & own);
  }

  private long enemies() {
    return sets.occupied() ^ own;
  }

  /** Adds the legal moves to the wanted squares to a buffer, except castling and en passant. */
  public void listOrdinary(long wanted, MoveBuffer out) {
    int king = king();
    long leapers = sets.leapersOnto(king, pieces.side) & ~own;
    Threats threats =
        Threats.of(king, own, sets.occupied(), leapers, sets.ridersAimedAt(king) & ~own);
    long allowed = wanted & pieces.area & ~(own | sets.kings()) & threats.checkMask();
    pieces.list(sets, own & ~threats.pinned(), allowed, out);
    out.addMoves(king, kingSteps() & wanted);
    for (long each = threats.pinned(); each != 0; each = withoutFirst(each)) {
      pieces.list(
          sets, Long.lowestOneBit(each), allowed & StandardAttacks.ray(king, first(each)), out);
    }
  }

  long kingSteps() {
    long steps = StandardAttacks.king(king()) & pieces.area & ~(own | sets.kings());
    return steps == 0 ? 0 : steps & ~sets.attackedAround(king(), enemies(), pieces.side.opposite());
  }

  long checkers() {
    return sets.attackers(enemies(), king(), pieces.side, sets.occupied());
  }

  /** Counts the castling moves with the given rooks, and adds them to the buffer, if any. */
  public int castlings(long rooks, @Nullable MoveBuffer out) {
    int count = 0;
    for (long each = rooks; each != 0; each = withoutFirst(each)) {
      count +=
          mayCastle(first(each))
              ? MoveBuffer.addMove(MoveCodes.plain(king(), first(each)), out)
              : 0;
    }
    return count;
  }

  /** Returns the pawns that may capture on a square, if an enemy pawn can just have passed it. */
  long enPassantCapturers(Square square) {
    int passed = square.index();
    Color side = pieces.side;
    long victim = Bits.ahead(bit(passed), side.opposite());
    long origin = Bits.ahead(bit(passed), side);
    if (passed >>> 3 != (side == WHITE ? 5 : 2)
        || (victim & sets.pawns() & enemies()) == 0
        || ((origin | bit(passed)) & sets.occupied()) != 0) {
      return 0;
    }
    long capturers = 0;
    long pawns = StandardAttacks.pawn(passed, side.opposite()) & sets.pawns() & own;
    for (long each = pawns; each != 0; each = withoutFirst(each)) {
      capturers |=
          sets.keepsKingSafe(own, side, first(each), passed, victim) ? bit(first(each)) : 0;
    }
    return capturers;
  }

  /** Returns whether the king may castle with a rook that has the right to. */
  private boolean mayCastle(int rook) {
    int king = king();
    int kingTarget = kingTarget(king, rook);
    int rookTarget = rookTarget(king, rook);
    long crossed = StandardAttacks.between(king, kingTarget);
    long others = sets.occupied() ^ bit(king) ^ bit(rook);
    long path =
        crossed | bit(kingTarget) | StandardAttacks.between(rook, rookTarget) | bit(rookTarget);
    if ((path & others) != 0) {
      return false;
    }
    for (long each = crossed | bit(king); each != 0; each = withoutFirst(each)) {
      if (sets.attackers(enemies(), first(each), pieces.side, others | bit(rook)) != 0) {
        return false;
      }
    }
    // In Chess960 the rook may have been shielding the square on which the king lands.
    return sets.attackers(enemies(), kingTarget, pieces.side, others | bit(rookTarget)) == 0;
  }

  static int kingTarget(int king, int rook) {
    return (king & 56) + (rook > king ? 6 : 2);
  }

  static int rookTarget(int king, int rook) {
    return (king & 56) + (rook > king ? 5 : 3);
  }
}
