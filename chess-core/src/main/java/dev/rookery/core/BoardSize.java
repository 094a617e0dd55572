package dev.rookery.core;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.Color.WHITE;

import org.jspecify.annotations.Nullable;

/** The number of files and ranks of a board. A board smaller than 8×8 has its corner at a1. */
public final class BoardSize {
  /** Eight files and eight ranks. */
  public static final BoardSize STANDARD = new BoardSize(8, 8);

  private final int files;
  private final int ranks;

  private BoardSize(int files, int ranks) {
    this.files = files;
    this.ranks = ranks;
  }

  /**
   * Returns the size with the given numbers of files and ranks.
   *
   * @throws IllegalArgumentException if either is outside 1 to 8
   */
  public static BoardSize of(int files, int ranks) {
    boolean fits = files >= 1 && files <= 8 && ranks >= 1 && ranks <= 8;
    checkArgument(fits, "a board is at least 1x1 and at most 8x8, not %sx%s", files, ranks);
    return new BoardSize(files, ranks);
  }

  /** Returns the number of files. */
  public int files() {
    return files;
  }

  /** Returns the number of ranks. */
  public int ranks() {
    return ranks;
  }

  /** Returns every square of the board. */
  public SquareSet squares() {
    return SquareSet.ofBits(firstRank() * (0x0101010101010101L >>> (8 * (8 - ranks))));
  }

  /**
   * Returns the squares of a rank, counted from 1 at the given side's own edge of the board. The
   * result is empty if the board has no such rank.
   */
  public SquareSet rank(int number, Color side) {
    int index = side.equals(WHITE) ? number - 1 : ranks - number;
    return SquareSet.ofBits(number < 1 || number > ranks ? 0 : firstRank() << (8 * index));
  }

  private long firstRank() {
    return (1L << files) - 1;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BoardSize that && files == that.files && ranks == that.ranks;
  }

  @Override
  public int hashCode() {
    return files * 16 + ranks;
  }

  /** Returns files by ranks, such as {@code 4x7}. */
  @Override
  public String toString() {
    return files + "x" + ranks;
  }
}
