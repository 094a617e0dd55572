package dev.rookery.core;

import static com.google.common.base.Preconditions.checkNotNull;

import com.fasterxml.jackson.annotation.JsonValue;
import org.jspecify.annotations.Nullable;

/**
 * A draw that a player may claim. The game continues until a player does so. This is not an enum,
 * because other rules allow other claims. Claims are equal when their names are.
 */
public final class Claim {
  /** The position has occurred at least three times. */
  public static final Claim THREEFOLD_REPETITION = of("threefold-repetition");

  /** Each side has made at least 50 moves with no capture or pawn move. */
  public static final Claim FIFTY_MOVES = of("fifty-moves");

  private final String name;

  private Claim(String name) {
    this.name = checkNotNull(name);
  }

  /** Returns the claim with this name, by convention in lower case with hyphens. */
  public static Claim of(String name) {
    return new Claim(name);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Claim that && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  /** Returns the name, such as {@code fifty-moves}. */
  @Override
  @JsonValue
  public String toString() {
    return name;
  }
}
