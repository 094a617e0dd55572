package dev.rookery.rules.variants.internal.games;

import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Direction;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.Betza;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.RuleSet;

/** See {@code Variants.SHOGI}. */
public record Shogi() implements WellKnownVariant, WithoutCastling {
  private static final BoardSize SIZE = BoardSize.of(9, 9);
  private static final PieceType LANCE = PieceType.of('L', "lance");
  private static final PieceType SHOGI_KNIGHT = PieceType.of('N', "shogi knight");

  @Override
  public RuleSet prepare(RuleSet rules) {
    Position replaced = StandardPieces.startToReplace(rules, this);
    RuleSet shogi =
        Minishogi.commonRules(rules, SIZE)
            .with(LANCE, Catalog.LANCE)
            .with(SHOGI_KNIGHT, Betza.parse("ffN"))
            .withOptionalPromotion(LANCE, Minishogi.GOLD)
            .withOptionalPromotion(SHOGI_KNIGHT, Minishogi.GOLD)
            .withRepetitionRule(0, 4);
    for (Color side : Color.values()) {
      SquareSet lastTwo = SIZE.rank(8, side).union(SIZE.rank(9, side));
      shogi =
          shogi
              .withPromotionSquares(side, lastTwo.union(SIZE.rank(7, side)))
              .withBarredSquares(Piece.of(side, LANCE), SIZE.rank(9, side))
              .withBarredSquares(Piece.of(side, SHOGI_KNIGHT), lastTwo);
    }
    return StandardPieces.startingFrom(
        "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w -", shogi, replaced);
  }

  @Override
  public boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return symmetry.apply(Direction.NORTH).files() == 0;
  }
}
