package dev.rookery.notation.pgn;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.LazyPosition;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import org.immutables.value.Value;

/**
 * Is told of one game as it is read, and makes something of it. It keeps what it needs, and may
 * skip the rest of a line. See {@link PgnReader#visit}.
 *
 * <p>The calls come in the order of the text: tags, {@link #start}, then as much of the movetext as
 * the options' {@linkplain PgnOptions.Detail detail} reads. Last comes {@link #end}, or at any time
 * {@link #fail}. What is skipped is not checked.
 *
 * @param <T> what it makes of a game, which is never null
 */
public interface PgnVisitor<T> {
  /** Returns whether to be told of tags with this name. Leaving them out saves decoding them. */
  default boolean wantsTag(String name) {
    return true;
  }

  /** Is told of a tag. Of two with one name, the later counts. */
  default void tag(String name, String value) {}

  /** Is told what the tags have set up, and returns whether to read the moves. */
  default boolean start(Rules rules, Position position) {
    return true;
  }

  /**
   * Is told of a legal move or a {@linkplain Move#PASS pass}, and returns whether to read on in
   * this line: the variation, or else the game.
   */
  default boolean move(Position before, Move move, Position after) {
    return true;
  }

  /**
   * Returns whether to be told of each move with the positions before and after it. If not, {@link
   * #move(Move, LazyPosition)} is called instead, and reading is much faster.
   */
  default boolean wantsPositions() {
    return true;
  }

  /**
   * Is told of a move, if it does not {@linkplain #wantsPositions want positions}, and returns
   * whether to read on in this line.
   *
   * @param after a view of the position after the move, which is valid only during this call
   */
  default boolean move(Move move, LazyPosition after) {
    return true;
  }

  /** Is told of a comment that is not blank, with its white space as single spaces. */
  default void comment(String text) {}

  /** Is told of a numeric annotation glyph. One before a line's first move belongs to that move. */
  default void nag(int nag) {}

  /** Returns whether to read a variation, which replaces the last move. By default none is read. */
  default boolean beginVariation() {
    return false;
  }

  /**
   * Is told that a variation that it asked for has ended.
   *
   * @param isSound false if it had a fault, and is {@linkplain PgnOptions#withSalvage to be
   *     dropped}
   */
  default void endVariation(boolean isSound) {}

  /** Returns what it has made of a good game. */
  T end(End end);

  /** Returns what it makes of a bad game. */
  T fail(PgnEntry.Failed failure);

  /** What is known of a good game once it has been read. */
  @Value.Immutable
  @ValueStyle
  abstract class End {
    End() {}

    /** Returns the game's number in its input, counting good and bad games from 1. */
    @Value.Parameter
    public abstract long number();

    /** Returns the line where it starts, counted from 1. */
    @Value.Parameter
    public abstract long line();

    /** Returns its result. */
    @Value.Parameter
    public abstract PgnResult result();

    /** Returns its {@linkplain PgnEntry.Parsed#warnings warnings}. */
    @Value.Parameter
    public abstract ImmutableList<String> warnings();

    /** Returns the same warnings as values, each with its kind. */
    public final ImmutableList<PgnWarning> typedWarnings() {
      return warningValues();
    }

    @Value.Parameter
    abstract ImmutableList<PgnWarning> warningValues();
  }
}
