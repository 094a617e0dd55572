package dev.rookery.rules;

import static com.google.common.base.Preconditions.checkArgument;

import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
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
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A movement made of leaps, rides and hops, such as {@code ride(1, 1).or(leap(1, 2))}.
 *
 * <p>Each factory method returns its step in every rotation and reflection, for both moving and
 * capturing. Methods such as {@link #forward} and {@link #moveOnly} then restrict the pattern. A
 * pattern is never empty: a restriction that would leave no moves throws {@link
 * IllegalArgumentException}.
 *
 * <p>Directions are from the owner's point of view, so Black's movement is White's rotated by 180
 * degrees. Patterns are equal when they have the same rays (a ray is one direction with its range
 * and restrictions), however they were built.
 *
 * <pre>{@code
 * MovePattern.ROOK.moveOnly().or(MovePattern.hopRide(0, 1).captureOnly()); // => mRcpR
 * MovePattern.leap(1, 3).attacks(Board.empty(), Square.A1, Color.WHITE); // => [d2, b4]
 * }</pre>
 */
public final class MovePattern implements Movement {
  /** The knight's leap. */
  public static final MovePattern KNIGHT = leap(1, 2);

  /** The bishop's ride. */
  public static final MovePattern BISHOP = ride(1, 1);

  /** The rook's ride. */
  public static final MovePattern ROOK = ride(0, 1);

  /** The rides of the rook and the bishop combined. */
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
   * Returns a leap that cannot be blocked, {@code a} squares one way and {@code b} the other.
   *
   * @throws IllegalArgumentException if the step is (0, 0) or does not fit on any board
   */
  public static MovePattern leap(int a, int b) {
    return everyWay(Kind.RIDE, a, b, 1);
  }

  /**
   * Returns a leap repeated in one direction, up to the first occupied landing square.
   *
   * @throws IllegalArgumentException if the step is (0, 0) or does not fit on any board
   */
  public static MovePattern ride(int a, int b) {
    return everyWay(Kind.RIDE, a, b, RayCast.UNLIMITED);
  }

  /**
   * Returns a leap that any piece on its path blocks, like the xiangqi horse's. The path runs
   * straight along the longer side of the leap, and then diagonally.
   *
   * @throws IllegalArgumentException if the step is to a neighbour, or does not fit on any board
   */
  public static MovePattern lameLeap(int a, int b) {
    checkArgument(Math.max(Math.abs(a), Math.abs(b)) >= 2, "a lame leap passes over a square");
    return everyWay(Kind.LAME_LEAP, a, b, 1);
  }

  /**
   * Returns the grasshopper's move: along a ride to the square just past the first piece on it.
   *
   * @throws IllegalArgumentException if the step is (0, 0) or does not fit on any board twice
   */
  public static MovePattern hop(int a, int b) {
    return everyWay(Kind.HOP, a, b, RayCast.UNLIMITED);
  }

  /**
   * Returns the cannon's capture: a ride that jumps the first piece and continues up to the next.
   *
   * @throws IllegalArgumentException if the step is (0, 0) or does not fit on any board twice
   */
  public static MovePattern hopRide(int a, int b) {
    return everyWay(Kind.HOP_RIDE, a, b, RayCast.UNLIMITED);
  }

  private static MovePattern everyWay(Kind kind, int a, int b, int steps) {
    boolean isHop = kind == Kind.HOP || kind == Kind.HOP_RIDE;
    int length = Math.max(Math.abs(a), Math.abs(b));
    checkArgument(
        !isHop || 2 * length <= RayCast.UNLIMITED,
        "a hop of (%s, %s) has no room for its hurdle",
        a,
        b);
    return new MovePattern(Rays.everyWay(kind, a, b, steps));
  }

  /** Returns the pattern with the moves of both. A square reached in two ways is one move. */
  public MovePattern or(MovePattern other) {
    return new MovePattern(rays.or(other.rays));
  }

  /**
   * Returns this pattern with every ride limited to the given number of steps. For a hop, the steps
   * are counted from the piece's own square.
   *
   * @throws IllegalArgumentException if {@code steps} is below 1
   */
  public MovePattern limit(int steps) {
    checkArgument(steps >= 1, "a limit is at least 1 step, not %s", steps);
    return new MovePattern(rays.limit(steps));
  }

  /**
   * Returns this pattern restricted to a piece on the given rank, counted from 1 on its owner's
   * side. For example, the pawn's double step uses {@code fromRank(2)}. Rank 2 is special: it means
   * the double-step squares, which {@link RuleSet#withDoubleStep} can change.
   *
   * @throws IllegalArgumentException if the rank is outside 1 to 10
   */
  public MovePattern fromRank(int rank) {
    checkArgument(
        rank >= 1 && rank <= BoardSize.LARGEST.ranks(), "rank must be 1 to 10, not %s", rank);
    return new MovePattern(rays.fromRank(rank));
  }

  /** Keeps the steps that go towards the opponent's side, straight or not. */
  public MovePattern forward() {
    return keep(ray -> ray.direction().ranks() > 0);
  }

  /** Keeps the steps that go towards the owner's side, straight or not. */
  public MovePattern backward() {
    return keep(ray -> ray.direction().ranks() < 0);
  }

  /** Keeps the steps that cross more files than ranks. */
  public MovePattern sideways() {
    return keep(ray -> Math.abs(ray.direction().files()) > Math.abs(ray.direction().ranks()));
  }

  /** Keeps exactly these steps, given from White's point of view. */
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
   * Returns this pattern with each of its captures also able to capture en passant. This works for
   * any piece. A pawn whose pattern has no such captures uses all its captures for en passant.
   */
  public MovePattern withEnPassant() {
    return new MovePattern(rays.withEnPassant());
  }

  private MovePattern keep(Predicate<Ray> wanted) {
    return new MovePattern(rays.keep(wanted));
  }

  @Override
  public SquareSet moves(Board board, Square from, Color side) {
    return reach(Use.MOVE, board, from, side).difference(board.occupied());
  }

  @Override
  public SquareSet attacks(Board board, Square from, Color side) {
    return reach(Use.CAPTURE, board, from, side);
  }

  private SquareSet reach(Use use, Board board, Square from, Color side) {
    BoardSize size = board.size();
    checkArgument(size.squares().contains(from), "%s is not on a board of %s", from, size);
    return rays.table(use, side, size).from(from, board).intersection(size.squares());
  }

  @Override
  public boolean keeps(Symmetry symmetry) {
    return rays.isSymmetric(symmetry);
  }

  /**
   * Returns whether this pattern has no hops and no {@linkplain #withEnPassant en passant}
   * captures. If so, a search may assume that other pieces can only reduce the squares it reaches.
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

  /** Returns Betza text if the notation can express this pattern, or else a list of its rays. */
  @Override
  public String toString() {
    return Betza.format(this).orElseGet(rays::toString);
  }
}
