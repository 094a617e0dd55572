package dev.rookery.rules.variants.internal.games;

import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;

import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Position;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.blocks.CompulsoryCapture;
import dev.rookery.rules.variants.internal.blocks.Extinction;
import dev.rookery.rules.variants.internal.blocks.NoMovesResult;
import dev.rookery.rules.variants.internal.blocks.SideResult;

public record Antichess() implements WellKnownVariant, RuleChange.Symmetric {
  @Override
  public RuleSet prepare(RuleSet rules) {
    RuleSet noRoyals = rules.withRoyals().withoutCastling();
    return (rules.pieceTypes().contains(KING) ? noRoyals.promotingTo(KING) : noRoyals)
        .with(new CompulsoryCapture())
        .with(new Extinction(SideResult.WIN, ImmutableSet.of(), 0))
        .with(NoMovesResult.stalemate(SideResult.WIN));
  }

  /** To win, a side must have all its pieces taken. */
  @Override
  public boolean hasInsufficientMaterial(RuleSet rules, Position position, Color side) {
    Board board = position.board();
    SquareSet own = board.squares(side);
    SquareSet enemies = board.squares(side.opposite());
    if (own.isEmpty() || enemies.isEmpty()) {
      return !own.isEmpty();
    } else if (board.occupied().equals(board.squares(BISHOP))) {
      return hasABishopOutOfReach(own, enemies) && StandardPieces.areTheOnlyPieces(rules, position);
    } else if (board.occupied().size() == 2 && board.squares(KNIGHT).size() == 2) {
      // A knight changes colour with each move, so only one of the two can ever take the other.
      boolean canMoverBeTaken = own.first().isLight() == enemies.first().isLight();
      return canMoverBeTaken != (side == position.turn())
          && StandardPieces.areTheOnlyPieces(rules, position);
    }
    return false;
  }

  private static boolean hasABishopOutOfReach(SquareSet own, SquareSet enemies) {
    return own.stream()
        .anyMatch(mine -> enemies.stream().allMatch(enemy -> enemy.isLight() != mine.isLight()));
  }
}
