package dev.rookery.rules.variants.internal.games;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Part;
import dev.rookery.core.Pockets;
import dev.rookery.core.Position;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.blocks.BishopsOnBothColors;
import dev.rookery.rules.variants.internal.blocks.CapturesToHand;
import dev.rookery.rules.variants.internal.blocks.CastlingAfterDrops;
import dev.rookery.rules.variants.internal.blocks.ClockResets;
import dev.rookery.rules.variants.internal.blocks.CompulsoryDrop;
import dev.rookery.rules.variants.internal.blocks.PieceDrops;
import java.util.Optional;

/** See {@code Variants.PLACEMENT}. */
public record PlacementChess() implements WellKnownVariant {
  private static final SquareSet RANK_1 = BoardSize.STANDARD.rank(1, WHITE);
  private static final SquareSet RANK_8 = BoardSize.STANDARD.rank(1, BLACK);

  @Override
  public String name() {
    return "Placement";
  }

  @Override
  public RuleSet prepare(RuleSet rules) {
    Position start = StandardPieces.startToReplace(rules, this);
    Board pawns = start.board().without(RANK_1.union(RANK_8));
    Pockets others = Pockets.of(start.board().without(pawns.occupied()).pieces().values());
    return rules
        .with(new PieceDrops(RANK_1, RANK_8))
        .with(new BishopsOnBothColors(RANK_1, RANK_8))
        .with(new CompulsoryDrop())
        .with(new CastlingAfterDrops())
        .with(new ClockResets(rules.pawnTypes(), rules.pawnTypes()))
        .withInitialPosition(
            start.withBoard(pawns).withCastlingRooks(SquareSet.of()).with(Part.POCKETS, others));
  }

  @Override
  public Optional<String> conflict(RuleSet rules) {
    if (rules.changes().contains(new CapturesToHand())) {
      return Optional.of(
          "placement chess uses the pockets for the start, so captures cannot go there");
    }
    return rules.isChess960()
        ? Optional.of("in placement chess the players choose the start, so it cannot be Chess960")
        : Optional.empty();
  }

  @Override
  public boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return new CastlingAfterDrops().keeps(rules, symmetry, swapsColors);
  }
}
