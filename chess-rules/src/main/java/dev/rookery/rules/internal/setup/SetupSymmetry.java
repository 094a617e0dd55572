package dev.rookery.rules.internal.setup;

import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Direction;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import java.util.function.UnaryOperator;

/** Decides whether a setup is symmetric. */
public final class SetupSymmetry {
  private SetupSymmetry() {}

  /**
   * Returns whether a symmetry preserves the pieces, their roles and their squares. The promotion,
   * double-step and en passant squares count only if something may use them.
   */
  public static boolean keeps(
      Setup setup, Symmetry symmetry, boolean swapsColors, boolean hasRankedMoves) {
    BoardSize size = setup.size();
    boolean swapsAxes = symmetry.apply(Direction.NORTH).files() != 0;
    if (swapsAxes && size.files() != size.ranks()) {
      return false;
    }
    boolean usesPawnSquares =
        hasRankedMoves
            || !setup.pawns().isEmpty()
            || !setup.piecePromotions().isEmpty()
            || !setup.changes().isEmpty();
    UnaryOperator<SquareSet> cut = size.squares()::intersection;
    UnaryOperator<SquareSet> turn = squares -> symmetry.apply(cut.apply(squares), size);
    for (Color side : Color.values()) {
      Roles turned = setup.roles(side).mapSquares(turn, usesPawnSquares);
      Roles expected =
          setup.roles(swapsColors ? side.opposite() : side).mapSquares(cut, usesPawnSquares);
      if (!turned.equals(expected) || !turned.movesAlikeUnder(symmetry, swapsColors)) {
        return false;
      }
    }
    SquareSet enPassant = setup.enPassantSquares();
    return !usesPawnSquares || turn.apply(enPassant).equals(cut.apply(enPassant));
  }
}
