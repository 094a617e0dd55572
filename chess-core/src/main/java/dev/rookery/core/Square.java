package dev.rookery.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import java.util.Optional;

/**
 * One of the 120 squares of the largest board, from a1 to l10. The 64 squares of the standard board
 * come first, in the order a1, b1, … h8. Then come i1 to l8, and then a9 to l10.
 *
 * <p>A square does not know which board it is on. {@link BoardSize#squares} gives the squares of
 * one board.
 */
public enum Square {
  A1,
  B1,
  C1,
  D1,
  E1,
  F1,
  G1,
  H1,
  A2,
  B2,
  C2,
  D2,
  E2,
  F2,
  G2,
  H2,
  A3,
  B3,
  C3,
  D3,
  E3,
  F3,
  G3,
  H3,
  A4,
  B4,
  C4,
  D4,
  E4,
  F4,
  G4,
  H4,
  A5,
  B5,
  C5,
  D5,
  E5,
  F5,
  G5,
  H5,
  A6,
  B6,
  C6,
  D6,
  E6,
  F6,
  G6,
  H6,
  A7,
  B7,
  C7,
  D7,
  E7,
  F7,
  G7,
  H7,
  A8,
  B8,
  C8,
  D8,
  E8,
  F8,
  G8,
  H8,
  I1,
  J1,
  K1,
  L1,
  I2,
  J2,
  K2,
  L2,
  I3,
  J3,
  K3,
  L3,
  I4,
  J4,
  K4,
  L4,
  I5,
  J5,
  K5,
  L5,
  I6,
  J6,
  K6,
  L6,
  I7,
  J7,
  K7,
  L7,
  I8,
  J8,
  K8,
  L8,
  A9,
  B9,
  C9,
  D9,
  E9,
  F9,
  G9,
  H9,
  I9,
  J9,
  K9,
  L9,
  A10,
  B10,
  C10,
  D10,
  E10,
  F10,
  G10,
  H10,
  I10,
  J10,
  K10,
  L10;

  static final int FILES = 12;
  static final int RANKS = 10;
  private static final Square[] BY_INDEX = values();
  private static final Square[] BY_RANK_AND_FILE = new Square[FILES * RANKS];

  static {
    for (Square square : BY_INDEX) {
      BY_RANK_AND_FILE[square.rank * FILES + square.file] = square;
    }
  }

  private final int file = name().charAt(0) - 'A';
  private final int rank = Integer.parseInt(name().substring(1)) - 1;

  /**
   * Returns the square on a file and a rank, both counted from 0: {@code of(4, 3)} is e4.
   *
   * @throws IllegalArgumentException if the file is outside 0 to 11, or the rank outside 0 to 9
   */
  public static Square of(int file, int rank) {
    boolean exists = file >= 0 && file < FILES && rank >= 0 && rank < RANKS;
    checkArgument(
        exists, "the file must be 0 to 11 and the rank 0 to 9, not %s and %s", file, rank);
    return BY_RANK_AND_FILE[rank * FILES + file];
  }

  /**
   * Returns the square with this {@link #index}.
   *
   * @throws IndexOutOfBoundsException if the index is outside 0 to 119
   */
  public static Square ofIndex(int index) {
    return BY_INDEX[index];
  }

  /** Returns the place in the order of squares: 0 for a1, 63 for h8 and 119 for l10. */
  @SuppressWarnings("EnumOrdinal") // The order of the constants is part of the contract.
  public int index() {
    return ordinal();
  }

  /** Returns the file, from 0 for a to 11 for l. */
  public int file() {
    return file;
  }

  /** Returns the rank, counted from 0 for White's first rank. */
  public int rank() {
    return rank;
  }

  /** Returns whether this is a light square, as h1 is. */
  public boolean isLight() {
    return (file() + rank()) % 2 == 1;
  }

  /** Returns the square one step away on a board of the given size, or nothing past its edge. */
  public Optional<Square> step(Direction direction, BoardSize size) {
    int toFile = file + direction.files();
    int toRank = rank + direction.ranks();
    boolean isOnBoard =
        toFile >= 0 && toFile < size.files() && toRank >= 0 && toRank < size.ranks();
    return isOnBoard ? Optional.of(of(toFile, toRank)) : Optional.empty();
  }

  /** Returns the coordinates in lower case, such as {@code e4}. */
  @Override
  @JsonValue
  public String toString() {
    return Ascii.toLowerCase(name());
  }

  /** Lets Jackson read either case, because JSON from earlier releases has upper case. */
  @JsonCreator
  static Square named(String name) {
    return valueOf(Ascii.toUpperCase(name));
  }
}
