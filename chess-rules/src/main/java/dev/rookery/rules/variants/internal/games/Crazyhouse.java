package dev.rookery.rules.variants.internal.games;

import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.blocks.CapturesToHand;
import dev.rookery.rules.variants.internal.blocks.PieceDrops;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

public record Crazyhouse() implements WellKnownVariant, RuleChange.Symmetric {
  @Override
  public RuleSet prepare(RuleSet rules) {
    return rules
        .with(new PieceDrops(SquareSet.all(), SquareSet.all()))
        .with(new CapturesToHand())
        .withMoveRule(0, 0);
  }

  /** No piece ever leaves the game, so only two kings and at most one minor piece cannot mate. */
  @Override
  public boolean hasInsufficientMaterial(RuleSet rules, Position position, Color side) {
    Board board = position.board();
    List<Piece> inHand = position.get(Part.POCKETS).pieces();
    return board.occupied().size() + inHand.size() <= 3
        && position.get(Part.PROMOTED).isEmpty()
        && Stream.concat(board.pieces().values().stream(), inHand.stream())
            .allMatch(piece -> Set.of(KING, KNIGHT, BISHOP).contains(piece.type()))
        && StandardPieces.haveTwoRoyalKings(rules, board)
        && StandardPieces.areTheOnlyPieces(rules, position);
  }
}
