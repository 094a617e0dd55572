package dev.rookery.notation.internal.board;

import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.PAWN;

import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;

/**
 * Judges the en passant square of a FEN that is read without rules, as standard chess would. This
 * module cannot ask the rules module, so a property holds the two equal.
 */
public final class StandardEnPassant {
  private StandardEnPassant() {}

  /** Returns whether a pawn can just have passed the square, but no pawn may capture it. */
  public static boolean isUnusable(Position position, Square passed) {
    Board board = position.board();
    Color side = position.turn();
    Square victim = position.enPassantVictim().orElseThrow();
    Square origin = Square.of(passed.file(), 2 * passed.rank() - victim.rank());
    boolean followsDoubleStep =
        BoardSize.STANDARD.rank(6, side).contains(passed)
            && board.squares(Piece.of(side.opposite(), PAWN)).contains(victim)
            && board.occupied().intersection(SquareSet.of(passed, origin)).isEmpty();
    return followsDoubleStep
        && board.squares(Piece.of(side, PAWN)).stream()
            .filter(pawn -> attacks(board, pawn, passed))
            .allMatch(pawn -> isInCheck(board.without(victim).move(pawn, passed), side));
  }

  private static boolean isInCheck(Board board, Color side) {
    SquareSet enemies = board.squares(side.opposite());
    return board.squares(Piece.of(side, KING)).stream()
        .anyMatch(king -> enemies.stream().anyMatch(enemy -> attacks(board, enemy, king)));
  }

  private static boolean attacks(Board board, Square from, Square to) {
    Piece piece = board.pieceAt(from).orElseThrow();
    int files = Math.abs(to.file() - from.file());
    int ranks = Math.abs(to.rank() - from.rank());
    boolean isOpen = SquareSet.between(from, to).intersection(board.occupied()).isEmpty();
    return switch (piece.type().letter()) {
      case 'P' -> files == 1 && to.rank() - from.rank() == (piece.color() == WHITE ? 1 : -1);
      case 'N' -> files * ranks == 2;
      case 'B' -> isOpen && files == ranks;
      case 'R' -> isOpen && files * ranks == 0;
      case 'Q' -> isOpen && (files == ranks || files * ranks == 0);
      case 'K' -> Math.max(files, ranks) == 1;
      default -> false;
    };
  }
}
