package dev.rookery.rules.variants.internal.file;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.Movement;

/** A piece that can neither move nor capture, which a {@code MovePattern} cannot express. */
record Immobile() implements Movement {

  @Override
  public SquareSet attacks(Board board, Square from, Color side) {
    return SquareSet.of();
  }
}
