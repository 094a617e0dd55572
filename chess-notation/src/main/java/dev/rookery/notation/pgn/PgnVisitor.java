package dev.rookery.notation.pgn;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.LazyPosition;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import org.immutables.value.Value;

/**
 * Receives the parts of one game as it is read, and produces a result. A visitor keeps only what it
 * needs, and may skip the rest of a line. See {@link PgnReader#visit}.
 *
 * <p>The calls come in the order of the text: tags, {@link #start}, then as much of the movetext as
 * the options' {@linkplain PgnOptions.Detail detail} reads. The last call is {@link #end}, or
 * {@link #fail}, which may come at any time. Skipped moves are not checked.
 *
 * @param <T> the type of the result, which is never null
 */
public interface PgnVisitor<T> {
  /** Returns whether to call {@link #tag} for this name. Unwanted tags are not decoded. */
  default boolean wantsTag(String name) {
    return true;
  }

  /** Called with each wanted tag. If two have the same name, the later one counts. */
  default void tag(String name, String value) {}

  /** Called with the rules and start that the tags give. Returns whether to read the moves. */
  default boolean start(Rules rules, Position position) {
    return true;
  }

  /**
   * Called with each legal move or {@linkplain Move#PASS pass}. Returns whether to read the rest of
   * the current line, which is a variation or the main line.
   */
  default boolean move(Position before, Move move, Position after) {
    return true;
  }

  /**
   * Returns whether to call {@link #move(Position, Move, Position)} for each move. If not, {@link
   * #move(Move, LazyPosition)} is called instead, and reading is much faster.
   */
  default boolean wantsPositions() {
    return true;
  }

  /**
   * Called with each move if {@link #wantsPositions} is false. Returns whether to read the rest of
   * the current line.
   *
   * @param after a view of the position after the move, which is valid only during this call
   */
  default boolean move(Move move, LazyPosition after) {
    return true;
  }

  /** Called with each non-blank comment. Each run of white space has become one space. */
  default void comment(String text) {}

  /** Called with each annotation glyph. One before a line's first move belongs to that move. */
  default void nag(int nag) {}

  /** Returns whether to read a variation, which replaces the last move. By default none is read. */
  default boolean beginVariation() {
    return false;
  }

  /**
   * Called at the end of a variation for which {@link #beginVariation} returned true.
   *
   * @param isSound false if it had an error, and {@linkplain PgnOptions#withSalvage salvage} drops
   *     it
   */
  default void endVariation(boolean isSound) {}

  /** Called at the end of a good game. Returns the visitor's result. */
  T end(End end);

  /** Called for a bad game. Returns the visitor's result. */
  T fail(PgnEntry.Failed failure);

  /** What is known of a good game once it has been read. */
  @Value.Immutable
  abstract class End {
    End() {}

    /** Returns the game's number in its input, counting good and bad games from 1. */
    @Value.Parameter
    public abstract long number();

    /** Returns the line where the game starts, counted from 1. */
    @Value.Parameter
    public abstract long line();

    /** Returns the game's result. */
    @Value.Parameter
    public abstract PgnResult result();

    /** Returns the game's {@linkplain PgnEntry.Parsed#typedWarnings warnings}. */
    @Value.Parameter
    public abstract ImmutableList<PgnWarning> typedWarnings();
  }
}
