package dev.rookery.rules.variants.internal.games;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.PAWN;

import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;

/** Tests for whether rules still have the standard pieces and initial position. */
final class StandardPieces {
  private StandardPieces() {}

  /** Returns whether the position, on 8x8, has and can get only pieces with standard moves. */
  static boolean areTheOnlyPieces(RuleSet rules, Position position) {
    return position.size().equals(BoardSize.STANDARD)
        && position.board().pieces().values().stream().allMatch(piece -> isStandard(rules, piece))
        && position.get(Part.POCKETS).pieces().stream().allMatch(piece -> isStandard(rules, piece));
  }

  private static boolean isStandard(RuleSet rules, Piece piece) {
    RuleSet standard = RuleSet.standard();
    return standard.pieceTypes().contains(piece.type())
        && standard.royalTypes(WHITE).containsAll(rules.royalTypes(piece.color()))
        && standard.pawnTypes().equals(rules.pawnTypes())
        && rules.piecePromotions(piece.type()).isEmpty()
        && (!piece.type().equals(PAWN)
            || rules.promotions(piece.color()).stream()
                .allMatch(type -> isStandard(rules, Piece.of(piece.color(), type))))
        && standard.movement(piece.type()).equals(rules.movement(piece.type(), piece.color()));
  }

  /** Returns whether each side has one king, which is royal. */
  static boolean haveTwoRoyalKings(RuleSet rules, Board board) {
    for (Color side : Color.values()) {
      if (!rules.royalTypes(side).contains(KING)
          || board.squares(Piece.of(side, KING)).size() != 1) {
        return false;
      }
    }
    return true;
  }

  /** Returns the initial position for a variant to replace, or throws if it is not standard. */
  static Position startToReplace(RuleSet rules, RuleChange variant) {
    Position start = rules.initialPosition();
    checkArgument(
        start.board().equals(RuleSet.standard().initialPosition().board()),
        "%s has a start of its own, and so do the rules that it would join",
        variant.name());
    return start;
  }
}
