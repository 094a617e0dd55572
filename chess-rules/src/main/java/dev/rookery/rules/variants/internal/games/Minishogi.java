package dev.rookery.rules.variants.internal.games;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;

import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Direction;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.Betza;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.blocks.CapturesToHand;
import dev.rookery.rules.variants.internal.blocks.ClockResets;
import dev.rookery.rules.variants.internal.blocks.DropMateLoses;
import dev.rookery.rules.variants.internal.blocks.FileLimit;
import dev.rookery.rules.variants.internal.blocks.NoMovesResult;
import dev.rookery.rules.variants.internal.blocks.PerpetualCheck;
import dev.rookery.rules.variants.internal.blocks.PieceDrops;
import dev.rookery.rules.variants.internal.blocks.RepetitionResult;
import dev.rookery.rules.variants.internal.blocks.SideResult;
import java.util.List;
import java.util.Optional;

/** See {@code Variants.MINISHOGI}. */
public record Minishogi() implements WellKnownVariant {
  private static final BoardSize SIZE = BoardSize.of(5, 5);
  private static final PieceType SHOGI_PAWN = PieceType.of('P', "shogi pawn");
  private static final PieceType SILVER = PieceType.of('S', "silver");
  private static final PieceType GOLD = PieceType.of('G', "gold");
  private static final PieceType HORSE = PieceType.of('H', "dragon horse");
  private static final PieceType DRAGON = PieceType.of('D', "dragon king");

  @Override
  public RuleSet prepare(RuleSet rules) {
    Position start = StandardPieces.startToReplace(rules, this);
    RuleSet shogi =
        rules
            .withBoardSize(SIZE)
            .withoutCastling()
            .without(PAWN)
            .without(KNIGHT)
            .without(QUEEN)
            .with(SHOGI_PAWN, Betza.parse("fW"))
            .with(SILVER, Catalog.SILVER_GENERAL)
            .with(GOLD, Catalog.GOLD_GENERAL)
            .with(HORSE, Catalog.DRAGON_HORSE)
            .with(DRAGON, Catalog.DRAGON_KING)
            .withOptionalPromotion(SHOGI_PAWN, GOLD)
            .withOptionalPromotion(SILVER, GOLD)
            .withOptionalPromotion(BISHOP, HORSE)
            .withOptionalPromotion(ROOK, DRAGON)
            .withBarredSquares(Piece.of(WHITE, SHOGI_PAWN), SIZE.rank(5, WHITE))
            .withBarredSquares(Piece.of(BLACK, SHOGI_PAWN), SIZE.rank(5, BLACK))
            .with(new PieceDrops(SIZE.squares(), SIZE.squares()))
            .with(new FileLimit(SHOGI_PAWN, 1))
            .with(new CapturesToHand())
            .with(new ClockResets(ImmutableSet.of(), ImmutableSet.of()))
            .with(new DropMateLoses(SHOGI_PAWN))
            .with(NoMovesResult.stalemate(SideResult.LOSS))
            .with(new PerpetualCheck(4))
            .with(new RepetitionResult(4, SideResult.LOSS, true))
            .withMoveRule(0, 0)
            .withRepetitionRule(0, 0);
    return shogi.withInitialPosition(
        start.withCastlingRooks(SquareSet.of()).withBoard(board()).with(Part.BOARD_SIZE, SIZE));
  }

  private static Board board() {
    List<PieceType> pieces = List.of(KING, GOLD, SILVER, BISHOP, ROOK, SHOGI_PAWN);
    Board board = Board.empty();
    for (int i = 0; i < pieces.size(); i++) {
      Square square = Square.of(i % 5, i / 5); // White fills a1 to e1, and then a2.
      board = board.with(square, Piece.of(WHITE, pieces.get(i)));
      board = board.with(Symmetry.HALF_TURN.apply(square, SIZE), Piece.of(BLACK, pieces.get(i)));
    }
    return board;
  }

  @Override
  public Optional<String> conflict(RuleSet rules) {
    return rules.isChess960()
        ? Optional.of("minishogi has no castling, so it cannot be Chess960")
        : Optional.empty();
  }

  /** Only the repetition rule treats the sides differently, and no single position shows that. */
  @Override
  public boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return symmetry.apply(Direction.NORTH).files() == 0;
  }
}
