package dev.rookery.notation.pgn;

import dev.rookery.core.Game;
import dev.rookery.notation.internal.pgn.GameResult;

/** How a game ended, as PGN records it. */
public enum PgnResult {
  /** {@code 1-0}. */
  WHITE_WINS("1-0"),
  /** {@code 0-1}. */
  BLACK_WINS("0-1"),
  /** {@code 1/2-1/2}. */
  DRAW("1/2-1/2"),
  /** {@code *}: still going, abandoned or not known. */
  UNKNOWN("*");

  private final String marker;

  PgnResult(String marker) {
    this.marker = marker;
  }

  /** Returns the result of a game's {@linkplain Game#outcome outcome}, or else {@link #UNKNOWN}. */
  public static PgnResult of(Game game) {
    return game.outcome().map(outcome -> GameResult.of(outcome, game.position())).orElse(UNKNOWN);
  }

  /** Returns the marker, such as {@code 1-0}. */
  @Override
  public String toString() {
    return marker;
  }
}
