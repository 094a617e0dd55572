package dev.rookery.rules;

import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import java.util.List;

/**
 * What a {@link RuleChange} is shown of a position when it filters moves or looks for an ending.
 */
public interface Turn {
  /** Returns the rules in force. Asking them for this position's moves or outcome would recur. */
  RuleSet rules();

  /** Returns the position. */
  Position position();

  /**
   * Returns the safe moves that the filters so far have left. They are found only when this is
   * called, so a change that can do without them is faster.
   */
  List<Ply> moves();
}
