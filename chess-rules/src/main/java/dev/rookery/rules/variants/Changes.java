package dev.rookery.rules.variants;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Color;
import dev.rookery.core.PieceType;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.variants.internal.blocks.Blast;
import dev.rookery.rules.variants.internal.blocks.CapturesToHand;
import dev.rookery.rules.variants.internal.blocks.CompulsoryCapture;
import dev.rookery.rules.variants.internal.blocks.CompulsoryDrop;
import dev.rookery.rules.variants.internal.blocks.Extinction;
import dev.rookery.rules.variants.internal.blocks.Goal;
import dev.rookery.rules.variants.internal.blocks.Goal.Target;
import dev.rookery.rules.variants.internal.blocks.NoChecking;
import dev.rookery.rules.variants.internal.blocks.NoMovesResult;
import dev.rookery.rules.variants.internal.blocks.Passes;
import dev.rookery.rules.variants.internal.blocks.PerpetualCheck;
import dev.rookery.rules.variants.internal.blocks.PieceDrops;
import dev.rookery.rules.variants.internal.blocks.SideResult;
import java.util.Optional;
import java.util.Set;

/** The small rule changes that variants are built from. Use them alone or in your own variant. */
public final class Changes {
  /** If a capture is possible, one must be made. Getting out of check still comes first. */
  public static final RuleChange COMPULSORY_CAPTURE = new CompulsoryCapture();

  /** No move may give check. */
  public static final RuleChange NO_CHECKING = new NoChecking();

  /** A capture also removes the capturer and all adjacent pieces except pawns. */
  public static final RuleChange BLAST = new Blast(Optional.empty());

  /**
   * A captured piece goes into its opponent's pocket, as does any non-royal piece that is blown up
   * with it. A promoted piece reverts to its original type.
   */
  public static final RuleChange CAPTURES_TO_HAND = new CapturesToHand();

  /** A side that is not in check may pass. Two passes in a row draw the game. */
  public static final RuleChange PASSING = new Passes(Set.of(WHITE, BLACK), Set.of());

  /** A side that would be stalemated must pass instead. Two passes in a row draw the game. */
  public static final RuleChange PASSING_ON_STALEMATE = new Passes(Set.of(), Set.of(WHITE, BLACK));

  /** If a drop is possible, one must be made. */
  public static final RuleChange COMPULSORY_DROP = new CompulsoryDrop();

  /** The result of an ending for the side that it applies to. */
  public enum Result {
    /** The side wins. */
    WIN,
    /** Neither side wins. */
    DRAW,
    /** The side loses. */
    LOSS;

    private SideResult internal() {
      return SideResult.valueOf(name());
    }
  }

  private Changes() {}

  /**
   * Lets each side drop pieces from its pocket onto the given squares. A pawn cannot be dropped on
   * its first rank or on a promotion square.
   */
  public static RuleChange drops(SquareSet white, SquareSet black) {
    return new PieceDrops(white, black);
  }

  /** Makes a side win when it gets a piece of the given type onto one of its goal squares. */
  public static RuleChange goal(PieceType type, SquareSet white, SquareSet black) {
    Set<PieceType> types = Set.of(type);
    return new Goal("goal", Target.of(types, white, 1), Target.of(types, black, 1), false);
  }

  /**
   * Makes one side win when {@code count} of its pieces of the given types stand on the given
   * squares. If {@code types} is empty, pieces of every type count.
   *
   * @throws IllegalArgumentException if the count is below 1
   */
  public static RuleChange goal(
      Color side, Iterable<PieceType> types, SquareSet squares, int count) {
    Target target = Target.of(types, squares, count);
    return side.equals(WHITE)
        ? new Goal("goal", target, Target.NONE, false)
        : new Goal("goal", Target.NONE, target, false);
  }

  /**
   * Ends the game when a side has at most {@code count} pieces of any one of the given types,
   * including those in its pocket. If {@code types} is empty, all its pieces are counted together.
   *
   * @throws IllegalArgumentException if the count is negative
   */
  public static RuleChange extinction(Result result, Iterable<PieceType> types, int count) {
    checkArgument(count >= 0, "a side cannot be down to %s pieces", count);
    return new Extinction(result.internal(), ImmutableSet.copyOf(types), count);
  }

  /** Changes the result for the side that is checkmated. */
  public static RuleChange checkmate(Result result) {
    return NoMovesResult.checkmate(result.internal());
  }

  /** Changes the result for the side that is stalemated. */
  public static RuleChange stalemate(Result result) {
    return NoMovesResult.stalemate(result.internal());
  }

  /**
   * Makes a side lose if a position occurs the given number of times and that side gave check with
   * every move in between. If both sides did, the game is drawn.
   *
   * @throws IllegalArgumentException if {@code times} is below 2
   */
  public static RuleChange perpetualCheckLoses(int times) {
    checkArgument(times >= 2, "a repeated position stands at least twice, not %s times", times);
    return new PerpetualCheck(times);
  }
}
