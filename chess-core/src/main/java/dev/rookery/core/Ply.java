package dev.rookery.core;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One move in one position, with a description of what it does.
 *
 * <pre>{@code
 * Ply ply = San.play(Game.of(RuleSet.standard()), "e4 d5 exd5").lastPly().orElseThrow();
 * ply.captured(); // => [black pawn]
 * }</pre>
 *
 * <p>The position after the move is computed on demand. Plies are equal when their rules, moves and
 * positions before the move are. Only implementations of {@link Rules} need to extend this class.
 */
public abstract class Ply {
  /** Constructor for subclasses. */
  protected Ply() {}

  /** Returns the rules under which the move is played. */
  public abstract Rules rules();

  /** Returns the position before the move. */
  public abstract Position before();

  /** Returns the move. */
  @JsonValue
  public abstract Move move();

  /** Returns the position after the move. */
  public abstract Position after();

  /** Returns the piece that moves or is dropped, before any promotion. A pass has none. */
  public final Optional<Piece> piece() {
    if (move().isPass()) {
      return Optional.empty();
    }
    Optional<Piece> dropped = move().dropped().map(type -> Piece.of(mover(), type));
    return dropped.or(() -> before().board().pieceAt(move().from()));
  }

  /**
   * Returns where the {@link #piece} ends up, before any effect. This is g1 for White's short
   * castling, whose {@link Move#to} is the rook's square. For a pass it has no meaning.
   */
  public abstract Square landing();

  /**
   * Returns the squares of all the pieces that the move captures. {@link Rules#capturedBy} also
   * includes pieces that an effect removes, as in an explosion.
   */
  public abstract SquareSet victims();

  /** Returns whether the move castles. */
  public abstract boolean isCastling();

  /** Returns whether the move captures en passant. */
  public abstract boolean isEnPassant();

  /** Returns the pieces that stood on the squares of the {@link #victims}. */
  public final ImmutableList<Piece> captured() {
    Board board = before().board();
    return victims().stream()
        .map(victim -> board.pieceAt(victim).orElseThrow())
        .collect(toImmutableList());
  }

  /** Returns whether the move has any {@link #victims}. */
  public boolean isCapture() {
    return !victims().isEmpty();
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
