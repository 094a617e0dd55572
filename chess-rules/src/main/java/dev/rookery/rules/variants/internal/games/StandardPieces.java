package dev.rookery.rules.variants.internal.games;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;

import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.util.Arrays;
import java.util.stream.Stream;

/** What the variants need to know of the usual pieces and start. */
final class StandardPieces {
  private StandardPieces() {}

  /**
   * Returns whether a position has only the usual pieces with their usual moves, on the usual
   * board.
   */
  static boolean areAllThereIs(RuleSet rules, Position position) {
    RuleSet usual = RuleSet.standard();
    return position.size().equals(BoardSize.STANDARD)
        && Stream.concat(
                position.board().pieces().values().stream(),
                position.get(Part.POCKETS).pieces().stream())
            .allMatch(
                piece ->
                    usual.pieceTypes().contains(piece.type())
                        && usual.royalTypes(WHITE).containsAll(rules.royalTypes(piece.color()))
                        && usual.pawnTypes().equals(rules.pawnTypes())
                        && usual
                            .movement(piece.type())
                            .equals(rules.movement(piece.type(), piece.color())));
  }

  /** Returns whether each side has one king, which is royal. */
  static boolean haveTwoRoyalKings(RuleSet rules, Board board) {
    return Arrays.stream(Color.values())
        .allMatch(
            side ->
                rules.royalTypes(side).contains(KING)
                    && board.squares(Piece.of(side, KING)).size() == 1);
  }

  /** Returns the start of some rules, for a variant to put its own board in. */
  static Position startToReplace(RuleSet rules, RuleChange variant) {
    Position start = rules.initialPosition();
    checkArgument(
        start.board().equals(RuleSet.standard().initialPosition().board()),
        "%s has a start of its own, and so do the rules that it would join",
        variant.name());
    return start;
  }
}
