package dev.rookery.rules.variants.internal.games;

import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;

import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.blocks.FacingKings;
import dev.rookery.rules.variants.internal.blocks.NoMovesResult;
import dev.rookery.rules.variants.internal.blocks.PerpetualCheck;
import dev.rookery.rules.variants.internal.blocks.SideResult;
import dev.rookery.rules.variants.internal.blocks.Soldiers;

/** See {@code Variants.XIANGQI}. */
public record Xiangqi() implements WellKnownVariant, WithoutCastling, RuleChange.Symmetric {
  private static final BoardSize SIZE = BoardSize.of(9, 10);
  private static final PieceType ADVISER = PieceType.of('A', "adviser");
  private static final PieceType ELEPHANT = PieceType.of('B', "elephant").withSanLetter('E');
  private static final PieceType HORSE = PieceType.of('N', "horse").withSanLetter('H');
  private static final PieceType CANNON = PieceType.of('C', "cannon");
  private static final PieceType SOLDIER = PieceType.of('P', "soldier");
  private static final int RANKS_BEFORE_THE_RIVER = 5;

  @Override
  public RuleSet prepare(RuleSet rules) {
    Position replaced = StandardPieces.startToReplace(rules, this);
    RuleSet xiangqi =
        rules
            .withBoardSize(SIZE)
            .withoutCastling()
            .without(PAWN)
            .without(KNIGHT)
            .without(BISHOP)
            .without(QUEEN)
            .with(KING, Catalog.WAZIR)
            .with(ADVISER, Catalog.FERZ)
            .with(ELEPHANT, Catalog.XIANGQI_ELEPHANT)
            .with(HORSE, Catalog.XIANGQI_HORSE)
            .with(CANNON, Catalog.CANNON)
            .with(SOLDIER, Soldiers.turningOn(RANKS_BEFORE_THE_RIVER + 1))
            .with(new FacingKings())
            .with(NoMovesResult.stalemate(SideResult.LOSS))
            .with(new PerpetualCheck(3))
            .withMoveRule(50, 0)
            .withRepetitionRule(3, 0);
    for (Color side : Color.values()) {
      SquareSet palace =
          nearestRanks(3, side).filter(square -> square.file() >= 3 && square.file() <= 5);
      xiangqi =
          xiangqi
              .withRegion(Piece.of(side, KING), palace)
              .withRegion(Piece.of(side, ADVISER), palace)
              .withRegion(Piece.of(side, ELEPHANT), nearestRanks(RANKS_BEFORE_THE_RIVER, side));
    }
    return StandardPieces.startingFrom(
        "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w -", xiangqi, replaced);
  }

  private static SquareSet nearestRanks(int count, Color side) {
    return count == 0
        ? SquareSet.of()
        : SIZE.rank(count, side).union(nearestRanks(count - 1, side));
  }
}
