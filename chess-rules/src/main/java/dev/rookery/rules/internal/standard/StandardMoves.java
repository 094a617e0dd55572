package dev.rookery.rules.internal.standard;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;
import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds and makes legal moves on a board that has the standard pieces and one king a side. Castling
 * is the king's move onto its rook.
 */
final class StandardMoves {
  /** Stands for the en passant square of a position that has none. */
  static final int NONE = -1;

  static final MoveCodes CODES = new MoveCodes(PieceType.STANDARD);

  static final List<PieceType> PROMOTIONS = List.of(QUEEN, ROOK, BISHOP, KNIGHT);
  private static final PawnMoves WHITE_PAWNS =
      new PawnMoves(WHITE, Bits.FIRST_RANK << 8, homeRank(BLACK), PROMOTIONS);
  private static final PawnMoves BLACK_PAWNS =
      new PawnMoves(BLACK, Bits.FIRST_RANK << 48, homeRank(WHITE), PROMOTIONS);

  private StandardMoves() {}

  static long homeRank(Color side) {
    return side == WHITE ? Bits.FIRST_RANK : Bits.FIRST_RANK << 56;
  }

  private static PawnMoves pawns(Color side) {
    return side == WHITE ? WHITE_PAWNS : BLACK_PAWNS;
  }

  static int king(Board board, Color side) {
    return first(board.kingBits() & board.bits(side));
  }

  /**
   * Counts the legal moves, and adds them to a buffer unless that is null.
   *
   * @param castlingRooks the rooks with which this side has the right to castle
   */
  static int generate(
      Board board, Color side, long castlingRooks, int enPassant, @Nullable MoveBuffer out) {
    long occupied = board.bits();
    long own = board.bits(side);
    long enemies = occupied ^ own;
    int king = king(board, side);
    Threats threats =
        Threats.of(
            king,
            own,
            occupied,
            enemies & StandardAttacks.leapersOnto(board, king, side),
            enemies & StandardAttacks.ridersAimedAt(board, king));
    long allowed = ~(own | board.kingBits()) & threats.checkMask();
    long bishops = own & StandardAttacks.diagonalRiders(board);
    long rooks = own & StandardAttacks.orthogonalRiders(board);
    int count =
        pawns(side).generate(own & board.pawnBits(), occupied, allowed, threats, out)
            + PieceMoves.knights(own & board.knightBits(), allowed, threats, out)
            + PieceMoves.bishops(bishops, occupied, allowed, threats, out)
            + PieceMoves.rooks(rooks, occupied, allowed, threats, out)
            + MoveBuffer.addMoves(king, kingSteps(board, side), out);
    for (long each = castlingRooks; each != 0; each = withoutFirst(each)) {
      count +=
          mayCastle(board, side, king, first(each))
              ? MoveBuffer.addMove(MoveCodes.plain(king, first(each)), out)
              : 0;
    }
    if (enPassant != NONE) {
      for (long each = enPassantCapturers(board, side, enPassant);
          each != 0;
          each = withoutFirst(each)) {
        count += MoveBuffer.addMove(MoveCodes.plain(first(each), enPassant), out);
      }
    }
    return count;
  }

  static long kingSteps(Board board, Color side) {
    int king = king(board, side);
    long steps = StandardAttacks.king(king) & ~(board.bits(side) | board.kingBits());
    return steps == 0
        ? 0
        : steps
            & ~StandardAttacks.attacked(
                steps, board, board.bits(side.opposite()), side.opposite(), king);
  }

  /** Returns whether a move is legal. It must not be a drop, or promote to anything else. */
  static boolean isLegal(Board board, Color side, long castlingRooks, int enPassant, int move) {
    int from = MoveCodes.from(move);
    int to = MoveCodes.to(move);
    long own = board.bits(side);
    boolean isPawn = has(board.pawnBits(), from);
    boolean promotes = isPawn && has(homeRank(side.opposite()), to);
    if (!has(own, from) || has(board.kingBits(), to) || promotes == MoveCodes.isPlain(move)) {
      return false;
    } else if (has(own, to)) {
      return has(castlingRooks, to)
          && from == king(board, side)
          && mayCastle(board, side, from, to);
    } else if (isPawn && to == enPassant && has(enPassantCapturers(board, side, to), from)) {
      return true;
    }
    boolean reaches =
        isPawn
            ? pawns(side).generate(bit(from), board.bits(), bit(to), Threats.NONE, null) > 0
            : StandardAttacks.isReached(board, bit(from), to, board.bits());
    return reaches && keepsKingSafe(board, side, from, to, bit(to));
  }

  /** Returns whether the king is out of check once a piece has moved and its victim has gone. */
  private static boolean keepsKingSafe(Board board, Color side, int from, int to, long victim) {
    int king = has(board.kingBits(), from) ? to : king(board, side);
    long enemies = board.bits(side.opposite()) & ~victim;
    long occupied = (board.bits() & ~victim & ~bit(from)) | bit(to);
    return !isAttacked(board, side, king, enemies, occupied);
  }

  private static boolean isAttacked(
      Board board, Color side, int square, long enemies, long occupied) {
    return (StandardAttacks.pawn(square, side) & enemies & board.pawnBits()) != 0
        || StandardAttacks.isReached(board, enemies, square, occupied);
  }

  /** Returns the pawns that may capture on a square, if an enemy pawn can just have passed it. */
  static long enPassantCapturers(Board board, Color side, int passed) {
    long victim = Bits.ahead(bit(passed), side.opposite());
    long origin = Bits.ahead(bit(passed), side);
    if (passed >>> 3 != (side == WHITE ? 5 : 2)
        || (victim & board.pawnBits() & board.bits(side.opposite())) == 0
        || ((origin | bit(passed)) & board.bits()) != 0) {
      return 0;
    }
    long pawns =
        StandardAttacks.pawn(passed, side.opposite()) & board.pawnBits() & board.bits(side);
    long capturers = 0;
    for (long each = pawns; each != 0; each = withoutFirst(each)) {
      capturers |= keepsKingSafe(board, side, first(each), passed, victim) ? bit(first(each)) : 0;
    }
    return capturers;
  }

  private static boolean mayCastle(Board board, Color side, int king, int rook) {
    int kingTarget = kingTarget(king, rook);
    int rookTarget = rookTarget(king, rook);
    long crossed = StandardAttacks.between(king, kingTarget);
    long others = board.bits() ^ bit(king) ^ bit(rook);
    long path =
        crossed | bit(kingTarget) | StandardAttacks.between(rook, rookTarget) | bit(rookTarget);
    if ((path & others) != 0) {
      return false;
    }
    // In Chess960 the rook may have been shielding the square on which the king lands.
    long enemies = board.bits(side.opposite());
    return StandardAttacks.attacked(crossed | bit(king), board, enemies, side.opposite(), king) == 0
        && !isAttacked(board, side, kingTarget, enemies, others | bit(rookTarget));
  }

  private static int kingTarget(int king, int rook) {
    return (king & 56) + (rook > king ? 6 : 2);
  }

  private static int rookTarget(int king, int rook) {
    return (king & 56) + (rook > king ? 5 : 3);
  }

  /** Returns the board after a legal move. */
  static Board boardAfter(Board board, Color side, int move) {
    int from = MoveCodes.from(move);
    int to = MoveCodes.to(move);
    Square origin = Square.ofIndex(from);
    if (has(board.bits(side), to)) {
      return board
          .without(Square.ofIndex(to))
          .move(origin, Square.ofIndex(kingTarget(from, to)))
          .with(Square.ofIndex(rookTarget(from, to)), Piece.of(side, ROOK));
    } else if (!MoveCodes.isPlain(move)) {
      return board.without(origin).with(Square.ofIndex(to), Piece.of(side, CODES.type(move)));
    } else if (isEnPassant(board, from, to)) {
      return board
          .without(Square.ofIndex(to - Bits.forward(side)))
          .move(origin, Square.ofIndex(to));
    }
    return board.move(origin, Square.ofIndex(to));
  }

  /** Returns whether a legal move captures en passant. */
  static boolean isEnPassant(Board board, int from, int to) {
    return has(board.pawnBits(), from) && ((from ^ to) & 7) != 0 && !has(board.bits(), to);
  }

  /** Returns the square on which a legal move may be answered en passant, or {@link #NONE}. */
  static int enPassantAfter(Board board, Color side, int from, int to) {
    int passed = (from + to) / 2;
    long enemyPawns = board.pawnBits() & board.bits(side.opposite());
    if ((from ^ to) != 16
        || !has(board.pawnBits(), from)
        || (StandardAttacks.pawn(passed, side) & enemyPawns) == 0) {
      return NONE;
    }
    Board after = board.move(Square.ofIndex(from), Square.ofIndex(to));
    return enPassantCapturers(after, side.opposite(), passed) == 0 ? NONE : passed;
  }

  /** Returns whether a legal move is a capture or a pawn's move. */
  static boolean resetsClock(Board board, Color side, int from, int to) {
    return ((board.pawnBits() & bit(from)) | (board.bits(side.opposite()) & bit(to))) != 0;
  }

  static long checkers(Board board, Color side) {
    return StandardAttacks.attackers(
        board, board.bits(side.opposite()), king(board, side), side, board.bits());
  }
}
