package dev.rookery.rules.internal.mechanics;

import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Board;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import dev.rookery.rules.internal.setup.Setup;
import java.util.Optional;

/** When a double step can be answered en passant, and by which pieces, pinned or not. */
public final class EnPassant {
  private final Sides sides;
  private final long allowedSquares;

  EnPassant(Sides sides, Setup setup) {
    this.sides = sides;
    this.allowedSquares = setup.enPassantSquares().bits();
  }

  /**
   * Returns whether a pawn's move is a first move of two squares, over one that may be taken on.
   */
  boolean isDoubleStep(Board before, Side side, int from, int to) {
    long passed = StandardAttacks.between(from, to);
    return Bits.isSingle(passed)
        && has(side.doubleStepSquares, from)
        && (passed & allowedSquares) != 0
        && (before.bits() & (passed | bit(to))) == 0
        && (!has(side.fairySquares(before), from)
            || (!side.isBackward(from, to)
                && side.fairyOn(before, from).isFirstMoveOnly(before, from, to)));
  }

  /** Returns whether a pawn can just have passed the position's en passant square. */
  public boolean followsADoubleStep(Position position) {
    Square passed = position.enPassant().orElse(null);
    Square victim = position.enPassantVictim().orElse(null);
    Side mover = sides.waiting(position);
    Board board = position.board();
    if (passed == null || victim == null || !has(mover.pawns(board), victim.index())) {
      return false;
    }
    int origin = 2 * passed.index() - victim.index();
    if (origin < 0
        || origin > 63
        || StandardAttacks.between(origin, victim.index()) != bit(passed)
        || has(board.bits(), origin)) {
      return false;
    }
    Board before = board.move(victim, Square.ofIndex(origin));
    return isDoubleStep(before, mover, origin, victim.index())
        && has(mover.targets(before, origin), victim.index());
  }

  /** Returns the pieces that stand ready to capture en passant. */
  public long capturers(Position position) {
    if (position.enPassant().isEmpty() || !followsADoubleStep(position)) {
      return 0;
    }
    Board board = position.board();
    boolean isRoyal =
        has(
            sides.waiting(position).royals(board),
            position.enPassantVictim().orElseThrow().index());
    return isRoyal
        ? 0
        : capturersOn(position.enPassant().get().index(), board, sides.toMove(position));
  }

  static long capturersOn(int passed, Board board, Side side) {
    long fairies = side.fairySquares(board);
    long capturers =
        StandardAttacks.pawn(passed, side.color.opposite())
            & board.pawnBits()
            & side.pieces(board)
            & ~fairies;
    for (; fairies != 0; fairies = withoutFirst(fairies)) {
      int from = first(fairies);
      capturers |=
          has(side.fairyOn(board, from).enPassantTargets(board, from), passed) ? bit(from) : 0;
    }
    return capturers;
  }

  public boolean isCapture(Position position, int from, int to) {
    Optional<Square> passed = position.enPassant();
    return passed.isPresent()
        && passed.get().index() == to
        && has(capturersOn(to, position.board(), sides.toMove(position)), from)
        && has(capturers(position), from);
  }
}
