package dev.rookery.rules.variants.internal.games;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.PAWN;

import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.core.Violation;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.blocks.Extinction;
import dev.rookery.rules.variants.internal.blocks.SideResult;
import java.util.List;

public record Horde() implements WellKnownVariant {
  private static final BoardSize BOARD = BoardSize.STANDARD;
  private static final SquareSet FRONT_PAWNS =
      SquareSet.of(Square.B5, Square.C5, Square.F5, Square.G5);

  @Override
  public RuleSet prepare(RuleSet rules) {
    Position start = StandardPieces.startToReplace(rules, this);
    Board board = start.board().without(start.board().squares(WHITE));
    for (Square square : BOARD.squares()) {
      if (square.rank() < 4 || FRONT_PAWNS.contains(square)) {
        board = board.with(square, Piece.of(WHITE, PAWN));
      }
    }
    SquareSet blackRooks = start.castlingRooks().intersection(BOARD.rank(1, BLACK));
    return rules
        .with(new Extinction(SideResult.LOSS, ImmutableSet.of(), 0))
        .withRoyals(WHITE)
        .withDoubleStep(WHITE, BOARD.rank(1, WHITE).union(BOARD.rank(2, WHITE)))
        .withEnPassantSquares(BOARD.rank(3, WHITE).union(BOARD.rank(3, BLACK)))
        .withInitialPosition(start.withBoard(board).withCastlingRooks(blackRooks));
  }

  @Override
  public List<Violation> validate(RuleSet rules, Position position) {
    SquareSet kings = position.board().squares(Piece.of(WHITE, KING));
    return kings.isEmpty() && position.get(Part.POCKETS).count(Piece.of(WHITE, KING)) == 0
        ? List.of()
        : List.of(Violation.of(Reason.KING_COUNT, "the horde has no king", kings));
  }

  /** Black can always win by capturing everything. */
  @Override
  public boolean hasInsufficientMaterial(RuleSet rules, Position position, Color side) {
    Board board = position.board();
    return side == WHITE
        && (board.squares(WHITE).isEmpty()
            || (!HordeMates.isPossible(board) && StandardPieces.areTheOnlyPieces(rules, position)));
  }

  @Override
  public boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return !swapsColors;
  }
}
