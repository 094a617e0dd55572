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
 * <p>Castling is the king moving onto its own rook, as in e1h1, which suits Chess960 too. A drop
 * leaves no square, and has the same {@link #from} and {@link #to}.
 */
public final class Move {
  /**
   * The null move of analysis, in which a side lets its turn go. It stands in a history where
   * {@link Game#pass} was called, is never legal to play, and its squares mean nothing.
   */
  public static final Move PASS = new Move(Square.A1, Square.A1, null, false);

  private final Square from;
  private final Square to;

  /** What is dropped, or what a pawn becomes. */
  private final @Nullable PieceType type;

  private final boolean isDrop;

  private Move(Square from, Square to, @Nullable PieceType type, boolean isDrop) {
    this.from = checkNotNull(from);
    this.to = checkNotNull(to);
    this.type = type;
    this.isDrop = isDrop;
  }

  /** Returns the move between two squares. */
  public static Move of(Square from, Square to) {
    return new Move(from, to, null, false);
  }

  /** Returns the move of a pawn that promotes. */
  public static Move of(Square from, Square to, PieceType promotion) {
    return new Move(from, to, checkNotNull(promotion), false);
  }

  /** Returns the move that puts a piece from the mover's pocket on a square. */
  public static Move drop(PieceType type, Square to) {
    return new Move(to, to, checkNotNull(type), true);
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
    return Optional.ofNullable(isDrop ? null : type);
  }

  /** Returns what enters the board, if this is a drop. */
  public Optional<PieceType> dropped() {
    return Optional.ofNullable(isDrop ? type : null);
  }

  /** Returns the same kind of move between other squares. */
  Move between(Square newFrom, Square newTo) {
    return isPass() ? this : new Move(newFrom, newTo, type, isDrop);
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
        && Objects.equals(type, that.type)
        && isDrop == that.isDrop
        && isPass() == that.isPass();
  }

  @Override
  public int hashCode() {
    return (Objects.hashCode(type) * 64 + from.index()) * 64 + to.index();
  }

  /**
   * Returns text such as {@code e2e4}, {@code e7e8q} or {@code N@f3}, or {@code 0000} for a pass.
   */
  @Override
  public String toString() {
    if (type == null) {
      return isPass() ? "0000" : from.toString() + to;
    }
    return isDrop
        ? type.letter() + "@" + to
        : from.toString() + to + Ascii.toLowerCase(type.letter());
  }
}
