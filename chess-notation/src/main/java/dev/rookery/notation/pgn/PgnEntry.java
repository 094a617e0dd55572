package dev.rookery.notation.pgn;

import com.google.common.collect.ImmutableList;
import dev.rookery.notation.internal.pgn.Place;
import dev.rookery.notation.internal.text.Quoting;
import org.immutables.value.Value;

/** The result of reading one game: either {@link Parsed} or {@link Failed}. */
public sealed interface PgnEntry {
  /** Returns the game's number in its input, counting good and bad games from 1. */
  long number();

  /** Returns the line of the error, or the first line of a good game, counted from 1. */
  long line();

  /** A game that was read. */
  @Value.Immutable
  abstract non-sealed class Parsed implements PgnEntry {
    Parsed() {}

    /** Returns the game. */
    public abstract PgnGame game();

    /**
     * Returns the problems that did not stop the game from being read, such as a missing result,
     * each with its kind and its place. After ten, further ones may be omitted.
     */
    public abstract ImmutableList<PgnWarning> typedWarnings();
  }

  /** A game that could not be read. */
  @Value.Immutable
  abstract non-sealed class Failed implements PgnEntry {
    /** What makes a game bad. More kinds may be added. */
    public enum Kind {
      /** The stream failed, for example in a truncated archive. No entry follows this one. */
      BROKEN_INPUT,
      /** The text is interrupted by zero bytes, binary data or another encoding. */
      NOT_TEXT,
      /** Some bytes are not valid in the {@linkplain PgnOptions#charset charset}. */
      INVALID_BYTES,
      /** The game is over one of the {@linkplain PgnOptions.Limit limits}. */
      OVER_LIMIT,
      /** A tag is malformed. */
      BAD_TAG,
      /** The rules do not know the variant that a tag names, or cannot play it. */
      UNKNOWN_VARIANT,
      /** The {@code FEN} tag is malformed, or gives an impossible position. */
      BAD_FEN,
      /** A comment never closes. */
      UNCLOSED_COMMENT,
      /** A parenthesis is unmatched, or a variation does not follow a move. */
      BAD_VARIATION,
      /** A word of the movetext is not understood. */
      UNKNOWN_WORD,
      /** No legal move fits a word. */
      ILLEGAL_MOVE,
      /** Several legal moves fit a word. */
      AMBIGUOUS_MOVE
    }

    Failed() {}

    /** Returns the kind of error. */
    public abstract Kind kind();

    /** Returns the column of the error in characters, counted from 1. */
    public abstract long column();

    /** Returns the offending text, which is empty if the input broke off. */
    public abstract String found();

    /** Returns a human-readable description of the error. */
    public abstract String message();

    /** Returns the game's number, the place, the text found and the message, on one line. */
    @Override
    public final String toString() {
      String text = found().isEmpty() ? "" : Quoting.quote(found()) + ": ";
      Place place = new Place(line(), column());
      return "game " + number() + ", " + place + ": " + text + message();
    }
  }
}
