package dev.rookery.rules.variants.internal.conditions;

import dev.rookery.core.Board;
import dev.rookery.core.Piece;
import dev.rookery.core.Ply;
import dev.rookery.core.Square;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.blocks.CapturesToHand;
import java.util.Optional;

/** See {@code Conditions.CIRCE}. */
public record Circe() implements RuleChange.CaptureEffect, RestoredCastling {
  @Override
  public Board affect(Ply ply) {
    Board board = ply.after().board();
    for (Square square : ply.victims()) {
      Piece victim = ply.before().board().pieceAt(square).orElseThrow();
      Square home = HomeSquares.of(ply.rules(), victim, square);
      board = board.occupied().contains(home) ? board : board.with(home, victim);
    }
    return board;
  }

  @Override
  public Optional<String> conflict(RuleSet rules) {
    return rules.changes().contains(new CapturesToHand())
        ? Optional.of("a captured piece cannot both be reborn and go into a pocket")
        : HomeSquares.conflict(this, rules);
  }
}
