package dev.rookery.rules.variants.internal.blocks;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Board;
import dev.rookery.core.Ply;
import dev.rookery.core.Reason;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import java.util.List;
import java.util.function.Predicate;

/**
 * The two kings may not face each other along an open file or rank, as in xiangqi. As in
 * Fairy-Stockfish, only a capture en passant may leave them so.
 */
public record FacingKings() implements RuleChange.Filter, RuleChange.Symmetric {

  @Override
  public Predicate<Ply> allowed(Turn turn) {
    return ply ->
        ply.isEnPassant()
            || (!areFacing(turn.rules(), ply.after().board())
                && !castlesAcrossTheLine(turn.rules(), ply));
  }

  private static boolean castlesAcrossTheLine(RuleSet rules, Ply ply) {
    Board board = ply.before().board();
    Square king = ply.move().from();
    return ply.isCastling()
        && SquareSet.between(king, ply.landing()).stream()
            .anyMatch(square -> areFacing(rules, board.move(king, square)));
  }

  private static boolean areFacing(RuleSet rules, Board board) {
    SquareSet blacks = board.squares(rules.royalTypes(BLACK)).intersection(board.squares(BLACK));
    for (Square white : board.squares(rules.royalTypes(WHITE)).intersection(board.squares(WHITE))) {
      if (!MovePattern.ROOK.attacks(board, white, WHITE).intersection(blacks).isEmpty()) {
        return true;
      }
    }
    return false;
  }

  @Override
  public Violation refusal(Ply ply) {
    return Violation.of(
        Reason.of("facing-kings"), "the kings may not face each other on an open line", List.of());
  }
}
