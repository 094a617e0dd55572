package dev.rookery.puzzles.internal.popeye;

import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleSet;
import java.util.function.Predicate;

/** What composers assume about a diagram. */
public final class Conventions {
  private Conventions() {}

  /** Gives a bare diagram its first mover, and each conventional right that the rules allow. */
  public static Position complete(Rules rules, Position bare, Color starter) {
    Position position = bare.withTurn(starter);
    boolean isStandardSize = bare.size().equals(BoardSize.STANDARD);
    for (Square rook : isStandardSize ? castlingRooks(bare.board()) : SquareSet.of()) {
      Position castling = position.withCastlingRooks(position.castlingRooks().with(rook));
      boolean isAllowed =
          rules.validate(castling).stream()
              .noneMatch(fault -> fault.reason().equals(Reason.BAD_CASTLING_RIGHT));
      position = isAllowed ? castling : position;
    }
    return position;
  }

  /**
   * Returns the rooks that may castle: those that, like their king, are on their initial squares.
   */
  static SquareSet castlingRooks(Board board) {
    Position start = RuleSet.standard().initialPosition();
    Predicate<Square> isAtHome =
        square -> board.pieceAt(square).equals(start.board().pieceAt(square));
    Predicate<Square> hasKing = rook -> isAtHome.test(Square.of(Square.E1.file(), rook.rank()));
    return SquareSet.copyOf(start.castlingRooks().stream().filter(isAtHome.and(hasKing)).toList());
  }
}
