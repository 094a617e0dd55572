package dev.rookery.core;

import java.util.Optional;

/**
 * A mutable cursor that plays through a line of moves, for callers that seldom need the
 * intermediate positions. Create one with {@link Rules#replay}. It is not thread-safe.
 */
public interface Replay extends LazyPosition {
  /**
   * Plays the only legal move of a piece of the given type from one of {@code origins} to {@code
   * target}, which must be empty or hold an enemy piece. The arguments are what algebraic notation
   * says about a move.
   *
   * @return false if no move matches or several do, in which case nothing is played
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
