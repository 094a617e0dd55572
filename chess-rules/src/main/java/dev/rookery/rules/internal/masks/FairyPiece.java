package dev.rookery.rules.internal.masks;

import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;
import static java.util.Objects.requireNonNull;

import dev.rookery.core.Board;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import dev.rookery.rules.internal.geometry.AttackTable;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.Ray.Use;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import dev.rookery.rules.internal.setup.PieceMovement;
import dev.rookery.rules.internal.setup.Promotion;
import dev.rookery.rules.internal.standard.MoveBuffer;
import dev.rookery.rules.internal.standard.MoveCodes;
import dev.rookery.rules.internal.standard.PieceSets;
import org.jspecify.annotations.Nullable;

/** One side's pieces of a type that is not a standard piece with its standard movement. */
final class FairyPiece {
  final PieceType type;
  final PieceMovement movement;
  private final long area;
  private final PieceType[] promotions;
  private final long promotionOrigins;
  private final long promotionTargets;
  private final boolean mustPromote;
  private final long barred;

  /** Both tables are null for a user's own movement, which must be called for each board. */
  private final @Nullable AttackTable moves;

  private final @Nullable AttackTable captures;

  /** Indexed by king square: the squares from which this piece could attack a neighbour of it. */
  private final long[] aimingNear = new long[64];

  FairyPiece(PieceMovement movement) {
    this.type = movement.piece().type();
    Promotion promotion = movement.promotion();
    this.area = movement.area().bits();
    this.promotions = promotion.choices().toArray(new PieceType[0]);
    this.promotionOrigins = promotion.origins().bits();
    this.promotionTargets = promotion.targets().bits();
    this.mustPromote = promotion.isForced();
    this.barred = promotion.barred().bits();
    this.movement = movement;
    this.captures = movement.table(Use.CAPTURE);
    this.moves = movement.table(Use.MOVE);
    for (int square = 0; square < 64 && captures != null; square++) {
      for (long each = StandardAttacks.king(square); each != 0; each = withoutFirst(each)) {
        aimingNear[first(each)] |= has(area, square) ? captures.sourcesOf(square) : 0;
      }
    }
  }

  /** Returns whether check and pin masks describe all of its attacks. */
  boolean isRegular() {
    return captures != null && captures.isRegular();
  }

  /** Counts one piece's moves to the allowed squares, and adds them to the buffer, if any. */
  int generate(Board board, int from, long allowed, @Nullable MoveBuffer out) {
    long targets = targets(board, from) & allowed & area;
    long promoting = has(promotionOrigins, from) ? targets : targets & promotionTargets;
    int count = MoveBuffer.addMoves(from, targets & ~barred & ~(mustPromote ? promoting : 0), out);
    for (long each = promoting; out != null && each != 0; each = withoutFirst(each)) {
      for (PieceType choice : promotions) {
        out.add(MoveCodes.promoting(MoveCodes.plain(from, first(each)), choice));
      }
    }
    return count + promotions.length * Long.bitCount(promoting);
  }

  /** Returns the empty squares that it can move to, and the occupied ones that it attacks. */
  @SuppressWarnings("ReferenceEquality") // A piece that captures as it moves has one table.
  private long targets(Board board, int from) {
    long occupied = board.bits();
    if (moves == null) {
      return movement.moves(board, Square.ofIndex(from)).bits() | (attacks(board, from) & occupied);
    }
    long reached = moves.from(from, occupied);
    return moves == captures ? reached : (reached & ~occupied) | (attacks(board, from) & occupied);
  }

  long attacks(Board board, int from) {
    return captures == null
        ? movement.attacks(board, Square.ofIndex(from)).bits()
        : captures.from(from, board.bits()) & area;
  }

  /** Does what {@link PieceSets#attackedAround} does, for the pieces of this type. */
  long attackedAround(int king, long pieces, Board board) {
    long attacked = 0;
    long near = pieces & aimingNear[king & 63];
    near = near == 0 ? 0 : near & board.bits(type);
    for (long each = near; each != 0; each = withoutFirst(each)) {
      attacked |= requireNonNull(captures).from(first(each), board.bits() ^ bit(king));
    }
    return attacked & area;
  }

  /** Returns the given pieces that are of this type and could attack a target on some board. */
  long aimedAt(int target, long pieces, Board board) {
    long candidates = pieces & sources(target);
    return candidates == 0 || !has(area, target) ? 0 : candidates & board.bits(type);
  }

  /** Returns the squares from which it could attack a target on some board. */
  long sources(int target) {
    return captures == null ? Bits.ALL : captures.sourcesOf(target);
  }

  long leapSources(int target) {
    return captures == null ? 0 : captures.leapSourcesOf(target);
  }

  long rideSources(int target) {
    return captures == null ? 0 : captures.rideSourcesOf(target);
  }

  /**
   * Returns the squares whose occupancy may affect an attack on a target that masks do not
   * describe: the hurdles and the path. Returns all squares if the piece already makes such an
   * attack, or has no table.
   */
  long squaresToWatch(Board board, int from, int target) {
    if (captures != null && !has(captures.irregularTargets(from), target)) {
      return 0;
    }
    return captures == null || has(attacks(board, from), target)
        ? Bits.ALL
        : captures.irregularWay(from, target);
  }
}
