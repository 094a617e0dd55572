package dev.rookery.rules.variants.internal.conditions;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Square;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Conditions;
import java.util.Optional;

/** See {@link Conditions#PATROL}. */
public record Patrol() implements RuleChange.Capture, RuleChange.Symmetric {
  @Override
  public Optional<Square> landing(
      RuleSet rules, Board board, Square from, Square victim, Square landing) {
    Color side = board.pieceAt(from).orElseThrow().color();
    return rules.attackers(board, from, side).isEmpty() ? Optional.empty() : Optional.of(landing);
  }

  @Override
  public String whyForbidden() {
    return "no friend guards the capturer";
  }
}
