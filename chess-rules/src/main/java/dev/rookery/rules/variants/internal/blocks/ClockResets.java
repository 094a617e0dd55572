package dev.rookery.rules.variants.internal.blocks;

import static dev.rookery.core.Color.WHITE;

import com.google.common.collect.ImmutableSet;
import com.google.common.math.IntMath;
import dev.rookery.core.Board;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.Movement;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;

/**
 * Fairy-Stockfish's halfmove clock. It is reset by a capture, a drop, a promotion, or an
 * irreversible move by a piece of one of its side's given types.
 */
public record ClockResets(ImmutableSet<PieceType> white, ImmutableSet<PieceType> black)
    implements RuleChange.Tally {
  @Override
  public Position tally(Ply ply) {
    Position after = ply.after();
    int clock = resets(ply) ? 0 : IntMath.saturatedAdd(ply.before().halfmoveClock(), 1);
    return after.halfmoveClock() == clock ? after : after.toBuilder().halfmoveClock(clock).build();
  }

  private boolean resets(Ply ply) {
    Move move = ply.move();
    ImmutableSet<PieceType> types = ply.mover() == WHITE ? white : black;
    if (ply.isCapture() || move.dropped().isPresent() || move.promotion().isPresent()) {
      return true;
    } else if (move.isPass()) {
      return false;
    }
    Board board = ply.before().board();
    for (PieceType type : types) {
      if (board.squares(type).contains(move.from())) {
        Movement movement = ((RuleSet) ply.rules()).movement(type, ply.mover());
        return !movement
            .moves(Board.empty(board.size()), move.to(), ply.mover())
            .contains(move.from());
      }
    }
    return false;
  }

  @Override
  public boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return !swapsColors || white.equals(black);
  }
}
