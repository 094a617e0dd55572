package dev.rookery.rules.internal.standard;

import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.MagicBitboards;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import java.util.function.IntToLongFunction;

/** Both sides' pieces, grouped by how they move. A queen is both a bishop and a rook. */
public record PieceSets(
    long occupied, long pawns, long knights, long bishops, long rooks, long kings) {
  // Indexed by king square: where a piece must stand to attack any square next to it.
  private static final long[] KNIGHTS_NEAR = near(StandardAttacks::knight);
  private static final long[] KINGS_NEAR = near(StandardAttacks::king);
  private static final long[] BISHOPS_NEAR = near(StandardAttacks::bishopLines);
  private static final long[] ROOKS_NEAR = near(StandardAttacks::rookLines);

  private static long[] near(IntToLongFunction attacks) {
    long[] near = new long[64];
    for (int king = 0; king < 64; king++) {
      for (long each = StandardAttacks.king(king); each != 0; each = withoutFirst(each)) {
        near[king] |= attacks.applyAsLong(first(each));
      }
    }
    return near;
  }

  /** Groups the standard pieces. Any other piece only occupies its square. */
  public static PieceSets of(Board board) {
    return new PieceSets(
        board.bits(),
        board.pawnBits(),
        board.knightBits(),
        board.bishopBits() | board.queenBits(),
        board.rookBits() | board.queenBits(),
        board.kingBits());
  }

  /** Returns what the piece on a square attacks, unless it is a pawn. */
  long attacks(int from) {
    return (has(knights, from) ? StandardAttacks.knight(from) : 0)
        | (has(kings, from) ? StandardAttacks.king(from) : 0)
        | (has(bishops, from) ? MagicBitboards.bishop(from, occupied) : 0)
        | (has(rooks, from) ? MagicBitboards.rook(from, occupied) : 0);
  }

  /** Returns the riders that would attack a square if nothing stood between. */
  public long ridersAimedAt(int square) {
    return (StandardAttacks.rookLines(square) & rooks)
        | (StandardAttacks.bishopLines(square) & bishops);
  }

  /** Returns the knights, kings and pawns that would attack a defender's square as enemies. */
  public long leapersOnto(int square, Color defender) {
    return (StandardAttacks.knight(square) & knights)
        | (StandardAttacks.king(square) & kings)
        | (StandardAttacks.pawn(square, defender) & pawns);
  }

  /** Returns the given enemies that attack a defender's square, with the given blockers. */
  public long attackers(long enemies, int square, Color defender, long blockers) {
    long attackers = enemies & leapersOnto(square, defender);
    for (long each = enemies & ridersAimedAt(square); each != 0; each = withoutFirst(each)) {
      attackers |=
          (StandardAttacks.between(square, first(each)) & blockers) == 0
              ? Long.lowestOneBit(each)
              : 0;
    }
    return attackers;
  }

  /** Returns whether a side is out of check once its piece has moved and the victim has gone. */
  boolean keepsKingSafe(long own, Color side, int from, int to, long victim) {
    int king = has(kings, from) ? to : first(kings & own);
    long blockers = (occupied & ~victim & ~bit(from)) | bit(to);
    return attackers(occupied & ~(own | victim), king, side, blockers) == 0;
  }

  /**
   * Returns a set that includes the squares next to a king that the given enemies attack. The king
   * is removed from the board first, because it does not block attacks on the squares behind it.
   */
  public long attackedAround(int king, long enemies, Color enemy) {
    long blockers = occupied & ~bit(king);
    long pawnsAhead = Bits.ahead(enemies & pawns, enemy);
    long attacked = Bits.west(pawnsAhead) | Bits.east(pawnsAhead);
    long knightsNear = enemies & knights & KNIGHTS_NEAR[king & 63];
    for (long each = knightsNear; each != 0; each = withoutFirst(each)) {
      attacked |= StandardAttacks.knight(first(each));
    }
    long kingsNear = enemies & kings & KINGS_NEAR[king & 63];
    for (long each = kingsNear; each != 0; each = withoutFirst(each)) {
      attacked |= StandardAttacks.king(first(each));
    }
    long bishopsNear = enemies & bishops & BISHOPS_NEAR[king & 63];
    for (long each = bishopsNear; each != 0; each = withoutFirst(each)) {
      attacked |= MagicBitboards.bishop(first(each), blockers);
    }
    long rooksNear = enemies & rooks & ROOKS_NEAR[king & 63];
    for (long each = rooksNear; each != 0; each = withoutFirst(each)) {
      attacked |= MagicBitboards.rook(first(each), blockers);
    }
    return attacked;
  }
}
