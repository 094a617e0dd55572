package dev.rookery.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import java.util.Optional;

/** One of the 64 squares, in the order a1, b1, … h8. */
public enum Square {
  /** The square a1. */
  A1,
  /** The square b1. */
  B1,
  /** The square c1. */
  C1,
  /** The square d1. */
  D1,
  /** The square e1. */
  E1,
  /** The square f1. */
  F1,
  /** The square g1. */
  G1,
  /** The square h1. */
  H1,
  /** The square a2. */
  A2,
  /** The square b2. */
  B2,
  /** The square c2. */
  C2,
  /** The square d2. */
  D2,
  /** The square e2. */
  E2,
  /** The square f2. */
  F2,
  /** The square g2. */
  G2,
  /** The square h2. */
  H2,
  /** The square a3. */
  A3,
  /** The square b3. */
  B3,
  /** The square c3. */
  C3,
  /** The square d3. */
  D3,
  /** The square e3. */
  E3,
  /** The square f3. */
  F3,
  /** The square g3. */
  G3,
  /** The square h3. */
  H3,
  /** The square a4. */
  A4,
  /** The square b4. */
  B4,
  /** The square c4. */
  C4,
  /** The square d4. */
  D4,
  /** The square e4. */
  E4,
  /** The square f4. */
  F4,
  /** The square g4. */
  G4,
  /** The square h4. */
  H4,
  /** The square a5. */
  A5,
  /** The square b5. */
  B5,
  /** The square c5. */
  C5,
  /** The square d5. */
  D5,
  /** The square e5. */
  E5,
  /** The square f5. */
  F5,
  /** The square g5. */
  G5,
  /** The square h5. */
  H5,
  /** The square a6. */
  A6,
  /** The square b6. */
  B6,
  /** The square c6. */
  C6,
  /** The square d6. */
  D6,
  /** The square e6. */
  E6,
  /** The square f6. */
  F6,
  /** The square g6. */
  G6,
  /** The square h6. */
  H6,
  /** The square a7. */
  A7,
  /** The square b7. */
  B7,
  /** The square c7. */
  C7,
  /** The square d7. */
  D7,
  /** The square e7. */
  E7,
  /** The square f7. */
  F7,
  /** The square g7. */
  G7,
  /** The square h7. */
  H7,
  /** The square a8. */
  A8,
  /** The square b8. */
  B8,
  /** The square c8. */
  C8,
  /** The square d8. */
  D8,
  /** The square e8. */
  E8,
  /** The square f8. */
  F8,
  /** The square g8. */
  G8,
  /** The square h8. */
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

  /** Returns 0 for a1, 1 for b1 and so on to 63 for h8: its place in {@link SquareSet#bits}. */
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
