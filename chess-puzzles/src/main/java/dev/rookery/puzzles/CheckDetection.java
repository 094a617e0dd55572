package dev.rookery.puzzles;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.QUEEN;

import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Game;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.notation.Coordinates;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.RuleSet;

/**
 * Decides whether a queen attacks a king. For other pieces, or a board with blockers, see {@link
 * RuleSet#attackers}.
 *
 * <p>The answer is a ray cast. {@link MovePattern#QUEEN} is a {@linkplain MovePattern#ride ride} in
 * eight directions, and the king is in check if it stands on one of those rays. The cast itself is
 * {@code RayCast.ride}, in the package {@code dev.rookery.rules.internal.geometry}.
 *
 * <pre>{@code
 * CheckDetection.check("D6", "H6"); // => true
 * }</pre>
 */
public final class CheckDetection {
  private CheckDetection() {}

  /**
   * Returns whether the queen attacks the king, given coordinates such as {@code D6} or {@code
   * K=D6}.
   *
   * @throws IllegalArgumentException if either is not a square or is labelled as another piece, or
   *     they are the same square
   */
  public static boolean check(String king, String queen) {
    return check(Coordinates.parse(king, KING), Coordinates.parse(queen, QUEEN));
  }

  /**
   * Returns whether the queen attacks the king on an otherwise empty board.
   *
   * @throws IllegalArgumentException if they are on the same square
   */
  public static boolean check(Square king, Square queen) {
    checkArgument(king != queen, "the king and the queen are on the same square, %s", king);
    checkArgument(BoardSize.STANDARD.squares().contains(king), "%s is not on a board of 8x8", king);
    return MovePattern.QUEEN.attacks(Board.empty(), queen, BLACK).contains(king);
  }

  /** Returns whether the side to move is in check from any piece, under standard rules. */
  public static boolean check(Position position) {
    return RuleSet.standard().isCheck(position);
  }

  /** Returns whether the side to move is in check from any piece, under the game's own rules. */
  public static boolean check(Game game) {
    return game.isCheck();
  }
}
