package dev.rookery.rules.internal;

import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Replay;
import dev.rookery.core.SquareSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The interface of the implementations of the rules. They give the same results for a valid
 * position, except for the order of lists. Pass only positions that {@link #accepts} allows.
 */
public interface Implementation {
  /** Returns whether this can handle a position. The definition handles all others. */
  boolean accepts(Position position);

  List<Move> legalMoves(Position position);

  List<Ply> legalPlies(Position position);

  default List<Move> legalCaptures(Position position) {
    return legalPlies(position).stream().filter(Ply::isCapture).map(Ply::move).toList();
  }

  int legalMoveCount(Position position);

  default boolean hasLegalMove(Position position) {
    return legalMoveCount(position) > 0;
  }

  boolean isLegal(Position position, Move move);

  /** Returns the position after a move, or null if the move is illegal. */
  @Nullable Position tryPlay(Position position, Move move);

  /** Returns a replay that builds no positions, or null if this implementation has none. */
  default @Nullable Replay inPlaceReplay(Position start) {
    return null;
  }

  SquareSet checkers(Position position);

  /** Returns the outcome if a rule change has ended the game. No move is legal then. */
  Optional<Outcome> ending(Position position);

  /** Returns the legal plies, possibly omitting those that neither give check nor win at once. */
  default List<Ply> pliesThatMayCheckOrWin(Position position) {
    return legalPlies(position);
  }
}
