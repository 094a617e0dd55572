package dev.rookery.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonValue;
import org.jspecify.annotations.Nullable;

/**
 * A step across the board from White's point of view, in files to the east and ranks to the north.
 *
 * <p>The step need not lead to an adjacent square: a knight's leap is {@code Direction.of(1, 2)}.
 */
public final class Direction {
  /** Towards rank 8. */
  public static final Direction NORTH = of(0, 1);

  /** Towards h8. */
  public static final Direction NORTH_EAST = of(1, 1);

  /** Towards the h-file. */
  public static final Direction EAST = of(1, 0);

  /** Towards h1. */
  public static final Direction SOUTH_EAST = of(1, -1);

  /** Towards rank 1. */
  public static final Direction SOUTH = of(0, -1);

  /** Towards a1. */
  public static final Direction SOUTH_WEST = of(-1, -1);

  /** Towards the a-file. */
  public static final Direction WEST = of(-1, 0);

  /** Towards a8. */
  public static final Direction NORTH_WEST = of(-1, 1);

  private final int files;
  private final int ranks;

  private Direction(int files, int ranks) {
    this.files = files;
    this.ranks = ranks;
  }

  /**
   * Returns the step of {@code files} to the east and {@code ranks} to the north.
   *
   * @throws IllegalArgumentException if both are 0, or either is outside -11 to 11
   */
  public static Direction of(int files, int ranks) {
    checkArgument(files != 0 || ranks != 0, "a step of (0, 0) goes nowhere");
    boolean fits = Math.max(files, ranks) < Square.FILES && Math.min(files, ranks) > -Square.FILES;
    checkArgument(fits, "a step of (%s, %s) does not fit on any board", files, ranks);
    return new Direction(files, ranks);
  }

  /** Returns the files crossed, negative towards the a-file. */
  public int files() {
    return files;
  }

  /** Returns the ranks crossed, negative towards rank 1. */
  public int ranks() {
    return ranks;
  }

  /** Returns the step that undoes this one. */
  public Direction opposite() {
    return new Direction(-files, -ranks);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Direction that && files == that.files && ranks == that.ranks;
  }

  @Override
  public int hashCode() {
    return files * 32 + ranks;
  }

  /** Returns files and ranks, such as {@code (1, 2)}. */
  @Override
  @JsonValue
  public String toString() {
    return "(" + files + ", " + ranks + ")";
  }
}
