package dev.rookery.rules;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.base.Ascii;
import dev.rookery.core.PieceType;
import dev.rookery.core.Placement;
import dev.rookery.core.SquareSet;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The {@linkplain Placement placements} that one move may or must make, as returned by a {@link
 * RuleChange.Placing} stage. They are optional unless made {@link #required}.
 *
 * <p>The rules exclude squares that are occupied after the move, and squares on which the piece
 * could not be dropped.
 */
public final class Placements {
  /** No placement may be made. */
  public static final Placements NONE = obstacle(SquareSet.of());

  /** What is placed. */
  public enum Kind {
    /** A new obstacle. */
    OBSTACLE,
    /** An obstacle that replaces all obstacles on the board. */
    MOVED_OBSTACLE,
    /** A new piece of one {@linkplain Placements#type type}. */
    PIECE,
    /** Any one piece from the mover's pocket. */
    PIECE_IN_HAND
  }

  private final Kind kind;
  private final @Nullable PieceType type;
  private final SquareSet squares;
  private final boolean isRequired;
  private final boolean isOnSquareLeft;

  private Placements(
      Kind kind,
      @Nullable PieceType type,
      SquareSet squares,
      boolean required,
      boolean onSquareLeft) {
    this.kind = kind;
    this.type = type;
    this.squares = squares;
    this.isRequired = required;
    this.isOnSquareLeft = onSquareLeft;
  }

  /** Returns the placements of a new obstacle on one of the given squares. */
  public static Placements obstacle(SquareSet squares) {
    return new Placements(Kind.OBSTACLE, null, checkNotNull(squares), false, false);
  }

  /** Returns the placements that move the board's only obstacle to one of the given squares. */
  public static Placements movedObstacle(SquareSet squares) {
    return new Placements(Kind.MOVED_OBSTACLE, null, checkNotNull(squares), false, false);
  }

  /** Returns the placements of a new piece on one of the given squares. */
  public static Placements piece(PieceType type, SquareSet squares) {
    return new Placements(Kind.PIECE, checkNotNull(type), checkNotNull(squares), false, false);
  }

  /** Returns the placements of any piece from the mover's pocket on one of the given squares. */
  public static Placements pieceInHand(SquareSet squares) {
    return new Placements(Kind.PIECE_IN_HAND, null, checkNotNull(squares), false, false);
  }

  /** Returns whether what is placed is an obstacle, new or moved. */
  public boolean isObstacle() {
    return kind == Kind.OBSTACLE || kind == Kind.MOVED_OBSTACLE;
  }

  /** Returns these placements made mandatory. A move that can make none of them is illegal. */
  public Placements required() {
    return new Placements(kind, type, squares, true, isOnSquareLeft);
  }

  /**
   * Returns these placements restricted to the square that the moving piece has left. In castling,
   * the square that the partner has left also counts.
   */
  public Placements onSquareLeft() {
    return new Placements(kind, type, squares, isRequired, true);
  }

  /** Returns what is placed. */
  public Kind kind() {
    return kind;
  }

  /** Returns the type of a new piece, or nothing for any other kind. */
  public Optional<PieceType> type() {
    return Optional.ofNullable(type);
  }

  /** Returns the squares to choose from. */
  public SquareSet squares() {
    return squares;
  }

  /** Returns whether the move must make one of them. */
  public boolean isRequired() {
    return isRequired;
  }

  /** Returns whether they are restricted to {@linkplain #onSquareLeft the square that was left}. */
  public boolean isOnSquareLeft() {
    return isOnSquareLeft;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Placements that
        && kind == that.kind
        && Objects.equals(type, that.type)
        && squares.equals(that.squares)
        && isRequired == that.isRequired
        && isOnSquareLeft == that.isOnSquareLeft;
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind, type, squares, isRequired, isOnSquareLeft);
  }

  /** Returns text such as {@code required obstacle on [e4, e5]}. */
  @Override
  public String toString() {
    String what = type == null ? Ascii.toLowerCase(kind.name()).replace('_', ' ') : type.name();
    String where = (isOnSquareLeft ? "the square left among " : "") + squares();
    return (isRequired ? "required " : "optional ") + what + " on " + where;
  }
}
