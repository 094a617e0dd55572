package dev.rookery.rules.internal.paths;

import static java.util.Objects.requireNonNull;

import dev.rookery.core.Board;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.definition.Pieces;
import dev.rookery.rules.internal.geometry.Path;
import dev.rookery.rules.internal.geometry.PathTable;
import dev.rookery.rules.internal.geometry.Ray.Use;
import dev.rookery.rules.internal.geometry.SquareBuffer;
import dev.rookery.rules.internal.setup.PieceMovement;
import dev.rookery.rules.internal.setup.Promotion;

/**
 * The tables of one side's pieces of one type.
 *
 * @param promotingFrom the squares from which a move may promote or be barred
 */
record PathPiece(
    PieceMovement movement,
    PathTable moves,
    PathTable attacks,
    SquareSet dropRegion,
    SquareSet promotingFrom) {

  static PathPiece of(PieceMovement movement, Pieces pieces) {
    PathTable moves = (PathTable) requireNonNull(movement.reach(Use.MOVE));
    PathTable attacks = (PathTable) requireNonNull(movement.reach(Use.CAPTURE));
    SquareSet promotingFrom = movement.promotion().origins();
    for (Square target : movement.promotion().targets().union(movement.promotion().barred())) {
      promotingFrom = promotingFrom.union(moves.sourcesOf(target)).union(attacks.sourcesOf(target));
    }
    return new PathPiece(
        movement, moves, attacks, pieces.dropRegion(movement.piece()), promotingFrom);
  }

  SquareSet squares(Board board) {
    return board.squares(movement.piece());
  }

  /** Fills a buffer with the targets of the piece on a square. */
  @SuppressWarnings("ReferenceEquality") // A piece that captures as it moves has only one table.
  void findTargets(Square from, Destinations destinations, SquareBuffer out) {
    out.clear();
    if (moves == attacks) {
      moves.addReached(from, destinations.occupied(), destinations.all(), out);
    } else {
      moves.addReached(from, destinations.occupied(), destinations.empty(), out);
      attacks.addReached(from, destinations.occupied(), destinations.victims(), out);
    }
    out.retain(movement.area());
  }

  /** Returns whether a move to one of the targets may promote or be barred. */
  boolean meetsPromotion(Square from, SquareBuffer targets) {
    Promotion promotion = movement.promotion();
    return promotingFrom.contains(from)
        && (promotion.origins().contains(from)
            || targets.intersects(promotion.targets())
            || targets.intersects(promotion.barred()));
  }

  /**
   * Returns whether such a piece on any of the given squares would attack a target on some board.
   */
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
