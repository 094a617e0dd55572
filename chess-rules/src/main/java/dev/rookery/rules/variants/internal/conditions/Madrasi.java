package dev.rookery.rules.variants.internal.conditions;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;

/** See {@code Conditions.MADRASI}. */
public record Madrasi() implements RuleChange.Paralysis, RuleChange.Symmetric {
  @Override
  public SquareSet paralysed(RuleSet rules, Position position) {
    Board board = position.board();
    SquareSet paralysed = SquareSet.of();
    for (PieceType type : rules.pieceTypes()) {
      for (Color side : Color.values()) {
        SquareSet victims = board.squares(type).intersection(board.squares(side));
        if (!victims.isEmpty() && !rules.royalTypes(side).contains(type)) {
          for (Square enemy : board.squares(type).difference(victims)) {
            paralysed = paralysed.union(rules.attacks(board, enemy).intersection(victims));
          }
        }
      }
    }
    return position
        .enPassantVictim()
        .filter(pawn -> isAttackedInPassing(rules, position, pawn))
        .map(paralysed::with)
        .orElse(paralysed);
  }

  private static boolean isAttackedInPassing(RuleSet rules, Position position, Square pawn) {
    Board board = position.board();
    SquareSet attackers =
        rules.attackers(board, position.enPassant().orElseThrow(), position.turn());
    return board
        .pieceAt(pawn)
        .filter(piece -> !attackers.intersection(board.squares(piece.type())).isEmpty())
        .isPresent();
  }
}
