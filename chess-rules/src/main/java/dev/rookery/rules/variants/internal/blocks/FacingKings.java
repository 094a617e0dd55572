package dev.rookery.rules.variants.internal.blocks;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Ply;
import dev.rookery.core.Reason;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;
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
    RuleSet rules = turn.rules();
    SquareSet watched = watchedPieces(rules, turn.position().board());
    return ply ->
        (ply.move().from() != ply.move().to() && !watched.contains(ply.move().from()))
            || ply.isEnPassant()
            || (!areFacing(rules, ply.after().board()) && !castlesAcrossTheLine(rules, ply));
  }

  /**
   * Returns the pieces whose moves may matter: the kings, and a piece that is alone between them.
   */
  private static SquareSet watchedPieces(RuleSet rules, Board board) {
    SquareSet whites = royals(rules, board, WHITE);
    SquareSet blacks = royals(rules, board, BLACK);
    if (whites.size() != 1
        || blacks.size() != 1
        || rules.changes().stream().anyMatch(FacingKings::movesOtherPieces)
        || areFacing(rules, board)) {
      return SquareSet.all();
    }
    SquareSet shields =
        SquareSet.between(whites.first(), blacks.first()).intersection(board.occupied());
    SquareSet pawns = board.squares(rules.pawnTypes()); // A pawn may promote to a royal piece.
    return whites.union(blacks).union(pawns).union(shields.size() == 1 ? shields : SquareSet.of());
  }

  private static boolean movesOtherPieces(RuleChange change) {
    return change instanceof Effect
        || change instanceof Victims
        || change instanceof Capture
        || change instanceof Swap
        || change instanceof Placing;
  }

  private static SquareSet royals(RuleSet rules, Board board, Color side) {
    return board.squares(rules.royalTypes(side)).intersection(board.squares(side));
  }

  private static boolean castlesAcrossTheLine(RuleSet rules, Ply ply) {
    Board board = ply.before().board();
    Square king = ply.move().from();
    return ply.isCastling()
        && SquareSet.between(king, ply.landing()).stream()
            .anyMatch(square -> areFacing(rules, board.move(king, square)));
  }

  private static boolean areFacing(RuleSet rules, Board board) {
    for (Square white : royals(rules, board, WHITE)) {
      for (Square black : royals(rules, board, BLACK)) {
        if ((white.file() == black.file() || white.rank() == black.rank())
            && SquareSet.between(white, black).intersection(board.occupied()).isEmpty()) {
          return true;
        }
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
