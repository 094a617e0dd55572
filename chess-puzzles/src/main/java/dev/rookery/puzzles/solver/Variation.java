package dev.rookery.puzzles.solver;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Move;
import java.util.Optional;
import org.immutables.value.Value;

/** A move in the solution of forced play, and the play that follows it. */
@Value.Immutable
public abstract class Variation {
  Variation() {}

  /** Returns the move. */
  public abstract Move move();

  /**
   * Returns the moves that answer this one. After a move of the starter, these are all the defences
   * except {@linkplain #refutations refutations}. After a defence, they are the fastest
   * continuations, and more than one is a dual. The list is empty after the mate, and where the
   * tree {@linkplain Solution#isCut is cut}.
   */
  public abstract ImmutableList<Variation> replies();

  /**
   * Returns the threats of a move of the starter: the fastest continuations if the defender could
   * pass. There are none if the move gives check or works by zugzwang.
   */
  public abstract ImmutableList<Move> threats();

  /** Returns the {@link #threats}, each with the play that follows it. */
  public abstract ImmutableList<Variation> threatPlay();

  /** Returns whether this move is a defence that faces threats and stops none of them. */
  @Value.Default
  public boolean allowsThreat() {
    return false;
  }

  /**
   * Returns the defence that refutes this try, or the first one if {@linkplain
   * Solver#withTries(int) several were allowed}. A move that is not a try has none.
   */
  public final Optional<Move> refutation() {
    return refutations().stream().findFirst();
  }

  /** Returns every defence that refutes this try. A move that is not a try has none. */
  public abstract ImmutableList<Move> refutations();
}
