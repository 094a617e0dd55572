package dev.rookery.rules.laws;

import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Square;
import dev.rookery.rules.Movement;
import dev.rookery.rules.laws.internal.checks.Counterexample;
import dev.rookery.rules.laws.internal.checks.MovementLaw;
import dev.rookery.rules.laws.internal.checks.TestedPiece;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/**
 * The laws that every {@link Movement} must keep, as jqwik properties. Implement {@link #movement}
 * in a test class, and it inherits them all.
 *
 * <p>A failure names the law, and shows a shrunk board as a diagram and a FEN with the piece as
 * {@code X}. If a correct piece could break the law on purpose, the message also says what its
 * {@link Movement} must declare in order to skip the law.
 *
 * <pre>{@code
 * class ZebraTest implements MovementLaws {
 *   public Movement movement() { return Betza.parse("Z"); }
 * }
 * }</pre>
 */
public interface MovementLaws {
  /** Returns the movement to test. */
  Movement movement();

  /** Returns the size of the boards to test on, which by default is 8×8. */
  default BoardSize boardSize() {
    return BoardSize.STANDARD;
  }

  /** Returns the squares that the piece is tested on. */
  @Provide
  default Arbitrary<Square> origins() {
    return ChessArbitraries.squares(boardSize());
  }

  /** Supplies the boards: the standard pieces, and two added types. Override it to use your own. */
  @Provide
  default Arbitrary<Board> boardsWithBystanders() {
    return ChessArbitraries.boards(TestedPiece.BYSTANDERS, boardSize());
  }

  /** {@code moves} returns only empty squares. Captures belong in {@code attacks}. */
  @Property
  default void movesOnlyToEmptySquares(
      @ForAll("boardsWithBystanders") Board board,
      @ForAll("origins") Square from,
      @ForAll Color side) {
    check(MovementLaw.MOVES_ONLY_TO_EMPTY_SQUARES, board, from, side);
  }

  /** No piece captures itself. */
  @Property
  default void neverAttacksItsOwnSquare(
      @ForAll("boardsWithBystanders") Board board,
      @ForAll("origins") Square from,
      @ForAll Color side) {
    check(MovementLaw.NEVER_ATTACKS_ITS_OWN_SQUARE, board, from, side);
  }

  /** Whether a square is attacked does not depend on what stands on it. */
  @Property
  @AddLifecycleHook(SkipHook.class)
  default void attacksWhereItWouldCapture(
      @ForAll("boardsWithBystanders") Board board,
      @ForAll("origins") Square from,
      @ForAll Color side) {
    check(MovementLaw.ATTACKS_WHERE_IT_WOULD_CAPTURE, board, from, side);
  }

  /**
   * A step off one edge does not come back on the other. A long leap passes if it belongs to a
   * {@link dev.rookery.rules.MovePattern}, is made in all eight orientations, or does not match a
   * short step of the piece wrapped around the edge.
   */
  @Property
  @AddLifecycleHook(SkipHook.class)
  default void doesNotWrapRoundTheEdge(@ForAll("origins") Square from, @ForAll Color side) {
    check(MovementLaw.DOES_NOT_WRAP_ROUND_THE_EDGE, Board.empty(boardSize()), from, side);
  }

  /** The same arguments always give the same result. */
  @Property
  default void keepsNoState(
      @ForAll("boardsWithBystanders") Board board,
      @ForAll("origins") Square from,
      @ForAll Color side) {
    check(MovementLaw.KEEPS_NO_STATE, board, from, side);
  }

  /** Black moves as White does, turned by 180 degrees. */
  @Property
  @AddLifecycleHook(SkipHook.class)
  default void blackIsWhiteTurnedRound(
      @ForAll("boardsWithBystanders") Board board,
      @ForAll("origins") Square from,
      @ForAll Color side) {
    check(MovementLaw.BLACK_IS_WHITE_TURNED_ROUND, board, from, side);
  }

  /**
   * Applying a symmetry that the movement {@linkplain Movement#keeps keeps} to the board applies it
   * to the moves and attacks.
   */
  @Property
  default void hasTheSymmetriesItClaims(
      @ForAll("boardsWithBystanders") Board board,
      @ForAll("origins") Square from,
      @ForAll Color side) {
    check(MovementLaw.HAS_THE_SYMMETRIES_IT_CLAIMS, board, from, side);
  }

  private void check(MovementLaw law, Board board, Square from, Color side) {
    law.counterexample(TestedPiece.of(movement(), boardSize()).on(board, from, side))
        .ifPresent(Counterexample::fail);
  }
}
