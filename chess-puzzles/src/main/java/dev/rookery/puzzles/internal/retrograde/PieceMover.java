package dev.rookery.puzzles.internal.retrograde;

import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.Square;
import dev.rookery.rules.MoveTable;
import dev.rookery.rules.RuleSet;
import org.jspecify.annotations.Nullable;

/** Generates one slot's moves: by table lookup for a pattern, otherwise on a real board. */
final class PieceMover {
  final boolean isWhite;
  final boolean isPawn;
  final long standingSquares;

  /** Where a move promotes, which is nowhere unless the piece is a pawn. */
  final long promotionSquares;

  private final RuleSet rules;
  private final int slot;
  private final @Nullable MoveTable table;

  PieceMover(RuleSet rules, Material material, int slot) {
    Piece piece = material.pieces().get(slot);
    this.rules = rules;
    this.slot = slot;
    table = rules.moveTable(piece).orElse(null);
    isWhite = piece.color() == Color.WHITE;
    isPawn = rules.pawnTypes().contains(piece.type());
    standingSquares = rules.standingSquares(piece).bits();
    promotionSquares = isPawn ? rules.promotionSquares(piece.color()).bits() : 0;
  }

  long moves(Arrangement at) {
    int from = at.squares[slot];
    return table != null
        ? table.moves(from, at.occupied())
        : rules.moves(at.board(), Square.ofIndex(from)).bits();
  }

  long attacks(Arrangement at) {
    int from = at.squares[slot];
    return table != null
        ? table.attacks(from, at.occupied())
        : rules.attacks(at.board(), Square.ofIndex(from)).bits();
  }

  /** Returns the empty squares that the piece might have come from. Each still has to be tried. */
  long origins(Arrangement at) {
    return (table != null ? table.origins(at.squares[slot]) : -1L)
        & standingSquares
        & ~at.occupied();
  }
}
