package dev.rookery.rules.variants.internal.games;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;

import com.google.common.collect.ImmutableSet;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Direction;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.Betza;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.blocks.CapturesToHand;
import dev.rookery.rules.variants.internal.blocks.ClockResets;
import dev.rookery.rules.variants.internal.blocks.DropMateLoses;
import dev.rookery.rules.variants.internal.blocks.FileLimit;
import dev.rookery.rules.variants.internal.blocks.NoMovesResult;
import dev.rookery.rules.variants.internal.blocks.PerpetualCheck;
import dev.rookery.rules.variants.internal.blocks.PieceDrops;
import dev.rookery.rules.variants.internal.blocks.RepetitionResult;
import dev.rookery.rules.variants.internal.blocks.SideResult;

/** See {@code Variants.MINISHOGI}. */
public record Minishogi() implements WellKnownVariant, WithoutCastling {

  private static final PieceType SHOGI_PAWN = PieceType.of('P', "shogi pawn");
  private static final PieceType SILVER = PieceType.of('S', "silver");
  static final PieceType GOLD = PieceType.of('G', "gold");
  private static final PieceType HORSE = PieceType.of('H', "dragon horse");
  private static final PieceType DRAGON = PieceType.of('D', "dragon king");

  @Override
  public RuleSet prepare(RuleSet rules) {
    Position replaced = StandardPieces.startToReplace(rules, this);
    RuleSet minishogi =
        commonRules(rules, BoardSize.of(5, 5))
            .with(new RepetitionResult(4, SideResult.LOSS, true))
            .withRepetitionRule(0, 0);
    return StandardPieces.startingFrom("rbsgk/4p/5/P4/KGSBR w -", minishogi, replaced);
  }

  /** Returns the pieces and the rules that minishogi shares with shogi. */
  static RuleSet commonRules(RuleSet rules, BoardSize size) {
    return rules
        .withBoardSize(size)
        .withoutCastling()
        .without(PAWN)
        .without(KNIGHT)
        .without(QUEEN)
        .with(SHOGI_PAWN, Betza.parse("fW"))
        .with(SILVER, Catalog.SILVER_GENERAL)
        .with(GOLD, Catalog.GOLD_GENERAL)
        .with(HORSE, Catalog.DRAGON_HORSE)
        .with(DRAGON, Catalog.DRAGON_KING)
        .withOptionalPromotion(SHOGI_PAWN, GOLD)
        .withOptionalPromotion(SILVER, GOLD)
        .withOptionalPromotion(BISHOP, HORSE)
        .withOptionalPromotion(ROOK, DRAGON)
        .withBarredSquares(Piece.of(WHITE, SHOGI_PAWN), size.rank(1, BLACK))
        .withBarredSquares(Piece.of(BLACK, SHOGI_PAWN), size.rank(1, WHITE))
        .with(new PieceDrops(size.squares(), size.squares()))
        .with(new FileLimit(SHOGI_PAWN, 1))
        .with(new CapturesToHand())
        .with(new ClockResets(ImmutableSet.of(), ImmutableSet.of()))
        .with(new DropMateLoses(SHOGI_PAWN))
        .with(NoMovesResult.stalemate(SideResult.LOSS))
        .with(new PerpetualCheck(4))
        .withMoveRule(0, 0);
  }

  /** Only the repetition rule treats the sides differently, and no single position shows that. */
  @Override
  public boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return symmetry.apply(Direction.NORTH).files() == 0;
  }
}
