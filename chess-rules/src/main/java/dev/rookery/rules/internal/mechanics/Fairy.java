package dev.rookery.rules.internal.mechanics;

import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.has;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.Movement;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.Ground;
import dev.rookery.rules.internal.geometry.Ray;
import dev.rookery.rules.internal.geometry.Rays;
import dev.rookery.rules.internal.geometry.Reach;
import org.jspecify.annotations.Nullable;

/**
 * One side's pieces of a type that the standard tables do not describe, ready for the generator.
 */
public abstract class Fairy {
  final PieceType type;
  final Color side;
  public final boolean isPawn;

  private Fairy(PieceType type, Color side, boolean isPawn) {
    this.type = type;
    this.side = side;
    this.isPawn = isPawn;
  }

  static Fairy of(PieceType type, boolean isPawn, Rays rays, Ground ground) {
    return new Tabled(type, isPawn, rays, ground);
  }

  static Fairy of(PieceType type, boolean isPawn, Movement movement, Color side) {
    return new Custom(type, isPawn, movement, side);
  }

  /** Returns those of some pieces that are of this type. */
  public final long among(long pieces, Board board) {
    return pieces & board.bits(type);
  }

  /**
   * Returns those of some pieces that are of this type, and could attack a target on some board.
   */
  public final long aimedAt(int target, long pieces, Board board) {
    Reach captures = captures();
    long candidates = captures == null ? pieces : pieces & captures.sourcesOf(target);
    return candidates == 0 ? 0 : among(candidates, board);
  }

  /** Returns whether pin and check masks describe all of its attacks. */
  final boolean isRegular() {
    Reach captures = captures();
    return captures != null && captures.isRegular();
  }

  /** Returns the empty squares it may go to and the enemies it may take. */
  public abstract long targets(Board board, int from);

  abstract long attacks(Board board, int from);

  abstract boolean takesEnPassant();

  /** Returns the squares on which it would take en passant. */
  abstract long enPassantTargets(Board board, int from);

  /** Returns whether it can make a quiet move only as its first, so far as can be told. */
  abstract boolean isFirstMoveOnly(Board board, int from, int to);

  /** Returns its captures as tables, or null if all that can be done is to ask it. */
  public abstract @Nullable Reach captures();

  /**
   * Returns the squares on which a piece leaving or arriving might let this one attack a target in
   * a way that pins and check masks do not describe: its hurdles, legs and landings. That is every
   * square if it may do so already.
   */
  abstract long squaresToWatch(Board board, int from, int target);

  private static final class Tabled extends Fairy {
    private final Reach moves;
    private final Reach captures;
    private final @Nullable Reach enPassant;
    private final Reach laterMoves;
    private final boolean capturesAsItMoves;

    Tabled(PieceType type, boolean isPawn, Rays rays, Ground ground) {
      super(type, ground.side(), isPawn);
      capturesAsItMoves = rays.capturesAsItMoves();
      captures = rays.reach(Ray.Use.CAPTURE, ground);
      moves = capturesAsItMoves ? captures : rays.reach(Ray.Use.MOVE, ground);
      if (rays.has(Ray.Use.EN_PASSANT)) {
        enPassant = rays.reach(Ray.Use.EN_PASSANT, ground);
      } else {
        enPassant = isPawn ? captures : null;
      }
      laterMoves =
          isPawn
              ? rays.reach(Ray.Use.MOVE, new Ground(side, ground.size(), SquareSet.of()))
              : moves;
    }

    @Override
    public long targets(Board board, int from) {
      long occupied = board.bits();
      long attacks = captures.from(from, occupied);
      return capturesAsItMoves
          ? attacks & ~board.bits(side)
          : (moves.from(from, occupied) & ~occupied) | (attacks & occupied & ~board.bits(side));
    }

    @Override
    long attacks(Board board, int from) {
      return captures.from(from, board.bits());
    }

    @Override
    boolean takesEnPassant() {
      return enPassant != null;
    }

    @Override
    long enPassantTargets(Board board, int from) {
      return enPassant == null ? 0 : enPassant.from(from, board.bits());
    }

    @Override
    boolean isFirstMoveOnly(Board board, int from, int to) {
      return !laterMoves.reaches(from, to, board.bits());
    }

    @Override
    public Reach captures() {
      return captures;
    }

    @Override
    long squaresToWatch(Board board, int from, int target) {
      if (!has(captures.irregularTargets(from), target)) {
        return 0;
      }
      return has(attacks(board, from), target) ? Bits.ALL : captures.irregularWay(from, target);
    }
  }

  private static final class Custom extends Fairy {
    private final Movement movement;

    Custom(PieceType type, boolean isPawn, Movement movement, Color side) {
      super(type, side, isPawn);
      this.movement = movement;
    }

    @Override
    public long targets(Board board, int from) {
      long moves = movement.moves(board, Square.ofIndex(from), side).bits() & ~board.bits();
      return moves | (attacks(board, from) & board.bits(side.opposite()));
    }

    @Override
    long attacks(Board board, int from) {
      return movement.attacks(board, Square.ofIndex(from), side).bits() & ~bit(from);
    }

    @Override
    boolean takesEnPassant() {
      return isPawn;
    }

    @Override
    long enPassantTargets(Board board, int from) {
      return isPawn ? attacks(board, from) : 0;
    }

    @Override
    boolean isFirstMoveOnly(Board board, int from, int to) {
      return true;
    }

    @Override
    public @Nullable Reach captures() {
      return null;
    }

    @Override
    long squaresToWatch(Board board, int from, int target) {
      return Bits.ALL;
    }
  }
}
