package dev.rookery.notation.internal;

import static dev.rookery.core.PieceType.PAWN;

import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;

/** Writes SAN for a move that has been played, so that one who walks a game plays each but once. */
public final class SanWriter {
  private SanWriter() {}

  /** Returns the shortest standard form of a move that was played from {@code before}. */
  public static String write(Rules rules, Position before, Played played) {
    if (played.move().isPass()) {
      return "--";
    }
    Position after = played.position();
    String sign = !rules.isCheck(after) ? "" : rules.legalMoveCount(after) == 0 ? "#" : "+";
    return withoutSign(rules, before, played.move()) + sign;
  }

  private static String withoutSign(Rules rules, Position position, Move move) {
    if (CastlingMoves.isCastling(position, move)) {
      return CastlingMoves.isKingside(move) ? "O-O" : "O-O-O";
    }
    Piece piece = position.board().pieceAt(move.from()).orElseThrow();
    if (piece.type().equals(PAWN)) {
      String capture =
          move.from().file() == move.to().file() ? "" : move.from().toString().charAt(0) + "x";
      return capture + move.to() + move.promotion().map(type -> "=" + type.letter()).orElse("");
    }
    String capture = position.board().occupied().contains(move.to()) ? "x" : "";
    return piece.type().letter() + origin(rules, position, move, piece) + capture + move.to();
  }

  /** Returns as much of the origin as tells the piece from its twins: file, rank, or both. */
  private static String origin(Rules rules, Position position, Move move, Piece piece) {
    Square from = move.from();
    boolean hasRival = false;
    boolean sharesFile = false;
    boolean sharesRank = false;
    for (Square twin : position.board().squares(piece).without(from)) {
      if (rules.isLegal(position, Move.of(twin, move.to()))) {
        hasRival = true;
        sharesFile |= twin.file() == from.file();
        sharesRank |= twin.rank() == from.rank();
      }
    }
    return hasRival
        ? from.toString().substring(sharesFile && !sharesRank ? 1 : 0, sharesFile ? 2 : 1)
        : "";
  }
}
