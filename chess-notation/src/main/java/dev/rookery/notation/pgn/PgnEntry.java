package dev.rookery.notation.pgn;

import com.google.common.collect.ImmutableList;
import dev.rookery.notation.internal.scanner.TextPosition;
import dev.rookery.notation.internal.text.Quoting;
import org.immutables.value.Value;

/** What a reader made of one game's text: it is either {@link Parsed} or {@link Failed}. */
public sealed interface PgnEntry {
  /** Returns the game's number in its input, counting good and bad games from 1. */
  long number();

  /** Returns the line of the fault, or where a good game starts, counted from 1. */
  long line();

  /** A game that was read. */
  @Value.Immutable
  @ValueStyle
  abstract non-sealed class Parsed implements PgnEntry {
    Parsed() {}

    /** Returns the game. */
    public abstract PgnGame game();

    /**
     * Returns what was odd but readable, such as a missing result, each with its line and column.
     * They are for people: the wording may change, and past ten of a kind they stop.
     */
    public abstract ImmutableList<String> warnings();

    /** Returns the same warnings as values, each with its kind. */
    public final ImmutableList<PgnWarning> typedWarnings() {
      return warningValues();
    }

    abstract ImmutableList<PgnWarning> warningValues();
  }

  /** A game that could not be read. */
  @Value.Immutable
  @ValueStyle
  abstract non-sealed class Failed implements PgnEntry {
    /** What makes a game bad. More kinds may be added. */
    public enum Kind {
      /** The stream failed, as a cut or damaged archive does. No entry follows this one. */
      BROKEN_INPUT,
      /** Zero bytes, binary data or another encoding stands where the text should. */
      NOT_TEXT,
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
      /** A parenthesis has no partner, or a variation follows no move. */
      BAD_VARIATION,
      /** A word of the movetext is not understood. */
      UNKNOWN_WORD,
      /** No legal move fits a word. */
      ILLEGAL_MOVE,
      /** Several legal moves fit a word. */
      AMBIGUOUS_MOVE
    }

    Failed() {}

    /** Returns what kind of fault it has. */
    public final Kind kind() {
      return faultKind();
    }

    abstract Kind faultKind();

    /** Returns the column of the fault in characters, counted from 1. */
    public abstract long column();

    /** Returns the text at fault, which is empty if the input broke off. */
    public abstract String found();

    /** Returns what is wrong with it, in words for people. */
    public abstract String message();

    /** Returns the game's number, the place, the text found and the message, on one line. */
    @Override
    public final String toString() {
      String text = found().isEmpty() ? "" : Quoting.quote(found()) + ": ";
      return "game "
          + number()
          + ", "
          + new TextPosition(line(), column())
          + ": "
          + text
          + message();
    }
  }
}
