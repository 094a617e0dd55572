package dev.rookery.rules.variants.internal.games;

import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;

import com.google.common.collect.ImmutableMap;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Position;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.blocks.PromotionLimit;

/** See {@code Variants.GRAND}. */
public record Grand() implements WellKnownVariant, WithoutCastling, RuleChange.Symmetric {
  private static final BoardSize SIZE = BoardSize.of(10, 10);

  @Override
  public RuleSet prepare(RuleSet rules) {
    Position replaced = StandardPieces.startToReplace(rules, this);
    RuleSet grand =
        Capablanca.withCompounds(rules.withBoardSize(SIZE))
            .withoutCastling()
            .withOptionalPromotion(PAWN)
            .with(
                new PromotionLimit(
                    ImmutableMap.of(
                        QUEEN,
                        1,
                        Capablanca.CHANCELLOR,
                        1,
                        Capablanca.ARCHBISHOP,
                        1,
                        ROOK,
                        2,
                        BISHOP,
                        2,
                        KNIGHT,
                        2)));
    for (Color side : Color.values()) {
      SquareSet zone = SIZE.rank(8, side).union(SIZE.rank(9, side)).union(SIZE.rank(10, side));
      grand = grand.withPromotionSquares(side, zone).withDoubleStep(side, SIZE.rank(3, side));
    }
    return StandardPieces.startingFrom(
        "r8r/1nbqkcabn1/pppppppppp/10/10/10/10/PPPPPPPPPP/1NBQKCABN1/R8R w -", grand, replaced);
  }

  @Override
  public boolean hasInsufficientMaterial(RuleSet rules, Position position, Color side) {
    return StandardPieces.cannotMate(rules, position, side);
  }
}
