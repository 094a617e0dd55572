package dev.rookery.core;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A move in its setting: the position before it, what it captures, and the position after, which is
 * made only when it is asked for. Plies are equal when their rules, positions before and moves are.
 *
 * <p>Only a set of {@link Rules} has reason to extend this class.
 */
public abstract class Ply {
  /** For rules that make plies of their own. */
  protected Ply() {}

  /** Returns the rules that it is played under. */
  public abstract Rules rules();

  /** Returns the position in which it is played. */
  public abstract Position before();

  /** Returns the move. */
  public abstract Move move();

  /** Returns the position that it leads to. */
  public abstract Position after();

  /**
   * Returns where the enemy piece stood that the move itself takes, if it takes one. For all that
   * leaves the board, as in an explosion, see {@link Rules#capturedBy}.
   */
  public abstract Optional<Square> victim();

  /** Returns the piece that stood on the {@link #victim}'s square. */
  public final Optional<Piece> captured() {
    Optional<Square> victim = victim();
    return victim.isEmpty() ? Optional.empty() : before().board().pieceAt(victim.get());
  }

  /** Returns whether it has a {@link #victim}. */
  public boolean isCapture() {
    return victim().isPresent();
  }

  /** Returns whether it leaves the other side in check. */
  public boolean givesCheck() {
    return rules().isCheck(after());
  }

  /** Returns the side that plays it. */
  public final Color mover() {
    return before().turn();
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Ply that
        && move().equals(that.move())
        && before().equals(that.before())
        && rules().equals(that.rules());
  }

  @Override
  public final int hashCode() {
    return 31 * before().hashCode() + move().hashCode();
  }

  /** Returns the move, and the FEN of the position before it. */
  @Override
  public final String toString() {
    return move() + " in " + before();
  }
}
