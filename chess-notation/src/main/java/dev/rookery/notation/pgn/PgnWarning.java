package dev.rookery.notation.pgn;

import dev.rookery.notation.internal.pgn.Place;

/**
 * A problem that did not stop a game from being read.
 *
 * @param line the line of the problem, counted from 1
 * @param column the column in characters, counted from 1
 * @param message a human-readable description, whose wording may change
 */
public record PgnWarning(Kind kind, long line, long column, String message) {
  /** What a warning is about. More kinds may be added. */
  public enum Kind {

    /** Text outside any game, an invisible character or a glyph without a move was skipped. */
    SKIPPED_TEXT,
    /** A tag is repeated, or its value is not in straight quotes. */
    TAG,
    /** The {@code FEN} or {@code Variant} tag was repaired or ignored. */
    SET_UP,
    /** A move has the wrong number. */
    MOVE_NUMBER,
    /** The result is missing, is spelled unusually, or contradicts the tag or the position. */
    RESULT,
    /** Moves were dropped in order to {@linkplain PgnOptions#withSalvage salvage} the game. */
    SALVAGED
  }

  /** Returns the place and the message, on one line. */
  @Override
  public String toString() {
    return new Place(line, column) + ": " + message;
  }
}
