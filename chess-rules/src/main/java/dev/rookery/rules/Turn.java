package dev.rookery.rules;

import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import java.util.List;

/**
 * What a {@link RuleChange} is shown of a position when it filters moves or looks for an ending.
 */
public interface Turn {
  /**
   * Returns the rules in force. Asking them for this position's moves or outcome throws an {@link
   * IllegalStateException}, because the answer depends on the caller. Use {@link #moves}.
   */
  RuleSet rules();

  /** Returns the position. */
  Position position();

  /**
   * Returns the safe moves that the filters so far have left. They are found only when they are
   * looked at, and counting them is faster than listing them.
   */
  List<Ply> moves();

  /**
   * Returns whether any of those {@link #moves} captures, much sooner than looking at each would.
   */
  boolean canCapture();

  /**
   * Returns whether any of those {@link #moves} is a drop, much sooner than looking at each would.
   */
  default boolean canDrop() {
    return moves().stream().anyMatch(RuleChange.Filter.DROPS);
  }
}
