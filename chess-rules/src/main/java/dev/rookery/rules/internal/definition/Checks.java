package dev.rookery.rules.internal.definition;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.Stages;
import java.util.List;
import java.util.Optional;

/** A piece gives check if it attacks a royal piece, is not paralysed, and may capture it. */
public record Checks(Setup setup, Stages stages, Pieces pieces) {
  /** Returns the pieces that check one side, whether or not that side is to move. */
  public SquareSet checkers(Position position, Color side) {
    SquareSet checkers = SquareSet.of();
    for (Square royal : pieces.royals(position.board(), side)) {
      checkers = checkers.union(checkersOf(position, royal, side));
    }
    return checkers;
  }

  SquareSet checkersOf(Position position, Square royal, Color side) {
    SquareSet attackers = pieces.attackers(position.board(), royal, side.opposite());
    if (attackers.isEmpty()) {
      return attackers;
    }
    SquareSet checkers = attackers.difference(stages.paralysed(position));
    for (Square attacker : checkers) {
      if (landing(stages.captures, position.board(), Move.of(attacker, royal), royal).isEmpty()) {
        checkers = checkers.without(attacker);
      }
    }
    return stages.checkers(position, royal, checkers);
  }

  /** Returns where a capturing piece lands, or nothing if the given changes forbid the capture. */
  Optional<Square> landing(
      List<RuleChange.Capture> changes, Board board, Move move, Square victim) {
    SquareSet free =
        setup.size().squares().difference(board.occupied()).with(move.from()).with(victim);
    Optional<Square> landing = Optional.of(move.to());
    for (RuleChange.Capture change : changes) {
      landing = landing.flatMap(to -> stages.landing(change, board, move.from(), victim, to));
      landing = landing.filter(free::contains);
    }
    return landing;
  }
}
