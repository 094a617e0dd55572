package dev.rookery.rules.variants.internal.file;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.Movement;

/** Moves and captures along a line over one piece. Neither hurdle nor victim may be a cannon. */
record JanggiCannon(PieceType type) implements Movement.TargetDependent {
  private static final MovePattern HOP = MovePattern.hopRide(0, 1);

  @Override
  public SquareSet attacks(Board board, Square from, Color side) {
    SquareSet cannons = board.squares(type);
    return HOP.attacks(board, from, side)
        .difference(cannons)
        .filter(to -> SquareSet.between(from, to).intersection(cannons).isEmpty());
  }
}
