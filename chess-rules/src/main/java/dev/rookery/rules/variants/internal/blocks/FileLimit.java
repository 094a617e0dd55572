package dev.rookery.rules.variants.internal.blocks;

import dev.rookery.core.Direction;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;

/** A side may not drop the type on a file where it has {@code count} already, as in shogi. */
public record FileLimit(PieceType limited, int count) implements RuleChange.Drops {

  @Override
  public SquareSet dropSquares(RuleSet rules, Position position, PieceType type) {
    if (!type.equals(limited)) {
      return SquareSet.all();
    }
    SquareSet own = position.board().squares(Piece.of(position.turn(), type));
    SquareSet open = SquareSet.of();
    for (int number = 0; number < position.size().files(); number++) {
      SquareSet file = position.size().file(number);
      open = own.intersection(file).size() < count ? open.union(file) : open;
    }
    return open;
  }

  @Override
  public boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return symmetry.apply(Direction.NORTH).files() == 0;
  }
}
