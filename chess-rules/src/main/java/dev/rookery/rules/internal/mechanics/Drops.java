package dev.rookery.rules.internal.mechanics;

import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Color;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleChange;

/** Where a piece in hand may enter, check apart. */
public final class Drops {
  private final Stages stages;
  private final Sides sides;

  /** The squares that a type can stand on, by its letter: White's, and then Black's. */
  private final long[] squares = new long[2 * 26];

  public Drops(Mechanics mechanics) {
    stages = mechanics.stages();
    sides = mechanics.sides();
    for (Color color : Color.values()) {
      Side side = sides.of(color);
      for (PieceType type : mechanics.setup().types()) {
        long barred =
            mechanics.setup().pawns().contains(type)
                ? mechanics.placements().barredSquares(side, type) | side.promotionSquares
                : 0;
        squares[slot(type, color)] =
            areAllowed() && !side.royalTypes.contains(type) ? side.area & ~barred : 0;
      }
    }
  }

  private static int slot(PieceType type, Color color) {
    return type.letter() - 'A' + (color == WHITE ? 0 : 26);
  }

  public boolean areAllowed() {
    return stages.drops.length > 0;
  }

  /** Returns the empty squares on which the side to move may drop a type, if it holds one. */
  public long targets(Position position, PieceType type) {
    long targets = squares[slot(type, sides.toMove(position).color)] & ~position.board().bits();
    for (RuleChange.Drops change : stages.drops) {
      targets &= change.dropSquares(stages.rules, position, type).bits();
    }
    return targets;
  }
}
