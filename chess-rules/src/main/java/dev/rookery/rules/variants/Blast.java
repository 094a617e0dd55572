package dev.rookery.rules.variants;

import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Board;
import dev.rookery.core.Ply;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.RuleChange;

record Blast() implements RuleChange.CaptureEffect, Impartial {
  static SquareSet around(Square centre) {
    return MovePattern.KING.attacks(Board.empty(), centre, WHITE);
  }

  @Override
  public Board affect(Ply ply) {
    Board board = ply.after().board();
    Square centre = ply.move().to();
    return board.without(
        around(centre).difference(board.squares(ply.rules().pawnTypes())).with(centre));
  }
}
