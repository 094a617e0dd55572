package dev.rookery.rules.variants.internal.games;

import static dev.rookery.core.Color.BLACK;

import dev.rookery.core.Color;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Pockets;
import dev.rookery.core.Position;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.blocks.Gating;
import java.util.Optional;

/** See {@code Variants.SEIRAWAN}. */
public record Seirawan() implements WellKnownVariant {
  private static final PieceType HAWK = PieceType.of('H', "hawk");
  private static final PieceType ELEPHANT = PieceType.of('E', "elephant");

  @Override
  public RuleSet prepare(RuleSet rules) {
    Position start = rules.initialPosition();
    Pockets pockets = start.get(Part.POCKETS);
    SquareSet gates = SquareSet.of();
    for (Color side : Color.values()) {
      pockets = pockets.plus(Piece.of(side, HAWK)).plus(Piece.of(side, ELEPHANT));
      gates = gates.union(start.size().rank(1, side).intersection(start.board().squares(side)));
    }
    return rules
        .with(HAWK, Catalog.ARCHBISHOP)
        .with(ELEPHANT, Catalog.CHANCELLOR)
        .promotingTo(HAWK, ELEPHANT)
        .with(new Gating())
        .withInitialPosition(start.with(Part.POCKETS, pockets).with(Part.GATES, gates));
  }

  @Override
  public Optional<String> conflict(RuleSet rules) {
    Position start = rules.initialPosition();
    return start.get(Part.GATES).intersection(start.board().squares(BLACK)).isEmpty()
        ? Optional.of("Seirawan chess needs the pieces to start on their back ranks")
        : Optional.empty();
  }

  @Override
  public boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return new Gating().keeps(rules, symmetry, swapsColors);
  }
}
