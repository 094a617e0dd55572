package dev.rookery.rules.internal.definition;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.Stages;

/** A side is in check if a possible enemy move would have its royal piece among its victims. */
record Checks(Setup setup, Stages stages, Pieces pieces, OrdinaryMoves ordinary) {
  /** Returns the pieces that check one side, whether or not that side is to move. */
  SquareSet checkers(Position position, Color side) {
    SquareSet checkers = SquareSet.of();
    for (Square royal : pieces.royals(position.board(), side)) {
      SquareSet ofThisRoyal = checkersOf(position, royal, side);
      if (ofThisRoyal.isEmpty() && setup.roles(side).hasSpareRoyals()) {
        return SquareSet.of();
      }
      checkers = checkers.union(ofThisRoyal);
    }
    return checkers;
  }

  SquareSet checkersOf(Position position, Square royal, Color side) {
    return checkersOf(
        position, royal, side, pieces.attackers(position.board(), royal, side.opposite()));
  }

  SquareSet checkersOf(Position position, Square royal, Color side, SquareSet attackers) {
    Board board = position.board();
    SquareSet checkers =
        attackers.filter(from -> ordinary.mayCapture(board, Move.of(from, royal), royal));
    if (stages.hasVictims()) {
      Position enemyToMove = position.withTurn(side.opposite());
      SquareSet enemies = board.squares(side.opposite());
      checkers = checkers.union(enemies.filter(from -> hasAsVictim(enemyToMove, from, royal)));
    }
    SquareSet paralysed = checkers.isEmpty() ? checkers : stages.paralysed(position);
    return stages.checkers(position, royal, checkers.difference(paralysed));
  }

  private boolean hasAsVictim(Position position, Square from, Square royal) {
    return ordinary.targets(position, from).stream()
        .filter(to -> stages.victims(position.board(), from, to).contains(royal))
        .flatMap(to -> ordinary.between(position, from, to).stream())
        .anyMatch(move -> move.victims().contains(royal));
  }
}
