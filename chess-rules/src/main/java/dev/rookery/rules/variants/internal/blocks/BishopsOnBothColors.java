package dev.rookery.rules.variants.internal.blocks;

import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.BISHOP;

import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.util.List;

/** A side's drops must leave it able to have half of its bishops on squares of each colour. */
public record BishopsOnBothColors(SquareSet white, SquareSet black) implements RuleChange.Drops {
  private static final SquareSet LIGHT = SquareSet.all().filter(Square::isLight);

  @Override
  public SquareSet dropSquares(RuleSet rules, Position position, PieceType type) {
    Piece bishop = Piece.of(position.turn(), BISHOP);
    SquareSet placed = position.board().squares(bishop);
    SquareSet free =
        (position.turn() == WHITE ? white : black).difference(position.board().occupied());
    int bishops = placed.size() + position.get(Part.POCKETS).count(bishop);
    SquareSet allowed = SquareSet.of();
    for (SquareSet color : List.of(LIGHT, SquareSet.all().difference(LIGHT))) {
      int room = placed.union(free).intersection(color).size();
      if (!type.equals(BISHOP) && room < bishops / 2) {
        return SquareSet.of();
      }
      boolean isOpen =
          type.equals(BISHOP)
              ? placed.intersection(color).size() < (bishops + 1) / 2
              : room > bishops / 2;
      allowed = isOpen ? allowed.union(color) : allowed;
    }
    return allowed;
  }

  @Override
  public boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return Regions.areKept(white, black, rules, symmetry, swapsColors);
  }
}
