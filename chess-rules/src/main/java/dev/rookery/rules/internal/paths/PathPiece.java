package dev.rookery.rules.internal.paths;

import static java.util.Objects.requireNonNull;

import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.definition.Pieces;
import dev.rookery.rules.internal.geometry.Path;
import dev.rookery.rules.internal.geometry.PathTable;
import dev.rookery.rules.internal.geometry.Ray.Use;
import dev.rookery.rules.internal.setup.PieceMovement;

/** The tables of one side's pieces of one type. */
record PathPiece(PieceMovement movement, PathTable moves, PathTable attacks, SquareSet dropRegion) {
  static PathPiece of(PieceMovement movement, Pieces pieces) {
    return new PathPiece(
        movement,
        (PathTable) requireNonNull(movement.reach(Use.MOVE)),
        (PathTable) requireNonNull(movement.reach(Use.CAPTURE)),
        pieces.dropRegion(movement.piece()));
  }

  /** Returns the empty squares that it moves to, and the given victims that it attacks. */
  @SuppressWarnings("ReferenceEquality") // A piece that captures as it moves has only one table.
  SquareSet targets(Square from, SquareSet occupied, SquareSet victims) {
    SquareSet attacked = attacks.from(from, occupied);
    SquareSet reached = moves == attacks ? attacked : moves.from(from, occupied);
    return reached
        .difference(occupied)
        .union(attacked.intersection(victims))
        .intersection(movement.area());
  }

  /** Returns whether any of the given pieces would attack a square on some board. */
  boolean isAimedAt(Square target, SquareSet pieces) {
    return !pieces.intersection(attacks.sourcesOf(target)).isEmpty()
        && movement.area().contains(target);
  }

  /** Returns whether any of the given pieces attacks a square of its region. */
  boolean attacks(Square target, SquareSet pieces, SquareSet occupied) {
    for (Square from : pieces.intersection(attacks.sourcesOf(target))) {
      for (Path path : attacks.between(from, target)) {
        if (path.isOpen(occupied.lowBits(), occupied.highBits())) {
          return true;
        }
      }
    }
    return false;
  }
}
