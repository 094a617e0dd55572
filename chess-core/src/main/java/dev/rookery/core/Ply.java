package dev.rookery.core;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A move together with the position before it, what it captures, and the position after it. The
 * position after is computed on demand. Plies are equal when their rules, moves and positions
 * before the move are.
 *
 * <p>Only implementations of {@link Rules} need to extend this class.
 */
public abstract class Ply {
  /** Constructor for subclasses. */
  protected Ply() {}

  /** Returns the rules under which the move is played. */
  public abstract Rules rules();

  /** Returns the position before the move. */
  public abstract Position before();

  /** Returns the move. */
  public abstract Move move();

  /** Returns the position after the move. */
  public abstract Position after();

  /**
   * Returns the square of the enemy piece that the move itself captures, if any. {@link
   * Rules#capturedBy} also includes pieces that an effect removes, as in an explosion.
   */
  public abstract Optional<Square> victim();

  /** Returns the piece that stood on the {@link #victim}'s square. */
  public final Optional<Piece> captured() {
    Optional<Square> victim = victim();
    return victim.isEmpty() ? Optional.empty() : before().board().pieceAt(victim.get());
  }

  /** Returns whether the move has a {@link #victim}. */
  public boolean isCapture() {
    return victim().isPresent();
  }

  /** Returns whether the move leaves the other side in check. */
  public boolean givesCheck() {
    return rules().isCheck(after());
  }

  /** Returns the side that plays the move. */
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
