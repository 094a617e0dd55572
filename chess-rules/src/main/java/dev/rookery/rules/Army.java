package dev.rookery.rules;

import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;
import static dev.rookery.rules.Bits.bit;
import static dev.rookery.rules.Bits.first;
import static dev.rookery.rules.Bits.has;
import static dev.rookery.rules.Bits.withoutFirst;

import com.google.common.collect.ImmutableMap;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.PieceType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A rule set's pieces, arranged for speed: the standard ones by table, and the rest as fairies. */
final class Army {
  static final ImmutableMap<PieceType, Movement> STANDARD =
      ImmutableMap.of(
          PAWN,
          MovePattern.PAWN,
          KNIGHT,
          MovePattern.KNIGHT,
          BISHOP,
          MovePattern.BISHOP,
          ROOK,
          MovePattern.ROOK,
          QUEEN,
          MovePattern.QUEEN,
          KING,
          MovePattern.KING);

  final Fairy[] fairies;
  private final Fairy[] irregulars;
  private final boolean keepsTheStandardMoves;

  Army(Map<PieceType, Movement> movements) {
    List<Fairy> unusual = new ArrayList<>();
    movements.forEach(
        (type, movement) -> {
          if (!movement.equals(STANDARD.get(type))) {
            unusual.add(Fairy.of(type, movement));
          }
        });
    fairies = unusual.toArray(new Fairy[0]);
    keepsTheStandardMoves = movements.entrySet().containsAll(STANDARD.entrySet());
    unusual.removeIf(Fairy::isRegular);
    irregulars = unusual.toArray(new Fairy[0]);
  }

  /** Returns whether every piece on a board is standard, and moves so. */
  boolean isOrthodox(Board board) {
    return keepsTheStandardMoves && board.addedBits() == 0;
  }

  /** Returns the pieces that do not move as standard ones, any that have no movement here too. */
  long fairySquares(Board board) {
    return keepsTheStandardMoves ? board.addedBits() : board.addedBits() | knownFairySquares(board);
  }

  private long knownFairySquares(Board board) {
    long squares = 0;
    for (Fairy fairy : fairies) {
      squares |= fairy.squares(board);
    }
    return squares;
  }

  Fairy fairyOn(Board board, int square) {
    int index = 0;
    while (!has(fairies[index].squares(board), square)) {
      index++;
    }
    return fairies[index];
  }

  /** Returns the squares of pieces that have no movement here. */
  long unknownSquares(Board board) {
    return board.addedBits() == 0 ? 0 : board.addedBits() & ~knownFairySquares(board);
  }

  static long orthogonalRiders(Board board) {
    return board.rookBits() | board.queenBits();
  }

  static long diagonalRiders(Board board) {
    return board.bishopBits() | board.queenBits();
  }

  /** Returns the pieces of one side that attack a square. */
  long attackers(Board board, int square, Color side) {
    long pieces = board.bits(side);
    long orthodox = pieces & ~fairySquares(board);
    long attackers = Orthodox.attackers(board, orthodox, square, side.opposite(), board.bits());
    return orthodox == pieces ? attackers : attackers | fairyAttackers(board, square, side);
  }

  /** Hoppers and lame leapers do not attack back, so each fairy is asked from where it stands. */
  private long fairyAttackers(Board board, int square, Color side) {
    long attackers = 0;
    for (Fairy fairy : fairies) {
      for (long each = fairy.facing(square, board, side); each != 0; each = withoutFirst(each)) {
        attackers |= fairy.attacks(board, first(each), side, square) ? bit(first(each)) : 0;
      }
    }
    return attackers;
  }

  /** Returns the pieces that attack one side's king, which must be on the board. */
  long checkers(Board board, Color side) {
    return attackers(board, king(board, side), side.opposite());
  }

  static int king(Board board, Color side) {
    return first(board.kingBits() & board.bits(side));
  }

  /**
   * Returns where the piece on a square may go if check is ignored, castling and en passant apart.
   */
  long targets(Board board, int from, Color side) {
    if (has(fairySquares(board), from)) {
      return fairyOn(board, from).targets(board, from, side);
    }
    long occupied = board.bits();
    if (has(board.pawnBits(), from)) {
      return Orthodox.pawnTargets(board, from, side);
    }
    long attacks =
        has(board.knightBits(), from)
            ? Orthodox.knight(from)
            : has(board.kingBits(), from)
                ? Orthodox.king(from)
                : (has(orthogonalRiders(board), from) ? Orthodox.rook(from, occupied) : 0)
                    | (has(diagonalRiders(board), from) ? Orthodox.bishop(from, occupied) : 0);
    return attacks & ~board.bits(side);
  }

  /** Returns all of {@link Fairy#doubtfulSquares} for one side's king. */
  long doubtfulSquares(Board board, Color side) {
    long doubtful = 0;
    for (Fairy fairy : irregulars) {
      Color enemy = side.opposite();
      for (long each = fairy.facing(king(board, side), board, enemy);
          each != 0;
          each = withoutFirst(each)) {
        doubtful |= fairy.doubtfulSquares(board, first(each), enemy, king(board, side));
      }
    }
    return doubtful;
  }
}
