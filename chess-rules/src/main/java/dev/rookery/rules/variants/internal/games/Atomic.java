package dev.rookery.rules.variants.internal.games;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.ROOK;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.blocks.Blast;

/** The rule set itself forbids blowing up one's own king, and ends the game if a king is lost. */
public record Atomic(RuleChange blast)
    implements WellKnownVariant, RuleChange.Check, RuleChange.Symmetric {
  @Override
  public RuleSet prepare(RuleSet rules) {
    return rules.with(blast);
  }

  /** There is no check if the attacker's own king is gone, or would be blown up by the capture. */
  @Override
  public SquareSet checkers(RuleSet rules, Position position, Square royal, SquareSet attackers) {
    Board board = position.board();
    Color enemy = board.squares(WHITE).contains(royal) ? BLACK : WHITE;
    SquareSet enemyRoyals = board.squares(enemy, rules.royalTypes(enemy));
    boolean isGone = enemyRoyals.isEmpty() && !rules.royalTypes(enemy).isEmpty();
    boolean isTouching = !Blast.around(royal).intersection(enemyRoyals).isEmpty();
    return isGone || isTouching ? SquareSet.of() : attackers.difference(enemyRoyals);
  }

  @Override
  public boolean hasInsufficientMaterial(RuleSet rules, Position position, Color side) {
    Board board = position.board();
    SquareSet own = board.squares(side).difference(board.squares(KING));
    SquareSet enemies = board.squares(side.opposite()).difference(board.squares(KING));
    return cannotWinWith(board, own, enemies)
        && StandardPieces.haveTwoRoyalKings(rules, board)
        && StandardPieces.areTheOnlyPieces(rules, position);
  }

  /** In atomic a king guards no square, and any enemy piece might be blown up next to its king. */
  private static boolean cannotWinWith(Board board, SquareSet own, SquareSet enemies) {
    if (own.isEmpty()) {
      return true;
    } else if (enemies.isEmpty()) {
      boolean areKnights = board.squares(KNIGHT).equals(own);
      return areKnights
          ? own.size() <= 2
          : own.size() == 1
              && (board.squares(BISHOP).equals(own) || board.squares(ROOK).equals(own));
    }
    // Two bishops of the other colour could wall their own king in.
    return enemies.size() == 1
        && board.squares(BISHOP).equals(own.union(enemies))
        && own.stream().allMatch(bishop -> bishop.isLight() != enemies.first().isLight());
  }
}
