package dev.rookery.rules;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Direction;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.internal.geometry.Ray;
import dev.rookery.rules.internal.geometry.Ray.Kind;
import dev.rookery.rules.internal.geometry.Ray.Use;
import dev.rookery.rules.internal.geometry.RayCast;
import dev.rookery.rules.internal.geometry.Rays;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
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

  private final Rays rays;

  MovePattern(Rays rays) {
    checkArgument(!rays.asSet().isEmpty(), "the pattern would have no moves left");
    this.rays = rays;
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
   * Returns a leap that any piece on its way stops, like the xiangqi horse's. The way runs straight
   * along the longer side, and then diagonally.
   *
   * @throws IllegalArgumentException if the step is to a neighbour, or does not fit on the board
   */
  public static MovePattern lameLeap(int a, int b) {
    checkArgument(Math.max(Math.abs(a), Math.abs(b)) >= 2, "a lame leap passes over a square");
    return everyWay(Kind.LAME_LEAP, a, b, 1);
  }

  /**
   * Returns the grasshopper's move: along a ride to the square just past the first piece on it.
   *
   * @throws IllegalArgumentException if the step is (0, 0) or does not fit on the board twice
   */
  public static MovePattern hop(int a, int b) {
    return everyWay(Kind.HOP, a, b, RayCast.UNLIMITED);
  }

  /**
   * Returns the cannon's capture: over the first piece on a ride, and on up to the next.
   *
   * @throws IllegalArgumentException if the step is (0, 0) or does not fit on the board twice
   */
  public static MovePattern hopRide(int a, int b) {
    return everyWay(Kind.HOP_RIDE, a, b, RayCast.UNLIMITED);
  }

  private static MovePattern everyWay(Kind kind, int a, int b, int steps) {
    boolean isHop = kind == Kind.HOP || kind == Kind.HOP_RIDE;
    int length = Math.max(Math.abs(a), Math.abs(b));
    checkArgument(!isHop || length <= 3, "a hop of (%s, %s) has no room for its hurdle", a, b);
    return new MovePattern(Rays.everyWay(kind, a, b, steps));
  }

  /** Returns the pattern with the moves of both. A square reached in two ways is one move. */
  public MovePattern or(MovePattern other) {
    return new MovePattern(rays.or(other.rays));
  }

  /**
   * Returns this pattern with no ride longer than so many steps. A hop counts them from its start.
   *
   * @throws IllegalArgumentException if {@code steps} is below 1
   */
  public MovePattern limit(int steps) {
    checkArgument(steps >= 1, "a limit is at least 1 step, not %s", steps);
    return new MovePattern(rays.limit(steps));
  }

  /**
   * Returns this pattern for a piece on one rank only, counted from 1 on its owner's side: the
   * pawn's double step is {@code fromRank(2)}. That rank stands for the squares of a first move,
   * which {@link RuleSet#withDoubleStep} can change.
   *
   * @throws IllegalArgumentException if the rank is outside 1 to 8
   */
  public MovePattern fromRank(int rank) {
    checkArgument(rank >= 1 && rank <= 8, "rank must be 1 to 8, not %s", rank);
    return new MovePattern(rays.fromRank(rank));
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
    return keep(ray -> ray.use() != Use.MOVE);
  }

  /**
   * Returns this pattern taking en passant too, by each of its captures. Any piece may be given
   * such steps. A pawn that has none takes en passant by all of its captures.
   */
  public MovePattern withEnPassant() {
    return new MovePattern(rays.withEnPassant());
  }

  private MovePattern keep(Predicate<Ray> wanted) {
    return new MovePattern(rays.keep(wanted));
  }

  @Override
  public SquareSet moves(Board board, Square from, Color side) {
    long occupied = board.bits();
    return SquareSet.ofBits(rays.table(Use.MOVE, side).from(from.index(), occupied) & ~occupied);
  }

  @Override
  public SquareSet attacks(Board board, Square from, Color side) {
    return SquareSet.ofBits(rays.table(Use.CAPTURE, side).from(from.index(), board.bits()));
  }

  @Override
  public boolean keeps(Symmetry symmetry) {
    return rays.isSymmetric(symmetry);
  }

  /** Returns the symmetries that carry its parts onto themselves, and so hold for its moves. */
  public ImmutableSet<Symmetry> symmetries() {
    return Arrays.stream(Symmetry.values()).filter(this::keeps).collect(Sets.toImmutableEnumSet());
  }

  /**
   * Returns whether it has no hop, and no capture en passant of its own. Other pieces can then only
   * take squares away from it, which a search may rely on.
   */
  public boolean isPlain() {
    return !rays.has(Use.EN_PASSANT) && rays.asSet().stream().noneMatch(Ray::isHop);
  }

  Rays rays() {
    return rays;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MovePattern that && rays.equals(that.rays);
  }

  @Override
  public int hashCode() {
    return rays.hashCode();
  }

  /** Returns Betza text where that can say it, and otherwise a list of its rays. */
  @Override
  public String toString() {
    return Betza.format(this).orElseGet(rays::toString);
  }
}
