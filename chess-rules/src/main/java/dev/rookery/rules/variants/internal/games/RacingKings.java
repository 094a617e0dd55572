package dev.rookery.rules.variants.internal.games;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;

import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.core.Violation;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.blocks.Goal;
import dev.rookery.rules.variants.internal.blocks.NoChecking;
import java.util.List;
import java.util.Optional;
import java.util.Set;

public record RacingKings() implements WellKnownVariant {
  private static final Goal.Target FINISH =
      Goal.Target.of(Set.of(KING), BoardSize.STANDARD.rank(8, WHITE), 1);

  @Override
  public String name() {
    return "Racing Kings";
  }

  @Override
  public RuleSet prepare(RuleSet rules) {
    RuleSet noCastling = rules.withoutCastling();
    Board board = Board.empty();
    List<PieceType> fromTheEdge = List.of(KING, ROOK, BISHOP, KNIGHT);
    for (int file = 0; file < 4; file++) {
      for (int rank = 0; rank < 2; rank++) {
        PieceType type = file == 0 && rank == 0 ? QUEEN : fromTheEdge.get(file);
        board = board.with(Square.of(file, rank), Piece.of(BLACK, type));
        board = board.with(Square.of(7 - file, rank), Piece.of(WHITE, type));
      }
    }
    return noCastling
        .withInitialPosition(StandardPieces.startToReplace(noCastling, this).withBoard(board))
        .with(new NoChecking())
        .with(new Goal("race-finished", FINISH, FINISH, true));
  }

  @Override
  public Optional<String> conflict(RuleSet rules) {
    return rules.royalTypes(WHITE).contains(KING) && rules.royalTypes(BLACK).contains(KING)
        ? Optional.empty()
        : Optional.of("Racing Kings needs two royal kings to race");
  }

  /** Pawns are allowed only if the user has put some into the initial position. */
  @Override
  public List<Violation> validate(RuleSet rules, Position position) {
    SquareSet pawns = position.board().squares(PAWN);
    return hasPawns(position) && !hasPawns(rules.initialPosition())
        ? List.of(Violation.of(Reason.TOO_MANY_PIECES, "Racing Kings has no pawns", pawns))
        : List.of();
  }

  /** A promoted piece counts, since capturing it would put a pawn in a pocket. */
  private static boolean hasPawns(Position position) {
    SquareSet promoted = position.get(Part.PROMOTED);
    return !position.board().squares(PAWN).union(promoted).isEmpty()
        || position.get(Part.POCKETS).pieces().stream()
            .anyMatch(piece -> piece.type().equals(PAWN));
  }

  @Override
  public boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return !swapsColors;
  }
}
