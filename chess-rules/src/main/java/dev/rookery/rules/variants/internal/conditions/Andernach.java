package dev.rookery.rules.variants.internal.conditions;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.Ply;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;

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
    // Nor does a side gain a royal piece, where only one of them has that type as royal.
    boolean isRoyal =
        rules.royalTypes(piece.color()).contains(piece.type())
            || rules.royalTypes(enemy).contains(piece.type());
    return isRoyal ? board : board.with(square, Piece.of(enemy, piece.type()));
  }

  @Override
  public boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    // A rook may gain the right to castle, which has no file mirror.
    return HomeSquares.areKeptBy(symmetry, swapsColors);
  }
}
