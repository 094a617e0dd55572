package dev.rookery.rules.variants.internal.file;

import dev.rookery.core.Board;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;

/** A variant file's clock: a drop resets it, and a pawn's step that can be taken back does not. */
record FileClock() implements RuleChange.Tally, RuleChange.Symmetric {
  @Override
  public Position tally(Ply ply) {
    Position after = ply.after();
    if (ply.move().dropped().isPresent()) {
      return after.toBuilder().halfmoveClock(0).build();
    }
    return after.halfmoveClock() == 0 && canBeTakenBack(ply)
        ? after.toBuilder().halfmoveClock(ply.before().next().build().halfmoveClock()).build()
        : after;
  }

  private static boolean canBeTakenBack(Ply ply) {
    Move move = ply.move();
    if (ply.isCapture() || move.promotion().isPresent()) {
      return false;
    }
    PieceType pawn = ply.before().board().pieceAt(move.from()).orElseThrow().type();
    return ((RuleSet) ply.rules())
        .movement(pawn, ply.mover())
        .moves(Board.empty(), move.to(), ply.mover())
        .contains(move.from());
  }
}
