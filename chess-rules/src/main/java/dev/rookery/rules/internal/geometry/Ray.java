package dev.rookery.rules.internal.geometry;

import static dev.rookery.core.Color.WHITE;

import com.google.common.base.Ascii;
import com.google.common.collect.ComparisonChain;
import dev.rookery.core.Color;
import dev.rookery.core.Direction;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import java.util.Optional;

/**
 * One direction of a movement, as White sees it. A leap is a ride of one step.
 *
 * @param steps the maximum number of steps from the start, including any to a hurdle
 * @param rank the owner's rank, 1 to 8, that the piece must start from, or {@link #ANY_RANK}
 */
public record Ray(Use use, Kind kind, Direction direction, int steps, int rank)
    implements Comparable<Ray> {
  public static final int ANY_RANK = 0;

  /** The rank of a first move. A rule set may put other squares in its place. */
  public static final int DOUBLE_STEP_RANK = 2;

  /** What a piece may do on the squares that it reaches. */
  public enum Use {
    MOVE,
    CAPTURE,
    EN_PASSANT
  }

  /** How other pieces on the ray affect it. */
  public enum Kind {
    RIDE,
    LAME_LEAP,
    HOP_RIDE,
    HOP
  }

  public Ray {
    // Steps that cannot fit on the board must not make two rays unequal.
    steps = Math.min(steps, mostSteps(direction));
  }

  private static int mostSteps(Direction direction) {
    return RayCast.UNLIMITED / Math.max(Math.abs(direction.files()), Math.abs(direction.ranks()));
  }

  /** Returns the squares reached from one of this ray's {@link #origins}. */
  SquareSet cast(Square from, Color side, SquareSet occupied) {
    Direction heading = heading(side);
    return switch (kind) {
      case RIDE -> RayCast.ride(from, heading, steps, occupied);
      case LAME_LEAP -> RayCast.lameLeap(from, heading, occupied);
      case HOP_RIDE, HOP ->
          RayCast.hop(from, heading, kind == Kind.HOP ? 1 : RayCast.UNLIMITED, occupied)
              .intersection(RayCast.ride(from, heading, steps, SquareSet.of()));
    };
  }

  SquareSet origins(BoardLayout layout) {
    return switch (rank) {
      case ANY_RANK -> SquareSet.all();
      case DOUBLE_STEP_RANK -> layout.doubleStepSquares();
      default -> layout.size().rank(rank, layout.side());
    };
  }

  /** Black's movement is White's rotated by 180 degrees, not mirrored. */
  Direction heading(Color side) {
    return side == WHITE ? direction : direction.opposite();
  }

  public Ray withUse(Use other) {
    return new Ray(other, kind, direction, steps, rank);
  }

  /** Returns this ray on a rotated or mirrored board, unless its rank would become a file. */
  Optional<Ray> under(Symmetry symmetry) {
    Direction north = symmetry.apply(Direction.NORTH);
    if (rank != ANY_RANK && north.ranks() == 0) {
      return Optional.empty();
    }
    int imageRank = rank != ANY_RANK && north.ranks() < 0 ? 9 - rank : rank;
    return Optional.of(new Ray(use, kind, symmetry.apply(direction), steps, imageRank));
  }

  public boolean isHop() {
    return kind == Kind.HOP || kind == Kind.HOP_RIDE;
  }

  /** Returns whether each step is to a neighbouring square. */
  boolean isUnitStep() {
    return mostSteps(direction) == RayCast.UNLIMITED;
  }

  /** Returns whether only the edge of the board limits it. */
  public boolean isUnlimited() {
    return steps == mostSteps(direction);
  }

  /** Returns whether the other ray adds nothing to this one. */
  boolean covers(Ray other) {
    return use == other.use
        && kind == other.kind
        && direction.equals(other.direction)
        && steps >= other.steps
        && (rank == ANY_RANK || rank == other.rank);
  }

  @Override
  public int compareTo(Ray other) {
    return ComparisonChain.start()
        .compare(use, other.use)
        .compare(kind, other.kind)
        .compare(direction.files(), other.direction.files())
        .compare(direction.ranks(), other.direction.ranks())
        .compare(steps, other.steps)
        .compare(rank, other.rank)
        .result();
  }

  @Override
  public String toString() {
    return Ascii.toLowerCase(use + " " + kind)
        + " "
        + direction
        + " x"
        + steps
        + (rank == ANY_RANK ? "" : " from rank " + rank);
  }
}
