package dev.rookery.rules.variants.internal.games;

import static dev.rookery.core.PieceType.KING;

import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Color;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.blocks.DuckMoves;
import dev.rookery.rules.variants.internal.blocks.Extinction;
import dev.rookery.rules.variants.internal.blocks.NoMovesResult;
import dev.rookery.rules.variants.internal.blocks.SideResult;
import java.util.Optional;

/** See {@code Variants.DUCK}. */
public record Duck() implements WellKnownVariant, RuleChange.Symmetric {
  @Override
  public RuleSet prepare(RuleSet rules) {
    return rules
        .withRoyals()
        .with(new DuckMoves())
        .with(new Extinction(SideResult.LOSS, ImmutableSet.of(KING), 0))
        .with(NoMovesResult.stalemate(SideResult.WIN));
  }

  @Override
  public Optional<String> conflict(RuleSet rules) {
    Position start = rules.initialPosition();
    for (Color side : Color.values()) {
      Piece king = Piece.of(side, KING);
      if (start.board().squares(king).isEmpty() && start.get(Part.POCKETS).count(king) == 0) {
        return Optional.of("duck chess is won by capturing the king, and there is no " + king);
      }
    }
    return Optional.empty();
  }
}
