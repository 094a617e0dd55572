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
import dev.rookery.rules.variants.internal.blocks.StartFen;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Tests for whether rules still have the standard pieces and initial position. */
public final class StandardPieces {
  private static final Map<BoardSize, RuleSet> PLAIN_CHESS = new ConcurrentHashMap<>();

  private StandardPieces() {}

  /** Returns whether the position, on 8x8, has and can get only pieces with standard moves. */
  static boolean areTheOnlyPieces(RuleSet rules, Position position) {
    return position.size().equals(BoardSize.STANDARD)
        && areTheOnlyPiecesOnAnyBoard(rules, position);
  }

  private static boolean areTheOnlyPiecesOnAnyBoard(RuleSet rules, Position position) {
    return position.board().pieces().values().stream().allMatch(piece -> isStandard(rules, piece))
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

  /** Applies the rule of standard chess for insufficient material, if only its pieces are left. */
  public static boolean cannotMate(RuleSet rules, Position position, Color side) {
    return haveTwoRoyalKings(rules, position.board())
        && areTheOnlyPiecesOnAnyBoard(rules, position)
        && PLAIN_CHESS
            .computeIfAbsent(position.size(), RuleSet.standard()::withBoardSize)
            .hasInsufficientMaterial(Position.of(position.board(), position.turn()), side);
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
  public static Position startToReplace(RuleSet rules, RuleChange variant) {
    Position start = rules.initialPosition();
    checkArgument(
        start.board().equals(RuleSet.standard().initialPosition().board()),
        "%s has a start of its own, and so do the rules that it would join",
        variant.name());
    return start;
  }

  /** Returns the rules starting from a FEN. The parts that earlier changes have set up are kept. */
  static RuleSet startingFrom(String fen, RuleSet rules, Position replaced) {
    checkArgument(
        replaced.get(Part.GATES).isEmpty(),
        "Seirawan chess must be added after a game that has its own start");
    Position start = StartFen.parse(rules, fen);
    return rules.withInitialPosition(
        replaced.withBoard(start.board()).withCastlingRooks(start.castlingRooks()));
  }
}
