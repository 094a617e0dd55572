package dev.rookery.rules.variants.internal.blocks;

import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Outcome;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import java.util.Optional;

/**
 * A side wins by getting pieces onto its goal squares, if the opponent cannot capture them.
 *
 * @param survivalWins whether a side wins if its pieces are still there on its next turn
 * @param safetyWins whether a side wins once they are unattacked. If both sides do, it is a draw.
 */
public record HeldGoal(
    Goal.Target white, Goal.Target black, boolean survivalWins, boolean safetyWins)
    implements RuleChange.Ending {
  @Override
  public Optional<Outcome> outcome(Turn turn) {
    Color mover = turn.position().turn();
    if (survivalWins && target(mover).isReached(turn.position().board(), mover)) {
      return Optional.of(Outcome.win("goal"));
    } else if (isSafelyThere(turn, mover)) {
      return Optional.of(
          isSafelyThere(turn, mover.opposite()) ? Outcome.draw("goal") : Outcome.win("goal"));
    }
    return isSafelyThere(turn, mover.opposite())
        ? Optional.of(Outcome.loss("goal"))
        : Optional.empty();
  }

  private Goal.Target target(Color side) {
    return side == WHITE ? white : black;
  }

  /** Two pieces on the goal are always safe, because one move cannot capture both. */
  private boolean isSafelyThere(Turn turn, Color side) {
    Board board = turn.position().board();
    SquareSet there = target(side).arrived(board, side);
    return safetyWins
        && !there.isEmpty()
        && (there.size() > 1
            || turn.rules().attackers(board, there.first(), side.opposite()).isEmpty());
  }

  @Override
  public boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return new Goal("goal", white, black, false).keeps(rules, symmetry, swapsColors);
  }
}
