package dev.rookery.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;
import static dev.rookery.core.Color.WHITE;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The number of files and ranks of a board, up to 12×10. Every board has its corner at a1. */
public final class BoardSize {
  /** Each size exists once, so that its squares are computed once. */
  private static final BoardSize[] ALL = new BoardSize[Square.FILES * Square.RANKS];

  private static final SquareSet[] FILES = new SquareSet[Square.FILES];
  private static final SquareSet[] RANKS = new SquareSet[Square.RANKS];

  static {
    Arrays.fill(FILES, SquareSet.of());
    Arrays.fill(RANKS, SquareSet.of());
    for (Square square : Square.values()) {
      FILES[square.file()] = FILES[square.file()].with(square);
      RANKS[square.rank()] = RANKS[square.rank()].with(square);
    }
    for (int i = 0; i < ALL.length; i++) {
      ALL[i] = new BoardSize(i % Square.FILES + 1, i / Square.FILES + 1);
    }
  }

  /** Eight files and eight ranks. */
  public static final BoardSize STANDARD = of(8, 8);

  /** Twelve files and ten ranks. */
  public static final BoardSize LARGEST = of(Square.FILES, Square.RANKS);

  private final int files;
  private final int ranks;
  private final SquareSet squares;

  private BoardSize(int files, int ranks) {
    this.files = files;
    this.ranks = ranks;
    this.squares = firstOf(FILES, files).intersection(firstOf(RANKS, ranks));
  }

  private static SquareSet firstOf(SquareSet[] lines, int count) {
    SquareSet squares = lines[0];
    for (int i = 1; i < count; i++) {
      squares = squares.union(lines[i]);
    }
    return squares;
  }

  /**
   * Returns the size with the given numbers of files and ranks.
   *
   * @throws IllegalArgumentException unless there are 1 to 12 files and 1 to 10 ranks
   */
  public static BoardSize of(int files, int ranks) {
    boolean fits = files >= 1 && files <= Square.FILES && ranks >= 1 && ranks <= Square.RANKS;
    checkArgument(fits, "a board is at least 1x1 and at most 12x10, not %sx%s", files, ranks);
    return ALL[(ranks - 1) * Square.FILES + files - 1];
  }

  /** Returns the number of files. */
  public int files() {
    return files;
  }

  /** Returns the number of ranks. */
  public int ranks() {
    return ranks;
  }

  /** Returns whether the board has more than eight files or more than eight ranks. */
  public boolean isLarge() {
    return files > 8 || ranks > 8;
  }

  /** Returns every square of the board. */
  public SquareSet squares() {
    return squares;
  }

  /**
   * Returns the squares of a rank, counted from 1 at the given side's own edge of the board. The
   * result is empty if the board has no such rank.
   */
  public SquareSet rank(int number, Color side) {
    int index = side.equals(WHITE) ? number - 1 : ranks - number;
    return number < 1 || number > ranks ? SquareSet.of() : RANKS[index].intersection(squares);
  }

  /**
   * Returns the squares of the file with this {@linkplain Square#file number}, where 0 is the
   * a-file. The result is empty if the board has no such file.
   */
  public SquareSet file(int file) {
    return file < 0 || file >= files ? SquareSet.of() : FILES[file].intersection(squares);
  }

  void requireSquare(Square square) {
    checkArgument(
        squares.contains(checkNotNull(square)), "%s is not on a board of %s", square, this);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return files * 16 + ranks;
  }

  /** Returns files by ranks, such as {@code 4x7}. */
  @Override
  @JsonValue
  public String toString() {
    return files + "x" + ranks;
  }
}
