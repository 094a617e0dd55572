package dev.rookery.core;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import org.jspecify.annotations.Nullable;

/** A type of piece in one colour, such as a white rook. It does not know where it stands. */
public final class Piece {
  private final Color color;
  private final PieceType type;

  Piece(Color color, PieceType type) {
    this.color = color;
    this.type = type;
  }

  /** Returns the piece of this colour and type. */
  public static Piece of(Color color, PieceType type) {
    return type.colored(color);
  }

  /** Returns the side it belongs to. */
  public Color color() {
    return color;
  }

  /** Returns what kind of piece it is. */
  public PieceType type() {
    return type;
  }

  /** Returns its type's letter, in upper case for White and lower case for Black. */
  public char letter() {
    return color == Color.WHITE ? type.letter() : Ascii.toLowerCase(type.letter());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Piece that && color == that.color && type.equals(that.type);
  }

  @Override
  public int hashCode() {
    return 31 * type.hashCode() + letter();
  }

  /** Returns colour and name, such as {@code white rook}. */
  @Override
  @JsonValue
  public String toString() {
    return color + " " + type;
  }
}
