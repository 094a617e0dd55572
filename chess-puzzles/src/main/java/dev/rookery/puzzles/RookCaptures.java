package dev.rookery.puzzles;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.ROOK;

import dev.rookery.core.Board;
import dev.rookery.core.Piece;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.AsciiBoard;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.RuleSet;

/**
 * Finds the black pawns that the one white rook can take in one move. Any other piece only blocks.
 * For any piece and any victim, see {@link RuleSet#captures}.
 *
 * <p>The answer is a ray cast. {@link MovePattern#ROOK} is a {@linkplain MovePattern#ride ride} in
 * four directions, and each ray ends on the first occupied square. The rook can take the black
 * pawns on which its rays end. The cast itself is {@code RayCast.ride}, in the package {@code
 * dev.rookery.rules.internal.geometry}.
 *
 * <p>Every method throws {@link IllegalArgumentException} unless there is exactly one white rook.
 *
 * <pre>{@code
 * RookCaptures.numRookCaptures(AsciiBoard.parse("8/3p4/3R3p/8/8/3p4/8/8")); // => 3
 * }</pre>
 */
public final class RookCaptures {
  private RookCaptures() {}

  /** Returns how many pawns the rook can take. */
  public static int numRookCaptures(Board board) {
    return squares(board).size();
  }

  /** Returns how many pawns the rook can take, given eight rows of characters with rank 8 first. */
  public static int numRookCaptures(char[][] board) {
    return numRookCaptures(AsciiBoard.parse(board));
  }

  /** Returns the squares of the pawns that the rook can take. */
  public static SquareSet squares(Board board) {
    return RuleSet.standard().captures(board, rook(board)).intersection(board.squares(PAWN));
  }

  private static Square rook(Board board) {
    SquareSet rooks = board.squares(Piece.of(WHITE, ROOK));
    checkArgument(!rooks.isEmpty(), "the board has no white rook (R)");
    checkArgument(rooks.size() == 1, "the board has more than one white rook: %s", rooks);
    return rooks.first();
  }
}
