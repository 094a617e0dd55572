package dev.rookery.rules;

import com.google.common.base.Ascii;
import dev.rookery.core.PieceType;
import dev.rookery.core.Placement;
import dev.rookery.core.SquareSet;
import java.util.Optional;
import org.immutables.value.Value;

/**
 * The {@linkplain Placement placements} that one move may or must make, as returned by a {@link
 * RuleChange.Placing} stage. They are optional unless made {@link #required}.
 *
 * <p>The rules exclude squares that are occupied after the move, and squares on which the piece
 * could not be dropped.
 */
@Value.Immutable(builder = false)
public abstract class Placements {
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

  Placements() {}

  private static Placements optional(Kind kind, Optional<PieceType> type, SquareSet squares) {
    return ImmutablePlacements.create(kind, type, squares, false, false);
  }

  /** Returns the placements of a new obstacle on one of the given squares. */
  public static Placements obstacle(SquareSet squares) {
    return optional(Kind.OBSTACLE, Optional.empty(), squares);
  }

  /** Returns the placements that move the board's only obstacle to one of the given squares. */
  public static Placements movedObstacle(SquareSet squares) {
    return optional(Kind.MOVED_OBSTACLE, Optional.empty(), squares);
  }

  /** Returns the placements of a new piece on one of the given squares. */
  public static Placements piece(PieceType type, SquareSet squares) {
    return optional(Kind.PIECE, Optional.of(type), squares);
  }

  /** Returns the placements of any piece from the mover's pocket on one of the given squares. */
  public static Placements pieceInHand(SquareSet squares) {
    return optional(Kind.PIECE_IN_HAND, Optional.empty(), squares);
  }

  /** Returns whether what is placed is an obstacle, new or moved. */
  public final boolean isObstacle() {
    return kind() == Kind.OBSTACLE || kind() == Kind.MOVED_OBSTACLE;
  }

  /** Returns these placements made mandatory. A move that can make none of them is illegal. */
  public final Placements required() {
    return ImmutablePlacements.copyOf(this).withIsRequired(true);
  }

  /**
   * Returns these placements restricted to the square that the moving piece has left. In castling,
   * the square that the partner has left also counts.
   */
  public final Placements onSquareLeft() {
    return ImmutablePlacements.copyOf(this).withIsOnSquareLeft(true);
  }

  /** Returns what is placed. */
  @Value.Parameter
  public abstract Kind kind();

  /** Returns the type of a new piece, or nothing for any other kind. */
  @Value.Parameter
  public abstract Optional<PieceType> type();

  /** Returns the squares to choose from. */
  @Value.Parameter
  public abstract SquareSet squares();

  /** Returns whether the move must make one of them. */
  @Value.Parameter
  public abstract boolean isRequired();

  /** Returns whether they are restricted to {@linkplain #onSquareLeft the square that was left}. */
  @Value.Parameter
  public abstract boolean isOnSquareLeft();

  /** Returns text such as {@code required obstacle on [e4, e5]}. */
  @Override
  public final String toString() {
    String what =
        type().map(PieceType::name).orElse(Ascii.toLowerCase(kind().name()).replace('_', ' '));
    String where = (isOnSquareLeft() ? "the square left among " : "") + squares();
    return (isRequired() ? "required " : "optional ") + what + " on " + where;
  }
}
