package dev.rookery.rules;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.rules.Bits.has;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import org.jspecify.annotations.Nullable;

/** A type of piece that does not move as in standard chess, ready for the move generator. */
abstract class Fairy {
  private final PieceType type;

  private Fairy(PieceType type) {
    this.type = type;
  }

  static Fairy of(PieceType type, Movement movement) {
    return movement instanceof MovePattern pattern
        ? new Tabled(type, pattern)
        : new Custom(type, movement);
  }

  final long squares(Board board) {
    return board.bits(type);
  }

  /**
   * Returns one side's pieces of this type that stand where they could attack a target on some
   * board.
   */
  final long facing(int target, Board board, Color side) {
    Reach captures = captures(side);
    return squares(board)
        & board.bits(side)
        & (captures == null ? Bits.ALL : captures.sourcesOf(target));
  }

  /** Returns those of some pieces that leap onto a target. */
  final long leapersOnto(int target, long pieces, Color side) {
    Reach captures = captures(side);
    return captures == null ? 0 : pieces & captures.leapSourcesOf(target);
  }

  /** Returns those of some pieces whose unit-step ride would reach a target on an empty board. */
  final long ridersTowards(int target, long pieces, Color side) {
    Reach captures = captures(side);
    return captures == null ? 0 : pieces & captures.rideSourcesOf(target);
  }

  /** Returns whether pin and check masks describe all of its attacks. */
  final boolean isRegular() {
    Reach captures = captures(WHITE);
    return captures != null && captures.isRegular();
  }

  /**
   * Returns those of some squares from which it may attack a target, with these squares occupied.
   */
  final long mayAttackFrom(long squares, Color side, int target, long occupied) {
    Reach captures = captures(side);
    if (captures == null) {
      return squares;
    }
    long sources = 0;
    for (long each = squares & captures.sourcesOf(target);
        each != 0;
        each = Bits.withoutFirst(each)) {
      sources |= captures.reaches(Bits.first(each), target, occupied) ? Long.lowestOneBit(each) : 0;
    }
    return sources;
  }

  /** Returns the empty squares it may go to and the enemies it may take. */
  abstract long targets(Board board, int from, Color side);

  abstract boolean attacks(Board board, int from, Color side, int target);

  /** Returns its captures as tables, or null if all that can be done is to ask it. */
  abstract @Nullable Reach captures(Color side);

  /**
   * Returns the squares on which a piece leaving or arriving might let this one attack the king in
   * a way that pins and check masks do not describe. That is every square if it may do so already.
   */
  abstract long doubtfulSquares(Board board, int from, Color side, int king);

  private static final class Tabled extends Fairy {
    private final Reach whiteMoves;
    private final Reach blackMoves;
    private final Reach whiteCaptures;
    private final Reach blackCaptures;
    private final boolean capturesAsItMoves;

    Tabled(PieceType type, MovePattern pattern) {
      super(type);
      capturesAsItMoves = pattern.capturesAsItMoves();
      whiteCaptures = pattern.reach(Ray.Use.CAPTURE, WHITE);
      blackCaptures = pattern.reach(Ray.Use.CAPTURE, BLACK);
      whiteMoves = capturesAsItMoves ? whiteCaptures : pattern.reach(Ray.Use.MOVE, WHITE);
      blackMoves = capturesAsItMoves ? blackCaptures : pattern.reach(Ray.Use.MOVE, BLACK);
    }

    @Override
    long targets(Board board, int from, Color side) {
      long occupied = board.bits();
      long attacks = captures(side).from(from, occupied);
      long moves =
          capturesAsItMoves
              ? attacks
              : (side == WHITE ? whiteMoves : blackMoves).from(from, occupied);
      return (moves & ~occupied) | (attacks & board.bits(side.opposite()));
    }

    @Override
    boolean attacks(Board board, int from, Color side, int target) {
      return captures(side).reaches(from, target, board.bits());
    }

    @Override
    Reach captures(Color side) {
      return side == WHITE ? whiteCaptures : blackCaptures;
    }

    @Override
    long doubtfulSquares(Board board, int from, Color side, int king) {
      Reach captures = captures(side);
      if (!has(captures.irregularTargets(from), king)) {
        return 0;
      }
      return attacks(board, from, side, king) ? Bits.ALL : captures.irregularWay(from, king);
    }
  }

  private static final class Custom extends Fairy {
    private final Movement movement;

    Custom(PieceType type, Movement movement) {
      super(type);
      this.movement = movement;
    }

    @Override
    long targets(Board board, int from, Color side) {
      long moves =
          movement.moves(board, Square.ofIndex(from), side).difference(board.occupied()).bits();
      return moves
          | (movement.attacks(board, Square.ofIndex(from), side).bits()
              & board.bits(side.opposite()));
    }

    @Override
    boolean attacks(Board board, int from, Color side, int target) {
      return has(movement.attacks(board, Square.ofIndex(from), side).bits(), target);
    }

    @Override
    @Nullable Reach captures(Color side) {
      return null;
    }

    @Override
    long doubtfulSquares(Board board, int from, Color side, int king) {
      return Bits.ALL;
    }
  }
}
