package dev.rookery.rules.variants.internal.blocks;

import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;

public record PieceDrops(SquareSet white, SquareSet black) implements RuleChange.Drops {
  @Override
  public String name() {
    return "Drops";
  }

  @Override
  public SquareSet dropSquares(RuleSet rules, Position position, PieceType type) {
    SquareSet squares = position.turn() == WHITE ? white : black;
    return rules.pawnTypes().contains(type)
        ? squares.difference(position.size().rank(1, position.turn()))
        : squares;
  }

  @Override
  public boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return Regions.areKept(white, black, rules, symmetry, swapsColors);
  }
}
