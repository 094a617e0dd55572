package dev.rookery.rules.internal.mechanics;

import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.ROOK;
import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.has;

import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Board;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import dev.rookery.rules.internal.setup.Setup;
import java.util.Set;

/**
 * Where castling starts and ends. The king ends on the c-file or the last file but one, and its
 * partner, called the rook here, on the inner side of it.
 */
public final class Castling {
  private static final int FEWEST_FILES = 5;

  private final PieceType kingType;
  private final ImmutableSet<PieceType> partners;
  private final boolean isUsual;
  private final boolean chess960;
  private final int files;
  private final long usualKingFile;
  private final long corners;
  private final long besideTheKing;

  /** The files that must be empty, by the files of the king and the rook. */
  private final int[] ways = new int[8 * 8];

  Castling(Setup setup) {
    files = setup.size().files();
    kingType = setup.castlingKing();
    partners = files >= FEWEST_FILES ? setup.castlingPartners() : ImmutableSet.of();
    isUsual = kingType.equals(KING) && partners.equals(Set.of(ROOK));
    chess960 = setup.chess960();
    usualKingFile = Bits.A_FILE << (files / 2);
    besideTheKing = Bits.west(usualKingFile) | Bits.east(usualKingFile);
    corners = Bits.A_FILE | Bits.A_FILE << (files - 1);
    for (int king = 0; king < 8 && !partners.isEmpty(); king++) {
      for (int rook = 0; rook < 8; rook++) {
        int rookTarget = rookTarget(king, rook);
        long way =
            kingsWay(king, rook) | StandardAttacks.between(rook, rookTarget) | bit(rookTarget);
        ways[king * 8 + rook] = (int) (way & ~bit(king) & ~bit(rook));
      }
    }
  }

  public boolean isAllowed() {
    return !partners.isEmpty();
  }

  /** Returns whether the rook cannot have stood between the king and an attacker. */
  public boolean isFromTheCorners() {
    return !chess960;
  }

  /** Returns a side's kings and rooks on its home rank, with or without rights. */
  private long kingsAtHome(Board board, Side side) {
    return side.pieces(board) & side.homeRank & (isUsual ? board.kingBits() : board.bits(kingType));
  }

  private long rooksAtHome(Board board, Side side) {
    return side.pieces(board)
        & side.homeRank
        & (isUsual ? board.rookBits() : board.squares(partners).bits());
  }

  /** Returns the one king that stands where it could castle from, or no square. */
  public long king(Board board, Side side) {
    return king(board, side, chess960);
  }

  private long king(Board board, Side side, boolean anyFiles) {
    long kings = kingsAtHome(board, side) & (anyFiles ? Bits.ALL : usualKingFile);
    return Bits.isSingle(kings) ? kings : 0;
  }

  /** Returns the rooks of one side whose rights fit where they and their king stand. */
  public long rooks(Position position, Side side) {
    return rooks(position, side, chess960);
  }

  public long rooks(Position position, Side side, boolean anyFiles) {
    Board board = position.board();
    long rooks =
        position.castlingRooks().bits()
            & rooksAtHome(board, side)
            & (anyFiles ? Bits.ALL : corners);
    return king(board, side, anyFiles) == 0 ? 0 : rooks;
  }

  /**
   * Rules castling out at a glance. Only in Chess960 can a king castle with no free square beside
   * it.
   */
  public boolean hasRoom(Position position, Side side) {
    return (position.castlingRooks().bits() & side.homeRank) != 0
        && (chess960 || (besideTheKing & side.homeRank & ~position.board().bits()) != 0);
  }

  /** Returns whether a move takes a king onto its own rook, on their home rank. */
  public boolean isAttempt(Board board, Side side, int from, int to) {
    return has(kingsAtHome(board, side), from) && has(rooksAtHome(board, side), to) && from != to;
  }

  /** Returns the rights that are left once pieces have left, or been taken on, some squares. */
  long rightsAfter(Position position, Sides sides, long touched) {
    long rights = position.castlingRooks().bits() & ~touched;
    Board board = position.board();
    if ((touched & (isUsual ? board.kingBits() : board.bits(kingType))) == 0 || rights == 0) {
      return rights;
    }
    return rights
        & ~lostWithTheKing(board, sides.white(), touched)
        & ~lostWithTheKing(board, sides.black(), touched);
  }

  private long lostWithTheKing(Board board, Side side, long touched) {
    return (king(board, side) & touched) == 0 ? 0 : side.homeRank;
  }

  int kingTarget(int king, int rook) {
    return (king & 56) + (rook > king ? files - 2 : 2);
  }

  int rookTarget(int king, int rook) {
    return kingTarget(king, rook) + (rook > king ? -1 : 1);
  }

  /** Returns the squares that the king passes over, without those where it starts and ends. */
  public long crossed(int king, int rook) {
    return StandardAttacks.between(king, kingTarget(king, rook));
  }

  /** Returns the squares that the king passes over, and the one where it ends. */
  public long kingsWay(int king, int rook) {
    return crossed(king, rook) | bit(kingTarget(king, rook));
  }

  /** Returns the other pieces that stand where the king or the rook must pass or land. */
  public long blockers(long occupied, int king, int rook) {
    return occupied & ((long) ways[(king & 7) * 8 + (rook & 7)] << (king & 56));
  }

  Board after(Board board, int king, int rook) {
    return board
        .without(Square.ofIndex(rook))
        .move(Square.ofIndex(king), Square.ofIndex(kingTarget(king, rook)))
        .with(
            Square.ofIndex(rookTarget(king, rook)),
            board.pieceAt(Square.ofIndex(rook)).orElseThrow());
  }
}
