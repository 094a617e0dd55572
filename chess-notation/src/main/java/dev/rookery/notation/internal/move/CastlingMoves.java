package dev.rookery.notation.internal.move;

import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.BoardSize;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Replay;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import org.jspecify.annotations.Nullable;

/** Translates between how castling is written and the king-takes-rook {@link Move} that it is. */
public final class CastlingMoves {
  private CastlingMoves() {}

  /** Returns whether a move takes the mover's king onto a rook that has the right to castle. */
  public static boolean isCastling(Rules rules, Position position, Move move) {
    return !move.isPass()
        && position.castlingRooks().intersection(homeRank(position)).contains(move.to())
        && castlingKings(rules, position).contains(move.from());
  }

  /** Returns whether castling is towards the h-file. */
  public static boolean isKingside(Move castling) {
    return castling.to().file() > castling.from().file();
  }

  /** Returns castling on one side, or null if the right is gone. */
  public static @Nullable Move towards(Rules rules, Position position, boolean kingside) {
    for (Square king : castlingKings(rules, position)) {
      for (Square rook : position.castlingRooks().intersection(homeRank(position))) {
        if (isKingside(Move.of(king, rook)) == kingside) {
          return Move.of(king, rook);
        }
      }
    }
    return null;
  }

  /**
   * Castles with a king on the e-file and a rook in a corner, or returns null if that is illegal.
   */
  static @Nullable Move tryStandard(Rules rules, Replay replay, boolean kingside) {
    int rank = replay.turn() == WHITE ? 0 : 7;
    Move move = Move.of(Square.of(4, rank), Square.of(kingside ? 7 : 0, rank));
    if (rules.isChess960()
        || !rules.initialPosition().size().equals(BoardSize.STANDARD)
        || !replay.castlingRooks().contains(move.to())) {
      return null;
    }
    try {
      replay.play(move);
      return move;
    } catch (IllegalMoveException e) {
      // The king may start elsewhere under these rules. The caller then looks at the position.
      return null;
    }
  }

  /** Returns castling as the king's own move, as in {@code e1g1}, and any other move unchanged. */
  public static Move asKingSteps(Rules rules, Position position, Move move) {
    boolean isCastling = isCastling(rules, position, move);
    return isCastling ? Move.of(move.from(), rules.castlingTarget(position, move)) : move;
  }

  /** Returns whether a move is castling in the form {@code e1g1}, and not a legal king move. */
  public static boolean isKingSteps(Rules rules, Position position, Move move) {
    return move.from() == standardHome(rules, position)
        && kings(rules, position).contains(move.from())
        && move.to() != move.from()
        && move.equals(Move.of(move.from(), rules.castlingTarget(position, move)))
        && !rules.castlingPartners().isEmpty()
        && !isLegalWithAnyPlacement(rules, position, move);
  }

  /** Returns whether a move is legal as it is, or with some placement. */
  public static boolean isLegalWithAnyPlacement(Rules rules, Position position, Move move) {
    return rules.legalMoves(position).stream()
        .anyMatch(legal -> legal.withoutPlacement().equals(move));
  }

  private static SquareSet homeRank(Position position) {
    return position.size().rank(1, position.turn());
  }

  /** The king castles from where it starts, or else from the middle of its rank. */
  private static Square standardHome(Rules rules, Position position) {
    Position start = rules.initialPosition();
    SquareSet kings = start.board().squares(Piece.of(position.turn(), rules.castlingKing()));
    boolean startsAtHome =
        kings.size() == 1 && !start.castlingRooks().isEmpty() && !rules.isChess960();
    return Square.of(
        startsAtHome ? kings.first().file() : position.size().files() / 2,
        homeRank(position).first().rank());
  }

  /** Of several kings at home, only the one on the usual square can castle. */
  private static SquareSet castlingKings(Rules rules, Position position) {
    SquareSet kings = kings(rules, position);
    return kings.size() > 1
        ? kings.intersection(SquareSet.of(standardHome(rules, position)))
        : kings;
  }

  private static SquareSet kings(Rules rules, Position position) {
    Piece king = Piece.of(position.turn(), rules.castlingKing());
    return position.board().squares(king).intersection(homeRank(position));
  }
}
