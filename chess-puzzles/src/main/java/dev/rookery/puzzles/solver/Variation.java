package dev.rookery.puzzles.solver;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Move;
import java.util.Optional;
import org.immutables.value.Value;

/** A move in the solution of forced play, and the play that follows it. */
@Value.Immutable
@ValueStyle
public abstract class Variation {
  Variation() {}

  /** Returns the move. */
  public abstract Move move();

  /**
   * Returns every defence to one of the starter's moves but a {@link #refutation}, or every
   * quickest continuation after a defence, where a second is a dual. There are none after the mate,
   * or where the tree {@linkplain Solution#isCut is cut}.
   */
  public abstract ImmutableList<Variation> replies();

  /**
   * Returns, for one of the starter's moves, the quickest continuations if the defender could pass.
   * There are none if the move gives check, or works by zugzwang.
   */
  public abstract ImmutableList<Move> threats();

  /** Returns those {@link #threats}, each with the play that follows it. */
  @Value.Default
  public ImmutableList<Variation> threatPlay() {
    return ImmutableList.of();
  }

  /** Returns, for a defence, whether there were threats and it stops none of them. */
  @Value.Default
  public boolean allowsThreat() {
    return false;
  }

  /**
   * Returns, for a try, the defence that defeats it, or the first if {@linkplain
   * Solver#withTries(int) several were allowed}.
   */
  public final Optional<Move> refutation() {
    return refutedBy().stream().findFirst();
  }

  /** Returns, for a try, every defence that defeats it. */
  public final ImmutableList<Move> refutations() {
    return refutedBy();
  }

  abstract ImmutableList<Move> refutedBy();
}
