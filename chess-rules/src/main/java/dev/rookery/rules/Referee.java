package dev.rookery.rules;

import static dev.rookery.core.Color.WHITE;
import static dev.rookery.rules.Bits.bit;
import static dev.rookery.rules.Bits.first;
import static dev.rookery.rules.Bits.has;
import static dev.rookery.rules.Bits.withoutFirst;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The definition of a legal move, and of what a move does: see that the piece can go there, play
 * it, then look at the king. {@link MoveGenerator} is the fast way to the same answers.
 */
final class Referee {
  final Army army;
  final ImmutableList<PieceType> promotions;
  final boolean chess960;

  Referee(Army army, ImmutableList<PieceType> promotions, boolean chess960) {
    this.army = army;
    this.promotions = promotions;
    this.chess960 = chess960;
  }

  /**
   * Returns whether each side has one king and every piece a movement, as all else here assumes.
   */
  boolean canJudge(Board board) {
    long kings = board.kingBits();
    return Long.bitCount(kings) == 2
        && Long.bitCount(kings & board.bits(WHITE)) == 1
        && army.unknownSquares(board) == 0;
  }

  /** Returns the board after a move, or null if the move is illegal. */
  @Nullable Board tryMove(Position position, int from, int to, @Nullable PieceType promotion) {
    if (!isPossible(position, from, to, promotion)) {
      return null;
    }
    Board after = boardAfter(position, from, to, promotion);
    return army.checkers(after, position.turn()) == 0 ? after : null;
  }

  /** Returns whether a move is legal apart from where it leaves the king. */
  boolean isPossible(Position position, int from, int to, @Nullable PieceType promotion) {
    Board board = position.board();
    Color side = position.turn();
    if (!has(board.bits(side), from) || has(board.kingBits(), to)) {
      return false;
    }
    if (promotes(board, from, to)
        ? promotion == null || !promotions.contains(promotion)
        : promotion != null) {
      return false;
    }
    return has(army.targets(board, from, side), to)
        || isEnPassant(position, from, to)
        || canCastle(position, from, to);
  }

  static boolean promotes(Board board, int from, int to) {
    return has(Bits.BACK_RANKS, to) && has(board.pawnBits(), from);
  }

  private boolean canCastle(Position position, int king, int rook) {
    Board board = position.board();
    Color side = position.turn();
    return has(board.kingBits(), king)
        && has(Castling.rooks(position, side, chess960), rook)
        && Castling.blockers(board.bits(), king, rook) == 0
        && army.checkers(board, side) == 0
        && Castling.attackedOnTheWay(army, board, king, rook, side) == 0;
  }

  private static boolean isEnPassant(Position position, int from, int to) {
    return has(enPassantCapturers(position), from)
        && position.enPassant().orElseThrow().index() == to;
  }

  /** Returns the pawns that stand ready to capture en passant, pinned or not. */
  static long enPassantCapturers(Position position) {
    Optional<Square> target = position.enPassant();
    if (target.isEmpty() || !followsADoubleStep(position, target.get().index())) {
      return 0;
    }
    return pawnsAttacking(position.board(), target.get().index(), position.turn());
  }

  static boolean followsADoubleStep(Position position, int passed) {
    Board board = position.board();
    Color side = position.turn();
    int forward = Bits.forward(side);
    return has(Bits.rank(6, side), passed)
        && (board.bits() & (bit(passed) | bit(passed + forward))) == 0
        && has(board.pawnBits() & board.bits(side.opposite()), passed - forward);
  }

  private static long pawnsAttacking(Board board, int square, Color side) {
    return Orthodox.pawn(square, side.opposite()) & board.pawnBits() & board.bits(side);
  }

  /** Returns the board after a move that is at least possible. */
  static Board boardAfter(Position position, int from, int to, @Nullable PieceType promotion) {
    Board board = position.board();
    Color side = position.turn();
    if (has(board.bits(side), to)) {
      return Castling.after(board, from, to, side);
    }
    Board moved = board.move(Square.ofIndex(from), Square.ofIndex(to));
    if (promotion != null) {
      return moved.with(Square.ofIndex(to), Piece.of(side, promotion));
    }
    return has(board.pawnBits(), from) && isEnPassant(position, from, to)
        ? moved.without(Square.ofIndex(to - Bits.forward(side)))
        : moved;
  }

  /** Returns the position after a legal move that leaves this board. */
  Position positionAfter(Position position, int from, int to, Board after) {
    Board before = position.board();
    Color side = position.turn();
    long rightsLost = bit(from) | bit(to) | (has(before.kingBits(), from) ? Bits.rank(1, side) : 0);
    boolean isPawn = has(before.pawnBits(), from);
    Position.Builder builder =
        position
            .next()
            .board(after)
            .castlingRooks(SquareSet.ofBits(position.castlingRooks().bits() & ~rightsLost));
    if (isPawn || has(before.bits(side.opposite()), to)) {
      builder.halfmoveClock(0);
    }
    // The rare square is added afterwards, since the JIT keeps a builder that a rare call is given.
    Position next = builder.build();
    return isPawn
            && (from ^ to) == 16
            && pawnsAttacking(after, (from + to) >>> 1, side.opposite()) != 0
        ? withUsableEnPassant(next, from, to)
        : next;
  }

  /** The square is recorded only when it can be used, so that like positions are equal. */
  private Position withUsableEnPassant(Position position, int from, int to) {
    Board board = position.board();
    Color taker = position.turn();
    int passed = (from + to) / 2;
    for (long pawns = pawnsAttacking(board, passed, taker);
        pawns != 0;
        pawns = withoutFirst(pawns)) {
      Board taken =
          board
              .without(Square.ofIndex(to))
              .move(Square.ofIndex(first(pawns)), Square.ofIndex(passed));
      if (army.checkers(taken, taker) == 0) {
        return position.withEnPassant(Square.ofIndex(passed));
      }
    }
    return position;
  }
}
