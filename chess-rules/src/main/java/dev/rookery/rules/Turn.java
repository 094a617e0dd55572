package dev.rookery.rules;

import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import java.util.List;

/** The view of a position that a {@link RuleChange} gets to filter moves or find an ending. */
public interface Turn {
  /**
   * Returns the rules. Asking them for this position's moves or outcome throws {@link
   * IllegalStateException}, because the result depends on the calling stage. Use {@link #moves}.
   */
  RuleSet rules();

  /** Returns the position. */
  Position position();

  /**
   * Returns the safe moves that have passed the filters so far. The list is computed lazily, and
   * getting its size is faster than iterating over it.
   */
  List<Ply> moves();

  /** Returns whether any of the {@link #moves} captures, much faster than testing each one. */
  boolean canCapture();

  /** Returns whether any of the {@link #moves} is a drop, much faster than testing each one. */
  default boolean canDrop() {
    return moves().stream().anyMatch(RuleChange.Filter.DROPS);
  }

  /** Returns whether any of the {@link #moves} promotes. */
  default boolean canPromote() {
    return moves().stream().anyMatch(ply -> ply.move().promotion().isPresent());
  }
}
