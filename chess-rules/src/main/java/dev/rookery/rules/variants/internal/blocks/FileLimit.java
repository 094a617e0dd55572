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
  private static final long A_FILE = 0x0101010101010101L;

  @Override
  public SquareSet dropSquares(RuleSet rules, Position position, PieceType type) {
    if (!type.equals(limited)) {
      return SquareSet.all();
    }
    long own = position.board().squares(Piece.of(position.turn(), type)).bits();
    long open = 0;
    for (int file = 0; file < position.size().files(); file++) {
      open |= Long.bitCount(own & (A_FILE << file)) < count ? A_FILE << file : 0;
    }
    return SquareSet.ofBits(open);
  }

  @Override
  public boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return symmetry.apply(Direction.NORTH).files() == 0;
  }
}
