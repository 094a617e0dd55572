package dev.rookery.core;

import static com.google.common.base.Preconditions.checkNotNull;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A way in which a game ends automatically. This is not an enum, because other rules have other
 * endings. A draw that a player must ask for is a {@link Claim}.
 */
public final class Outcome {
  /** The side to move is in check and has no move. */
  public static final Outcome CHECKMATE = loss("checkmate");

  /** The side to move is not in check and has no move. */
  public static final Outcome STALEMATE = draw("stalemate");

  /** Neither side has the pieces to give mate, even with help. */
  public static final Outcome INSUFFICIENT_MATERIAL = draw("insufficient-material");

  /** The same position has occurred five times. */
  public static final Outcome FIVEFOLD_REPETITION = draw("fivefold-repetition");

  /** Each side has made 75 moves with no capture or pawn move. */
  public static final Outcome SEVENTY_FIVE_MOVES = draw("seventy-five-moves");

  /** The five outcomes of standard chess. */
  public static final ImmutableSet<Outcome> STANDARD =
      ImmutableSet.of(
          CHECKMATE, STALEMATE, INSUFFICIENT_MATERIAL, FIVEFOLD_REPETITION, SEVENTY_FIVE_MOVES);

  private enum Result {
    WIN,
    DRAW,
    LOSS
  }

  private final String name;
  private final Result result;

  private Outcome(String name, Result result) {
    this.name = checkNotNull(name);
    this.result = result;
  }

  /** Returns an outcome in which the side to move has won. */
  public static Outcome win(String name) {
    return new Outcome(name, Result.WIN);
  }

  /** Returns an outcome with no winner. */
  public static Outcome draw(String name) {
    return new Outcome(name, Result.DRAW);
  }

  /** Returns an outcome in which the side to move has lost. */
  public static Outcome loss(String name) {
    return new Outcome(name, Result.LOSS);
  }

  /** Returns the winner if a game ends this way in the given position, or nothing for a draw. */
  public Optional<Color> winner(Position end) {
    return result == Result.DRAW
        ? Optional.empty()
        : Optional.of(result == Result.WIN ? end.turn() : end.turn().opposite());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Outcome that && name.equals(that.name) && result == that.result;
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  /** Returns the name, such as {@code insufficient-material}. */
  @Override
  public String toString() {
    return name;
  }

  /** The name of a variant's outcome does not say who has won, so the result follows it. */
  @JsonValue
  String toStoredText() {
    return STANDARD.contains(this) ? name : name + ":" + Ascii.toLowerCase(result.name());
  }
}
