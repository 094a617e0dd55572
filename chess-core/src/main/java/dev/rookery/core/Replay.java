package dev.rookery.core;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
   * @return the move, or null if no move matches or several do, in which case nothing is played
   */
  @Nullable Move tryPlay(
      PieceType type, SquareSet origins, Square target, Optional<PieceType> promotion);

  /**
   * Plays any move, such as castling, a drop or a {@linkplain Move#PASS pass}.
   *
   * @throws IllegalMoveException if it is not legal, in which case nothing is played
   */
  void play(Move move);

  /** Returns the squares of the rooks that still have a right to castle. */
  SquareSet castlingRooks();

  /** Returns whether the side to move is in check. */
  boolean isCheck();

  /** Returns whether the side to move has a legal move. */
  boolean hasLegalMove();
}
