package dev.rookery.rules.internal.definition;

import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Direction;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.setup.PieceMovement;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.Stages;
import java.util.Optional;

/** Decides when an en passant capture is possible, and by which pieces, ignoring pins. */
record EnPassant(Setup setup, Stages stages, Pieces pieces) {
  /** Returns whether a move is a pawn's first move of two squares, which allows the capture. */
  boolean isDoubleStep(Board board, Square from, Square to) {
    PieceMovement movement = pieces.on(board, from);
    Color side = movement.piece().color();
    SquareSet passed = SquareSet.between(from, to);
    return movement.isPawn()
        && passed.size() == 1
        && setup.roles(side).doubleStepSquares().contains(from)
        && setup.enPassantSquares().containsAll(passed)
        && board.occupied().intersection(passed.with(to)).isEmpty()
        && (side == WHITE ? to.rank() >= from.rank() : to.rank() <= from.rank())
        && movement.moves(board, from).contains(to)
        && movement.isFirstMoveOnly(board, from, to);
  }

  /** Returns whether a pawn can just have passed the position's en passant square. */
  boolean followsDoubleStep(Position position) {
    Board board = position.board();
    Square passed = position.enPassant().orElse(null);
    Square victim = position.enPassantVictim().orElse(null);
    if (passed == null
        || victim == null
        || victim == passed
        || !pieces.pawns(board, position.turn().opposite()).contains(victim)) {
      return false;
    }
    return passed
        .step(
            Direction.of(passed.file() - victim.file(), passed.rank() - victim.rank()),
            board.size())
        // The double step may have placed something on the square that it left.
        .filter(origin -> stages.hasPlacements() || !board.occupied().contains(origin))
        .filter(origin -> SquareSet.between(origin, victim).contains(passed))
        .filter(origin -> isDoubleStep(board.move(victim, origin), origin, victim))
        .isPresent();
  }

  /** Returns whether there is a pawn to capture en passant. A royal pawn is never captured. */
  boolean hasVictim(Position position) {
    return followsDoubleStep(position)
        && !pieces
            .royals(position.board(), position.turn().opposite())
            .contains(position.enPassantVictim().orElseThrow());
  }

  /** Returns the pieces that can capture en passant, ignoring pins. */
  SquareSet capturers(Position position) {
    Board board = position.board();
    SquareSet capturers = SquareSet.of();
    if (!hasVictim(position)) {
      return capturers;
    }
    for (PieceMovement movement : pieces.movements()) {
      if (movement.piece().color() == position.turn()) {
        capturers =
            capturers.union(movement.enPassantCapturers(board, position.enPassant().orElseThrow()));
      }
    }
    return capturers;
  }

  /** A move to the en passant square is a capture even if the piece also has a quiet move there. */
  boolean isCapture(Position position, Move move) {
    return position.enPassant().equals(Optional.of(move.to()))
        && capturers(position).contains(move.from());
  }
}
