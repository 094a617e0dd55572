package dev.rookery.rules.internal.geometry;

import static dev.rookery.core.Color.WHITE;

import com.google.common.base.Ascii;
import com.google.common.collect.ComparisonChain;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Direction;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One direction of a movement, as White sees it. A leap is a ride of one step.
 *
 * @param steps the maximum number of steps from the start, including any to a hurdle
 * @param rank the owner's rank, 1 to 10, that the piece must start from, or {@link #ANY_RANK}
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
    // Steps that cannot fit on any board must not make two rays unequal.
    steps = Math.min(steps, mostSteps(direction));
  }

  private static int mostSteps(Direction direction) {
    return RayCast.UNLIMITED / Math.max(Math.abs(direction.files()), Math.abs(direction.ranks()));
  }

  /** Returns the squares reached from one of this ray's {@link #origins}. */
  SquareSet cast(Square from, Color side, Board board) {
    Direction heading = heading(side);
    return switch (kind) {
      case RIDE -> RayCast.ride(from, heading, steps, board);
      case LAME_LEAP -> RayCast.lameLeap(from, heading, board);
      case HOP_RIDE, HOP ->
          RayCast.hop(from, heading, kind == Kind.HOP ? 1 : RayCast.UNLIMITED, board)
              .intersection(RayCast.ride(from, heading, steps, Board.empty(board.size())));
    };
  }

  /** Returns the paths to every square that this ray reaches on some board, nearest first. */
  List<Path> paths(Square from, Color side, BoardSize size) {
    Board empty = Board.empty(size);
    List<Path> paths = new ArrayList<>();
    SquareSet passed = SquareSet.of();
    Square target = from.step(heading(side), size).orElse(null);
    for (int step = 1; target != null && step <= steps; step++) {
      Square end = target;
      SquareSet way = kind == Kind.LAME_LEAP ? RayCast.legs(from, end) : passed;
      SquareSet hurdles =
          isHop()
              ? way.filter(
                  hurdle ->
                      cast(from, side, empty.withObstacles(SquareSet.of(hurdle))).contains(end))
              : SquareSet.of();
      if (!isHop() || !hurdles.isEmpty()) {
        paths.add(new Path(end, way, hurdles));
      }
      passed = passed.with(end);
      target = end.step(heading(side), size).orElse(null);
    }
    return paths;
  }

  SquareSet origins(BoardLayout layout) {
    return switch (rank) {
      case ANY_RANK -> layout.size().squares();
      case DOUBLE_STEP_RANK -> layout.doubleStepSquares().intersection(layout.size().squares());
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

  /** Returns this ray on a rotated or mirrored board, unless it has a rank and that would move. */
  Optional<Ray> under(Symmetry symmetry) {
    return rank == ANY_RANK || symmetry.apply(Direction.NORTH).equals(Direction.NORTH)
        ? Optional.of(new Ray(use, kind, symmetry.apply(direction), steps, rank))
        : Optional.empty();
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
