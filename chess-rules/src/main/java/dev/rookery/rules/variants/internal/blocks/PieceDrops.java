package dev.rookery.rules.variants.internal.blocks;

import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;

/** Drops onto each side's squares. Flags allow pawns on the first rank and promotion squares. */
public record PieceDrops(
    SquareSet white, SquareSet black, boolean pawnsOnFirstRank, boolean pawnsOnPromotionSquares)
    implements RuleChange.Drops {
  public PieceDrops(SquareSet white, SquareSet black) {
    this(white, black, false, false);
  }

  @Override
  public String name() {
    return "Drops";
  }

  @Override
  public SquareSet dropSquares(RuleSet rules, Position position, PieceType type) {
    SquareSet squares = position.turn() == WHITE ? white : black;
    if (!rules.pawnTypes().contains(type)) {
      return squares;
    }
    squares =
        pawnsOnFirstRank ? squares : squares.difference(position.size().rank(1, position.turn()));
    return pawnsOnPromotionSquares
        ? squares
        : squares.difference(rules.promotionSquares(position.turn()));
  }

  @Override
  public boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return Regions.areKept(white, black, rules, symmetry, swapsColors);
  }
}
