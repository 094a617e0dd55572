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
import dev.rookery.rules.variants.internal.blocks.NoChecking;
import dev.rookery.rules.variants.internal.blocks.NoMovesResult;
import dev.rookery.rules.variants.internal.blocks.Passes;
import dev.rookery.rules.variants.internal.blocks.PerpetualCheck;
import dev.rookery.rules.variants.internal.blocks.PieceDrops;
import dev.rookery.rules.variants.internal.blocks.SideResult;
import java.util.Optional;
import java.util.Set;

/**
 * The small changes that variants are made of. Each can be used alone, or in a variant of your own.
 */
public final class Changes {
  /** If a capture is possible, one must be made. Getting out of check still comes first. */
  public static final RuleChange COMPULSORY_CAPTURE = new CompulsoryCapture();

  /** No move may give check. */
  public static final RuleChange NO_CHECKING = new NoChecking();

  /** A capture also removes the capturer, and every piece but pawns on the eight squares around. */
  public static final RuleChange BLAST = new Blast(Optional.empty());

  /**
   * A captured piece joins the other side's pocket, as what it was if it has been promoted. So does
   * any but a royal one that is blown up with it.
   */
  public static final RuleChange CAPTURES_TO_HAND = new CapturesToHand();

  /** A side that is not in check may pass. Two passes in a row draw the game. */
  public static final RuleChange PASSING = new Passes(Set.of(WHITE, BLACK), Set.of());

  /** A side that would be stalemated must pass instead. Two passes in a row draw the game. */
  public static final RuleChange PASSING_ON_STALEMATE = new Passes(Set.of(), Set.of(WHITE, BLACK));

  /** If a drop is possible, one must be made. */
  public static final RuleChange COMPULSORY_DROP = new CompulsoryDrop();

  /** What an ending means for the side that it befalls. */
  public enum Result {
    /** It wins. */
    WIN,
    /** Neither side wins. */
    DRAW,
    /** It loses. */
    LOSS;

    private SideResult internal() {
      return SideResult.valueOf(name());
    }
  }

  private Changes() {}

  /**
   * Returns drops from each side's pocket onto its squares here, but no pawn onto its first rank.
   */
  public static RuleChange drops(SquareSet white, SquareSet black) {
    return new PieceDrops(white, black);
  }

  /** Returns a win for the side that gets a piece of this type onto one of its squares here. */
  public static RuleChange goal(PieceType type, SquareSet white, SquareSet black) {
    Set<PieceType> types = Set.of(type);
    return new Goal(
        "goal", Goal.Target.of(types, white, 1), Goal.Target.of(types, black, 1), false);
  }

  /**
   * Returns a win for one side once so many of its pieces of these types stand on these squares. No
   * types at all means any piece.
   *
   * @throws IllegalArgumentException if the count is below 1
   */
  public static RuleChange goal(
      Color side, Iterable<PieceType> types, SquareSet squares, int count) {
    Goal.Target target = Goal.Target.of(types, squares, count);
    return side.equals(WHITE)
        ? new Goal("goal", target, Goal.Target.NONE, false)
        : new Goal("goal", Goal.Target.NONE, target, false);
  }

  /**
   * Returns an ending for a side that is down to so many pieces, in hand too, of any one of these
   * types. No types at all means its pieces taken together.
   *
   * @throws IllegalArgumentException if the count is negative
   */
  public static RuleChange extinction(Result result, Iterable<PieceType> types, int count) {
    checkArgument(count >= 0, "a side cannot be down to %s pieces", count);
    return new Extinction(result.internal(), ImmutableSet.copyOf(types), count);
  }

  /** Returns another result for the side that is mated. */
  public static RuleChange checkmate(Result result) {
    return NoMovesResult.checkmate(result.internal());
  }

  /** Returns another result for the side that is stalemated. */
  public static RuleChange stalemate(Result result) {
    return NoMovesResult.stalemate(result.internal());
  }

  /**
   * Returns a loss for a side that has given check with every move while a position has stood so
   * many times. If both sides have, the game is drawn.
   *
   * @throws IllegalArgumentException if the number is below 2
   */
  public static RuleChange perpetualCheckLoses(int times) {
    checkArgument(times >= 2, "a repeated position stands at least twice, not %s times", times);
    return new PerpetualCheck(times);
  }
}
