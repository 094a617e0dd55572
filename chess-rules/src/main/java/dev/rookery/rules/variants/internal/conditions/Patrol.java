package dev.rookery.rules.variants.internal.conditions;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.util.Optional;

/** See {@code Conditions.PATROL}. */
public record Patrol() implements RuleChange.Capture, RuleChange.Symmetric {
  @Override
  public Optional<Square> landing(
      RuleSet rules, Board board, Square from, Square victim, Square landing) {
    Color side = board.pieceAt(from).orElseThrow().color();
    SquareSet guards = rules.attackers(board, from, side);
    for (RuleChange change : rules.changes()) {
      if (!guards.isEmpty() && change instanceof RuleChange.Paralysis paralysis) {
        Position position = Position.of(board, side);
        guards = guards.difference(paralysis.paralysed(rules, position));
      }
    }
    return guards.isEmpty() ? Optional.empty() : Optional.of(landing);
  }

  @Override
  public String whyForbidden() {
    return "no friendly piece guards the capturer";
  }
}
