package dev.rookery.rules.internal.mechanics;

import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.PieceType;
import dev.rookery.rules.Movement;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.Ground;
import dev.rookery.rules.internal.geometry.Rays;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import dev.rookery.rules.internal.setup.Roles;
import dev.rookery.rules.internal.setup.Setup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * One side's pieces and their roles, arranged for speed. A piece is <em>orthodox</em> if it is one
 * of the standard six with its usual movement, and is a pawn only if it is the pawn. The rest are
 * fairies. Nothing here knows of check, or of any rule change.
 */
public final class Side {
  public final Color color;
  public final long area;
  public final long homeRank;
  public final long promotionSquares;
  public final long doubleStepSquares;
  public final PieceType[] promotions;
  public final Fairy[] fairies;
  public final ImmutableSet<PieceType> royalTypes;

  /** Whether the king is orthodox, and is the only royal type. */
  public final boolean hasUsualKing;

  /** Whether a movement is a user's own, which no table describes. */
  public final boolean hasUntabledFairy;

  private final PieceType[] royalArray;
  private final PieceType[] pawnTypes;
  private final Fairy[] irregulars;
  private final boolean hasUsualPawns;
  private final boolean keepsTheStandardSix;

  Side(Color color, Setup setup, Function<Movement, Optional<Rays>> raysOf) {
    Roles roles = setup.roles(color);
    this.color = color;
    area = setup.size().squares().bits();
    homeRank = setup.size().rank(1, color).bits();
    promotionSquares = roles.promotionSquares().bits() & area;
    doubleStepSquares = roles.doubleStepSquares().bits() & area;
    promotions = roles.promotions().toArray(new PieceType[0]);
    royalTypes = roles.royals();
    royalArray = royalTypes.toArray(new PieceType[0]);
    pawnTypes = setup.pawns().toArray(new PieceType[0]);
    hasUsualPawns = setup.pawns().equals(Set.of(PAWN));

    Ground ground = new Ground(color, setup.size(), roles.doubleStepSquares());
    List<Fairy> unusual = new ArrayList<>();
    Set<PieceType> orthodox = new HashSet<>();
    for (Map.Entry<PieceType, Movement> entry : roles.movements().entrySet()) {
      PieceType type = entry.getKey();
      Movement movement = entry.getValue();
      boolean isPawn = setup.pawns().contains(type);
      if (movement.equals(Setup.STANDARD_MOVEMENTS.get(type)) && isPawn == type.equals(PAWN)) {
        orthodox.add(type);
      } else {
        unusual.add(
            raysOf
                .apply(movement)
                .map(rays -> Fairy.of(type, isPawn, rays, ground))
                .orElseGet(() -> Fairy.of(type, isPawn, movement, color)));
      }
    }
    fairies = unusual.toArray(new Fairy[0]);
    irregulars = unusual.stream().filter(fairy -> !fairy.isRegular()).toArray(Fairy[]::new);
    hasUntabledFairy = unusual.stream().anyMatch(fairy -> fairy.captures() == null);
    keepsTheStandardSix =
        unusual.stream().noneMatch(fairy -> PieceType.STANDARD.contains(fairy.type));
    hasUsualKing = orthodox.contains(KING) && royalTypes.equals(Set.of(KING));
  }

  /** Returns whether the pawn is orthodox, and no other piece is a pawn or takes en passant. */
  public boolean hasOnlyOrthodoxPawns() {
    return hasUsualPawns && Arrays.stream(fairies).noneMatch(Fairy::takesEnPassant);
  }

  /**
   * Returns whether its pieces play as in standard chess, so long as no added one is on the board.
   */
  public boolean hasStandardPiecesAndRoles(Setup setup) {
    Roles standard = Roles.standard(color);
    return keepsTheStandardSix
        && hasUsualKing
        && setup.types().containsAll(PieceType.STANDARD)
        && area == Bits.ALL
        && promotionSquares == standard.promotionSquares().bits()
        && doubleStepSquares == standard.doubleStepSquares().bits();
  }

  public long pieces(Board board) {
    return board.bits(color);
  }

  public long royals(Board board) {
    return pieces(board) & (hasUsualKing ? board.kingBits() : squaresOf(royalArray, board));
  }

  public long pawns(Board board) {
    return pieces(board) & (hasUsualPawns ? board.pawnBits() : squaresOf(pawnTypes, board));
  }

  private static long squaresOf(PieceType[] types, Board board) {
    long squares = 0;
    for (PieceType type : types) {
      squares |= board.bits(type);
    }
    return squares;
  }

  /** Returns its pieces that are not orthodox, any that have no movement here too. */
  public long fairySquares(Board board) {
    return pieces(board)
        & (keepsTheStandardSix ? board.addedBits() : board.addedBits() | knownFairies(board));
  }

  long knownFairies(Board board) {
    long squares = 0;
    for (Fairy fairy : fairies) {
      squares |= board.bits(fairy.type);
    }
    return squares;
  }

  public Fairy fairyOn(Board board, int square) {
    int index = 0;
    while (!has(board.bits(fairies[index].type), square)) {
      index++;
    }
    return fairies[index];
  }

  /**
   * Returns where its piece on a square may go if check is ignored, castling and en passant apart.
   */
  public long targets(Board board, int from) {
    if (has(fairySquares(board), from)) {
      return fairyOn(board, from).targets(board, from) & area;
    }
    return has(board.pawnBits(), from)
        ? pawnTargets(board, from)
        : StandardAttacks.officer(board, from) & area & ~pieces(board);
  }

  /** Returns where an orthodox pawn may step or capture, en passant apart. */
  long pawnTargets(Board board, int from) {
    long empty = area & ~board.bits();
    long step = Bits.ahead(bit(from), color) & empty;
    long doubleStep = has(doubleStepSquares, from) ? Bits.ahead(step, color) & empty : 0;
    return step | doubleStep | (StandardAttacks.pawn(from, color) & board.bits() & ~pieces(board));
  }

  /** Returns what its piece on a square attacks, whatever stands there. */
  public long attacks(Board board, int from) {
    if (has(fairySquares(board), from)) {
      return fairyOn(board, from).attacks(board, from) & area;
    }
    return area
        & (has(board.pawnBits(), from)
            ? StandardAttacks.pawn(from, color)
            : StandardAttacks.officer(board, from));
  }

  /** Returns its pieces that attack a square. */
  public long attackers(Board board, int square) {
    long unusual = fairySquares(board);
    long attackers =
        StandardAttacks.attackers(
            board, pieces(board) & ~unusual, square, color.opposite(), board.bits());
    return unusual == 0 ? attackers : attackers | fairyAttackers(board, unusual, square);
  }

  /** Hoppers and lame leapers do not attack back, so each fairy is asked from where it stands. */
  private long fairyAttackers(Board board, long unusual, int square) {
    long attackers = 0;
    for (Fairy fairy : fairies) {
      for (long each = fairy.aimedAt(square, unusual, board);
          each != 0;
          each = withoutFirst(each)) {
        attackers |= has(fairy.attacks(board, first(each)), square) ? bit(first(each)) : 0;
      }
    }
    return attackers;
  }

  /** Returns its pieces that attack any of some squares. */
  long attackersOfAny(Board board, long squares) {
    long attackers = 0;
    for (; squares != 0; squares = withoutFirst(squares)) {
      attackers |= attackers(board, first(squares));
    }
    return attackers;
  }

  /** Returns all of its pieces' {@link Fairy#squaresToWatch} for a target. */
  public long squaresToWatch(Board board, int target) {
    long watched = 0;
    for (Fairy fairy : irregulars) {
      for (long each = fairy.aimedAt(target, pieces(board), board);
          each != 0;
          each = withoutFirst(each)) {
        watched |= fairy.squaresToWatch(board, first(each), target);
      }
    }
    return watched;
  }

  boolean isBackward(int from, int to) {
    int ranks = (to >>> 3) - (from >>> 3);
    return color == WHITE ? ranks < 0 : ranks > 0;
  }
}
