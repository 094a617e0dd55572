package dev.rookery.rules.variants.internal.conditions;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.Ply;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.rules.RuleChange;

/** See {@code Conditions.ANDERNACH}. */
public record Andernach() implements RuleChange.CaptureEffect, RestoredCastling {
  @Override
  public Board affect(Ply ply) {
    Board board = ply.after().board();
    return Capturer.after(ply).map(square -> recoloured(ply.rules(), board, square)).orElse(board);
  }

  private static Board recoloured(Rules rules, Board board, Square square) {
    Piece piece = board.pieceAt(square).orElseThrow();
    Color enemy = piece.color().opposite();
    // Test both sides, so that neither gains a royal piece if the type is royal for only one.
    boolean isRoyal =
        rules.royalTypes(piece.color()).contains(piece.type())
            || rules.royalTypes(enemy).contains(piece.type());
    return isRoyal ? board : board.with(square, Piece.of(enemy, piece.type()));
  }
}
