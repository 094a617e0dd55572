package dev.rookery.puzzles.internal.popeye;

import dev.rookery.core.Board;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleSet;
import java.util.function.Predicate;

/** What composers take for granted of a diagram. */
public final class Conventions {
  private Conventions() {}

  /** Castling is allowed where king and rook stand at home. */
  public static SquareSet castlingRooks(Board board) {
    Position start = RuleSet.standard().initialPosition();
    Predicate<Square> isAtHome =
        square -> board.pieceAt(square).equals(start.board().pieceAt(square));
    return SquareSet.copyOf(
        start.castlingRooks().stream()
            .filter(
                rook ->
                    isAtHome.test(rook) && isAtHome.test(Square.of(Square.E1.file(), rook.rank())))
            .toList());
  }
}
