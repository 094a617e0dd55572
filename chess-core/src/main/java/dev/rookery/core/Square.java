package dev.rookery.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import java.util.Optional;

/** One of the 64 squares, in the order a1, b1, … h8. */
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
  H8;

  private static final Square[] BY_INDEX = values();

  /**
   * Returns the square on a file and a rank, both counted from 0: {@code of(4, 3)} is e4.
   *
   * @throws IllegalArgumentException if either is outside 0 to 7
   */
  public static Square of(int file, int rank) {
    checkArgument(isOnBoard(file, rank), "file and rank must be 0 to 7, not %s and %s", file, rank);
    return BY_INDEX[rank * 8 + file];
  }

  /**
   * Returns the square with this {@link #index}.
   *
   * @throws IndexOutOfBoundsException if the index is outside 0 to 63
   */
  public static Square ofIndex(int index) {
    return BY_INDEX[index];
  }

  /** Returns 0 for a1, 1 for b1 and so on to 63 for h8: its bit in {@link SquareSet#bits}. */
  @SuppressWarnings("EnumOrdinal") // The order of the constants is part of the contract.
  public int index() {
    return ordinal();
  }

  /** Returns the file, from 0 for a to 7 for h. */
  public int file() {
    return index() & 7;
  }

  /** Returns the rank, from 0 for White's first rank to 7 for Black's. */
  public int rank() {
    return index() >>> 3;
  }

  /** Returns whether this is a light square, as h1 is. */
  public boolean isLight() {
    return (file() + rank()) % 2 == 1;
  }

  /** Returns the square one step away, or nothing if the step leaves the board. */
  public Optional<Square> step(Direction direction) {
    int file = file() + direction.files();
    int rank = rank() + direction.ranks();
    return isOnBoard(file, rank) ? Optional.of(of(file, rank)) : Optional.empty();
  }

  private static boolean isOnBoard(int file, int rank) {
    return file >= 0 && file < 8 && rank >= 0 && rank < 8;
  }

  /** Returns the coordinates in lower case, such as {@code e4}. */
  @Override
  public String toString() {
    return Ascii.toLowerCase(name());
  }
}
