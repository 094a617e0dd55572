package dev.rookery.puzzles.internal.popeye;

import dev.rookery.core.Board;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleSet;
import java.util.function.Predicate;

/** What composers assume about a diagram. */
public final class Conventions {
  private Conventions() {}

  /**
   * Returns the rooks that may castle: those that, like their king, are on their initial squares.
   */
  public static SquareSet castlingRooks(Board board) {
    Position start = RuleSet.standard().initialPosition();
    Predicate<Square> isAtHome =
        square -> board.pieceAt(square).equals(start.board().pieceAt(square));
    Predicate<Square> hasKing = rook -> isAtHome.test(Square.of(Square.E1.file(), rook.rank()));
    return SquareSet.copyOf(start.castlingRooks().stream().filter(isAtHome.and(hasKing)).toList());
  }
}
