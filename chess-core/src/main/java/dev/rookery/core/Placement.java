package dev.rookery.core;

import static com.google.common.base.Preconditions.checkNotNull;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A piece or an obstacle that a {@link Move} also puts on a square. A piece is the mover's. */
public final class Placement {
  private final @Nullable PieceType type;
  private final Square square;

  private Placement(@Nullable PieceType type, Square square) {
    this.type = type;
    this.square = checkNotNull(square);
  }

  /** Returns the placement of a piece, as in Seirawan chess. */
  public static Placement of(PieceType type, Square square) {
    return new Placement(checkNotNull(type), square);
  }

  /** Returns the placement of an obstacle, as in duck chess. */
  public static Placement obstacle(Square square) {
    return new Placement(null, square);
  }

  /** Returns the type of the piece, or nothing for an obstacle. */
  public Optional<PieceType> type() {
    return Optional.ofNullable(type);
  }

  /** Returns where the piece or the obstacle is put. */
  public Square square() {
    return square;
  }

  Placement on(Square other) {
    return new Placement(type, other);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Placement that
        && square == that.square
        && Objects.equals(type, that.type);
  }

  @Override
  public int hashCode() {
    return Objects.hashCode(type) * 65 + square.index() + 1;
  }

  /** Returns text such as {@code E@b1}, or {@code *@e5} for an obstacle. */
  @Override
  @JsonValue
  public String toString() {
    return (type == null ? '*' : type.letter()) + "@" + square;
  }
}
