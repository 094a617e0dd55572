package dev.rookery.core;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.base.Ascii;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A move from one square to another, perhaps with a promotion. It means nothing without a position,
 * and need not be legal in any.
 *
 * <p>Castling is the king moving onto its own rook, as in e1h1, which suits Chess960 too. Other
 * kinds of move, such as a drop, may be added; one that leaves no square has the same {@link #from}
 * and {@link #to}.
 */
public final class Move {
  /**
   * The null move of analysis, in which a side lets its turn go. It stands in a history where
   * {@link Game#pass} was called, is never legal to play, and its squares mean nothing.
   */
  public static final Move PASS = new Move(Square.A1, Square.A1, null);

  private final Square from;
  private final Square to;
  private final @Nullable PieceType promotion;

  private Move(Square from, Square to, @Nullable PieceType promotion) {
    this.from = checkNotNull(from);
    this.to = checkNotNull(to);
    this.promotion = promotion;
  }

  /** Returns the move between two squares. */
  public static Move of(Square from, Square to) {
    return new Move(from, to, null);
  }

  /** Returns the move of a pawn that promotes. */
  public static Move of(Square from, Square to, PieceType promotion) {
    return new Move(from, to, checkNotNull(promotion));
  }

  /** Returns the square left. */
  public Square from() {
    return from;
  }

  /** Returns the square reached, or the rook's square when castling. */
  public Square to() {
    return to;
  }

  /** Returns what a pawn becomes, if this is a promotion. */
  public Optional<PieceType> promotion() {
    return Optional.ofNullable(promotion);
  }

  /** Returns whether this is {@link #PASS}. */
  @SuppressWarnings("ReferenceEquality") // A caller's a1a1 is a mistake, not a pass.
  public boolean isPass() {
    return this == PASS;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Move that
        && from == that.from
        && to == that.to
        && Objects.equals(promotion, that.promotion)
        && isPass() == that.isPass();
  }

  @Override
  public int hashCode() {
    return (Objects.hashCode(promotion) * 64 + from.index()) * 64 + to.index();
  }

  /** Returns the squares and any promotion, such as {@code e7e8q}, or {@code 0000} for a pass. */
  @Override
  public String toString() {
    return isPass()
        ? "0000"
        : from.toString() + to + (promotion == null ? "" : Ascii.toLowerCase(promotion.letter()));
  }
}
