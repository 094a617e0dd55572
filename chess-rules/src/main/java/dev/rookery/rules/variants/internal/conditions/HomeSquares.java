package dev.rookery.rules.variants.internal.conditions;

import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;

import com.google.common.collect.ImmutableMap;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.util.Optional;

/** Where Circe and Anticirce send a piece. */
final class HomeSquares {
  /** The starting file of each type. A type that comes in pairs also uses the mirrored file. */
  private static final ImmutableMap<PieceType, Integer> FILES =
      ImmutableMap.of(ROOK, 0, KNIGHT, 1, BISHOP, 2, QUEEN, 3, KING, 4);

  private HomeSquares() {}

  /** Returns the home of a piece, given the square of the capture. */
  static Square of(Rules rules, Piece piece, Square capture) {
    Integer file = FILES.get(piece.type());
    if (rules.pawnTypes().contains(piece.type())) {
      return square(capture.file(), 2, piece.color());
    } else if (file == null) {
      return square(capture.file(), 8, piece.color());
    }
    Square home = square(file, 1, piece.color());
    boolean isPaired = !piece.type().equals(QUEEN) && !piece.type().equals(KING);
    return isPaired && home.isLight() != capture.isLight()
        ? square(7 - file, 1, piece.color())
        : home;
  }

  private static Square square(int file, int ownRank, Color side) {
    return Square.of(file, side == WHITE ? ownRank - 1 : 8 - ownRank);
  }

  /** Returns a conflict unless the board is 8x8, the only size that has home squares. */
  static Optional<String> conflict(RuleChange condition, RuleSet rules) {
    return rules.initialPosition().size().equals(BoardSize.STANDARD)
        ? Optional.empty()
        : Optional.of(condition.name() + " has its home squares on an 8x8 board");
  }
}
