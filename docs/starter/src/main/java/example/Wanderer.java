package example;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.Movement;

/**
 * A piece that moves as a rook from a light square, and as a king from a dark one. A piece that
 * always moves in the same way needs no class, only text such as {@code Betza.parse("BN")}.
 */
public record Wanderer() implements Movement {
  public static final PieceType TYPE = PieceType.of('W', "wanderer");

  @Override
  public SquareSet attacks(Board board, Square from, Color side) {
    return (from.isLight() ? MovePattern.ROOK : MovePattern.KING).attacks(board, from, side);
  }

  @Override
  public SquareSet moves(Board board, Square from, Color side) {
    return attacks(board, from, side).difference(board.occupied());
  }

  /** It moves alike only under the symmetries that keep the colours of the squares. */
  @Override
  public boolean keeps(Symmetry symmetry) {
    return symmetry.apply(Square.A1).isLight() == Square.A1.isLight();
  }
}
