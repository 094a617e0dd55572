package dev.rookery.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;

/** Which piece moves how. */
public final class RuleSet {
  private static final RuleSet STANDARD =
      new RuleSet(
          ImmutableMap.of(
              PAWN,
              MovePattern.PAWN,
              KNIGHT,
              MovePattern.KNIGHT,
              BISHOP,
              MovePattern.BISHOP,
              ROOK,
              MovePattern.ROOK,
              QUEEN,
              MovePattern.QUEEN,
              KING,
              MovePattern.KING));

  private final ImmutableMap<PieceType, Movement> movements;

  private RuleSet(ImmutableMap<PieceType, Movement> movements) {
    this.movements = movements;
  }

  /** Returns the rules of standard chess. */
  public static RuleSet standard() {
    return STANDARD;
  }

  /** Returns the squares that the piece on {@code from} attacks. */
  public SquareSet attacks(Board board, Square from) {
    Piece piece =
        board
            .pieceAt(from)
            .orElseThrow(() -> new IllegalArgumentException("there is no piece on " + from));
    Movement movement = movements.get(piece.type());
    checkArgument(movement != null, "these rules have no movement for the %s", piece.type());
    return movement.attacks(board, from, piece.color());
  }

  /** Returns the enemy pieces that the piece on {@code from} can capture. */
  public SquareSet captures(Board board, Square from) {
    return attacks(board, from)
        .intersection(board.squares(board.pieceAt(from).orElseThrow().color().opposite()));
  }

  /** Returns the pieces of one side that attack a square, blockers taken into account. */
  public SquareSet attackers(Board board, Square target, Color side) {
    return SquareSet.copyOf(
        Sets.filter(board.squares(side), from -> attacks(board, from).contains(target)));
  }
}
