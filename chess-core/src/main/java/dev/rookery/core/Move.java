package dev.rookery.core;

import static com.google.common.base.Preconditions.checkNotNull;
import static com.google.common.base.Preconditions.checkState;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A move from one square to another, optionally with a promotion or a {@link Placement}. A move is
 * not tied to a position, and need not be legal in any.
 *
 * <p>Castling is the king moving onto its own rook, as in e1h1, which also works for Chess960. A
 * drop has the same {@link #from} and {@link #to}.
 */
public final class Move {
  /**
   * The move that skips a turn. It is legal only under rules that allow passing, but {@link
   * Game#pass} also uses it as the null move of analysis. Its squares have no meaning.
   */
  public static final Move PASS = new Move(Square.A1, Square.A1, null, false);

  private final Square from;
  private final Square to;

  /** What is dropped, or what the piece becomes. */
  private final @Nullable PieceType type;

  private final boolean isDrop;

  private final @Nullable Placement placement;

  private Move(Square from, Square to, @Nullable PieceType type, boolean isDrop) {
    this(from, to, type, isDrop, null);
  }

  private Move(
      Square from,
      Square to,
      @Nullable PieceType type,
      boolean isDrop,
      @Nullable Placement placement) {
    this.placement = placement;
    this.from = checkNotNull(from);
    this.to = checkNotNull(to);
    this.type = type;
    this.isDrop = isDrop;
  }

  /** Returns the move between two squares. */
  public static Move of(Square from, Square to) {
    return new Move(from, to, null, false);
  }

  /** Returns the move of a piece that promotes. */
  public static Move of(Square from, Square to, PieceType promotion) {
    return new Move(from, to, checkNotNull(promotion), false);
  }

  /** Returns the move that puts a piece from the mover's pocket on a square. */
  public static Move drop(PieceType type, Square to) {
    return new Move(to, to, checkNotNull(type), true);
  }

  /** Returns the origin square. */
  public Square from() {
    return from;
  }

  /** Returns the destination square, or the rook's square when castling. */
  public Square to() {
    return to;
  }

  /** Returns what the piece becomes, if this is a promotion. */
  public Optional<PieceType> promotion() {
    return Optional.ofNullable(isDrop ? null : type);
  }

  /** Returns what enters the board, if this is a drop. */
  public Optional<PieceType> dropped() {
    return Optional.ofNullable(isDrop ? type : null);
  }

  /** Returns what the move also puts on the board, if anything. */
  public Optional<Placement> placement() {
    return Optional.ofNullable(placement);
  }

  /**
   * Returns this move with a placement, replacing any that it has.
   *
   * @throws IllegalStateException if this is a pass
   */
  public Move with(Placement placement) {
    checkState(!isPass(), "a pass places nothing");
    return new Move(from, to, type, isDrop, checkNotNull(placement));
  }

  /** Returns this move with no placement. */
  public Move withoutPlacement() {
    return placement == null ? this : new Move(from, to, type, isDrop);
  }

  /** Returns the same kind of move on other squares. */
  Move on(UnaryOperator<Square> image) {
    Placement placed = placement == null ? null : placement.on(image.apply(placement.square()));
    return isPass() ? this : new Move(image.apply(from), image.apply(to), type, isDrop, placed);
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
        && Objects.equals(placement, that.placement)
        && isPass() == that.isPass();
  }

  @Override
  public int hashCode() {
    return ((Objects.hashCode(placement) * 31 + Objects.hashCode(type)) * 64 + from.index()) * 64
        + to.index();
  }

  /**
   * Returns text such as {@code e2e4}, {@code e7e8q} or {@code N@f3}, or {@code 0000} for a pass. A
   * placement is written as in {@code e2e4,e4e5} for an obstacle, {@code b1c3e} for a piece on the
   * square that was left, and {@code b1c3,E@d1} for a piece elsewhere.
   */
  @Override
  public String toString() {
    if (placement == null) {
      return withoutPlacementText();
    }
    PieceType placed = placement.type().orElse(null);
    if (placed == null) {
      return withoutPlacementText() + "," + to + placement.square();
    }
    boolean isShort = placement.square() == from && type == null;
    return withoutPlacementText()
        + (isShort ? Ascii.toLowerCase(placed.letter()) : "," + placement);
  }

  /** Spells a placement out, because without its position {@code b1c3e} could be a promotion. */
  @JsonValue
  String toStoredText() {
    boolean placesPiece = placement != null && placement.type().isPresent();
    return placesPiece ? withoutPlacementText() + "," + placement : toString();
  }

  private String withoutPlacementText() {
    if (type == null) {
      return isPass() ? "0000" : from.toString() + to;
    }
    return isDrop
        ? type.letter() + "@" + to
        : from.toString() + to + Ascii.toLowerCase(type.letter());
  }
}
