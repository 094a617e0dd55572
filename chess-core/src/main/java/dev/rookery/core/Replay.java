package dev.rookery.core;

import java.util.Optional;

/**
 * A mutable cursor that plays through a line of moves, for work that seldom needs the positions on
 * the way. It comes from {@link Rules#replay}, and is for one thread at a time.
 */
public interface Replay extends LazyPosition {
  /**
   * Plays the one legal move that takes a piece of a type from any of some squares to a target that
   * is empty or holds an enemy. This is what algebraic notation says of a move.
   *
   * @return false if no move fits or several do, in which case nothing is played
   */
  boolean tryPlay(PieceType type, SquareSet origins, Square target, Optional<PieceType> promotion);

  /**
   * Plays any move, such as castling, a drop or a {@linkplain Move#PASS pass}.
   *
   * @throws IllegalMoveException if it is not legal, in which case nothing is played
   */
  void play(Move move);

  /** Returns the move that was played last, if one has been. */
  Optional<Move> lastMove();

  /** Returns the squares of the rooks that still have a right to castle. */
  SquareSet castlingRooks();

  /** Returns whether the side to move has a legal move. */
  boolean hasLegalMove();

  /** Returns the position before the last move, or the start if no move has been played. */
  Position previous();
}
