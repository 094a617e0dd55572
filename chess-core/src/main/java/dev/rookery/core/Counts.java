package dev.rookery.core;

import static dev.rookery.core.Color.WHITE;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.math.IntMath;
import org.jspecify.annotations.Nullable;

/** An integer for each side, such as the checks that each has left to give. */
public final class Counts {
  private final int white;
  private final int black;

  private Counts(int white, int black) {
    this.white = white;
    this.black = black;
  }

  /** Returns the counts with the given values for White and Black. */
  public static Counts of(int white, int black) {
    return new Counts(white, black);
  }

  /** Returns one side's number. */
  public int get(Color side) {
    return side.equals(WHITE) ? white : black;
  }

  /** Returns these counts with an amount, which may be negative, added to one side's. */
  public Counts plus(Color side, int amount) {
    return side.equals(WHITE)
        ? of(IntMath.saturatedAdd(white, amount), black)
        : of(white, IntMath.saturatedAdd(black, amount));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Counts that && white == that.white && black == that.black;
  }

  @Override
  public int hashCode() {
    return 31 * white + black;
  }

  /** Returns White's number and then Black's, such as {@code 3+2}. */
  @Override
  @JsonValue
  public String toString() {
    return white + "+" + black;
  }
}
