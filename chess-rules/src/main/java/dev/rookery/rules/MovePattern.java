package dev.rookery.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;
import static dev.rookery.core.Color.WHITE;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Direction;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.Ray.Kind;
import dev.rookery.rules.Ray.Use;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A movement made of leaps, rides and hops, such as {@code ride(1, 1).or(leap(1, 2))}.
 *
 * <p>Each part starts with its step in every rotation and reflection, both moving and capturing,
 * and is narrowed from there. Directions are the owner's: Black's movement is White's turned by 180
 * degrees. Narrowing that would leave nothing throws {@link IllegalArgumentException}, so a pattern
 * is never empty. Patterns are equal when they have the same rays, however they were built.
 */
public final class MovePattern implements Movement {
  /** The knight's leap. */
  public static final MovePattern KNIGHT = leap(1, 2);

  /** The bishop's ride. */
  public static final MovePattern BISHOP = ride(1, 1);

  /** The rook's ride. */
  public static final MovePattern ROOK = ride(0, 1);

  /** The rook and the bishop in one. */
  public static final MovePattern QUEEN = ROOK.or(BISHOP);

  /** The king's step. Castling belongs to the rule set. */
  public static final MovePattern KING = QUEEN.limit(1);

  /** The pawn's steps and captures. En passant and promotion belong to the rule set. */
  public static final MovePattern PAWN =
      leap(0, 1).or(ROOK.limit(2).fromRank(2)).moveOnly().or(leap(1, 1).captureOnly()).forward();

  private final ImmutableSortedSet<Ray> rays;

  /** Filled on first use. Threads may race, since a {@link Reach} has only final fields. */
  private final @Nullable Reach[] tables = new Reach[4];

  private MovePattern(Collection<Ray> candidates) {
    checkArgument(!candidates.isEmpty(), "the pattern would have no moves left");
    ImmutableSortedSet.Builder<Ray> needed = ImmutableSortedSet.naturalOrder();
    for (Ray ray : candidates) {
      if (!isCovered(ray, candidates)) {
        needed.add(ray);
      }
    }
    rays = needed.build();
  }

  private static boolean isCovered(Ray ray, Collection<Ray> others) {
    for (Ray other : others) {
      if (other.covers(ray) && !ray.covers(other)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns a leap over anything, {@code a} squares one way and {@code b} the other.
   *
   * @throws IllegalArgumentException if the step is (0, 0) or does not fit on the board
   */
  public static MovePattern leap(int a, int b) {
    return everyWay(Kind.RIDE, a, b, 1);
  }

  /**
   * Returns a leap repeated in one direction, up to the first occupied landing square.
   *
   * @throws IllegalArgumentException if the step is (0, 0) or does not fit on the board
   */
  public static MovePattern ride(int a, int b) {
    return everyWay(Kind.RIDE, a, b, RayCast.UNLIMITED);
  }

  /**
   * Returns a leap that any piece on its leg stops, like the xiangqi horse's. The leg of (0, 2) and
   * (2, 2) is the middle square, and of (1, 2) the first square along the longer side.
   *
   * @throws IllegalArgumentException for any other step
   */
  public static MovePattern lameLeap(int a, int b) {
    checkArgument(
        Math.max(Math.abs(a), Math.abs(b)) == 2, "a lame leap is (0, 2), (1, 2) or (2, 2)");
    return everyWay(Kind.LAME_LEAP, a, b, 1);
  }

  /**
   * Returns the grasshopper's move: along a line to the square just past the first piece on it.
   *
   * @throws IllegalArgumentException unless the step is (0, 1) or (1, 1)
   */
  public static MovePattern hop(int a, int b) {
    return everyWay(Kind.HOP, a, b, 1);
  }

  /**
   * Returns the cannon's capture: over the first piece on a line, and on up to the next.
   *
   * @throws IllegalArgumentException unless the step is (0, 1) or (1, 1)
   */
  public static MovePattern hopRide(int a, int b) {
    return everyWay(Kind.HOP_RIDE, a, b, RayCast.UNLIMITED);
  }

  private static MovePattern everyWay(Kind kind, int a, int b, int steps) {
    List<Ray> rays = new ArrayList<>();
    for (Symmetry symmetry : Symmetry.values()) {
      for (Use use : Use.values()) {
        Ray ray = new Ray(use, kind, symmetry.apply(Direction.of(a, b)), steps, Ray.ANY_RANK);
        checkArgument(!ray.isHop() || ray.isUnitStep(), "a hop runs along (0, 1) or (1, 1)");
        rays.add(ray);
      }
    }
    return new MovePattern(rays);
  }

  /** Returns the pattern with the moves of both. A square reached in two ways is one move. */
  public MovePattern or(MovePattern other) {
    return new MovePattern(Sets.union(rays, other.rays));
  }

  /**
   * Returns this pattern with no ride longer than so many steps.
   *
   * @throws IllegalArgumentException if {@code steps} is below 1, or the pattern has a hop
   */
  public MovePattern limit(int steps) {
    checkArgument(steps >= 1, "a limit is at least 1 step, not %s", steps);
    checkArgument(rays.stream().noneMatch(Ray::isHop), "a hop cannot be limited");
    return map(
        ray ->
            new Ray(
                ray.use(), ray.kind(), ray.direction(), Math.min(steps, ray.steps()), ray.rank()));
  }

  /**
   * Returns this pattern for a piece on one rank only, counted from 1 on its owner's side: the
   * pawn's double step is {@code fromRank(2)}.
   *
   * @throws IllegalArgumentException if the rank is outside 1 to 8
   */
  public MovePattern fromRank(int rank) {
    checkArgument(rank >= 1 && rank <= 8, "rank must be 1 to 8, not %s", rank);
    return keep(ray -> ray.rank() == Ray.ANY_RANK || ray.rank() == rank)
        .map(ray -> new Ray(ray.use(), ray.kind(), ray.direction(), ray.steps(), rank));
  }

  /** Keeps the steps that go towards the enemy, straight or not. */
  public MovePattern forward() {
    return keep(ray -> ray.direction().ranks() > 0);
  }

  /** Keeps the steps that go towards home, straight or not. */
  public MovePattern backward() {
    return keep(ray -> ray.direction().ranks() < 0);
  }

  /** Keeps the steps that cross more files than ranks. */
  public MovePattern sideways() {
    return keep(ray -> Math.abs(ray.direction().files()) > Math.abs(ray.direction().ranks()));
  }

  /** Keeps exactly these steps, given as White sees them. */
  public MovePattern toward(Direction... steps) {
    List<Direction> wanted = List.of(steps);
    return keep(ray -> wanted.contains(ray.direction()));
  }

  /** Keeps the moves to empty squares, which never give check. */
  public MovePattern moveOnly() {
    return keep(ray -> ray.use() == Use.MOVE);
  }

  /** Keeps the captures. */
  public MovePattern captureOnly() {
    return keep(ray -> ray.use() == Use.CAPTURE);
  }

  private MovePattern keep(Predicate<Ray> wanted) {
    return new MovePattern(rays.stream().filter(wanted).toList());
  }

  private MovePattern map(UnaryOperator<Ray> change) {
    return new MovePattern(rays.stream().map(change).toList());
  }

  @Override
  public SquareSet moves(Board board, Square from, Color side) {
    long occupied = board.bits();
    return SquareSet.ofBits(reach(Use.MOVE, side).from(from.index(), occupied) & ~occupied);
  }

  @Override
  public SquareSet attacks(Board board, Square from, Color side) {
    return SquareSet.ofBits(reach(Use.CAPTURE, side).from(from.index(), board.bits()));
  }

  /** Returns the symmetries that carry its parts onto themselves, and so hold for its moves. */
  public ImmutableSet<Symmetry> symmetries() {
    return Arrays.stream(Symmetry.values())
        .filter(
            symmetry ->
                rays.stream()
                    .allMatch(ray -> ray.under(symmetry).filter(rays::contains).isPresent()))
        .collect(Sets.toImmutableEnumSet());
  }

  /** The plain definition of what {@link #reach} looks up. */
  SquareSet cast(Use use, Square from, Color side, SquareSet occupied) {
    SquareSet reached = SquareSet.of();
    for (Ray ray : rays) {
      if (ray.use() == use) {
        reached = reached.union(ray.cast(from, side, occupied));
      }
    }
    return reached;
  }

  Reach reach(Use use, Color side) {
    int slot = (use == Use.MOVE ? 0 : 2) + (checkNotNull(side) == WHITE ? 0 : 1);
    Reach reach = tables[slot];
    if (reach == null) {
      reach = new Reach(rays.stream().filter(ray -> ray.use() == use).toList(), side);
      tables[slot] = reach;
    }
    return reach;
  }

  boolean capturesAsItMoves() {
    return rays.stream().allMatch(ray -> rays.contains(ray.withOtherUse()));
  }

  ImmutableSet<Ray> rays() {
    return rays;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MovePattern that && rays.equals(that.rays);
  }

  @Override
  public int hashCode() {
    return rays.toString().hashCode();
  }

  /** Returns Betza text where that can say it, and otherwise a list of its rays. */
  @Override
  public String toString() {
    return Betza.format(this).orElseGet(rays::toString);
  }
}
