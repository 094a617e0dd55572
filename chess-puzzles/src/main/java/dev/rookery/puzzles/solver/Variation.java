package dev.rookery.puzzles.solver;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Move;
import org.immutables.value.Value;

/** A move in the solution of a direct mate or a selfmate, and the play that follows it. */
@Value.Immutable
@ValueStyle
public abstract class Variation {
  Variation() {}

  /** Returns the move. */
  public abstract Move move();

  /**
   * Returns every defence to one of the starter's moves, or every quickest continuation after a
   * defence. There are none after the mate, or where the tree {@linkplain Solution#isCut is cut}.
   */
  public abstract ImmutableList<Variation> replies();

  /**
   * Returns, for a key, the quickest continuations if the defender could pass. There are none if
   * the key gives check, or works by zugzwang.
   */
  public abstract ImmutableList<Move> threats();
}
