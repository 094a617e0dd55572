package dev.rookery.rules.variants.internal.games;

import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;

/** See {@code Variants.CAPABLANCA}. */
public record Capablanca() implements WellKnownVariant, RuleChange.Symmetric {
  static final PieceType ARCHBISHOP = PieceType.of('A', "archbishop");
  static final PieceType CHANCELLOR = PieceType.of('C', "chancellor");

  @Override
  public RuleSet prepare(RuleSet rules) {
    Position replaced = StandardPieces.startToReplace(rules, this);
    String rights = rules.castlingPartners().isEmpty() ? "-" : "KQkq";
    return StandardPieces.startingFrom(
        "rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w " + rights,
        withCompounds(rules.withBoardSize(BoardSize.of(10, 8))),
        replaced);
  }

  static RuleSet withCompounds(RuleSet rules) {
    return rules
        .with(ARCHBISHOP, Catalog.ARCHBISHOP)
        .with(CHANCELLOR, Catalog.CHANCELLOR)
        .promotingTo(ARCHBISHOP, CHANCELLOR);
  }

  @Override
  public boolean hasInsufficientMaterial(RuleSet rules, Position position, Color side) {
    return StandardPieces.cannotMate(rules, position, side);
  }
}
