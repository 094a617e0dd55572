package dev.rookery.rules.internal.definition;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.setup.PieceMovement;
import dev.rookery.rules.internal.setup.Roles;
import dev.rookery.rules.internal.setup.Setup;
import java.util.List;

/** How the pieces of a rule set move and attack, and which of them are royal or pawns. */
public final class Pieces {
  private final Setup setup;
  private final ImmutableList<PieceMovement> movements;
  private final PieceMovement[] byLetter = new PieceMovement['z' + 1];

  public Pieces(Setup setup, List<PieceMovement> movements) {
    this.setup = setup;
    this.movements = ImmutableList.copyOf(movements);
    movements.forEach(movement -> byLetter[movement.piece().letter()] = movement);
  }

  public ImmutableList<PieceMovement> movements() {
    return movements;
  }

  /** Returns the movement of the piece on a square, which must have one. */
  public PieceMovement on(Board board, Square square) {
    return byLetter[board.pieceAt(square).orElseThrow().letter()];
  }

  /** Returns where a piece could move or capture, ignoring check, castling and en passant. */
  SquareSet targets(Board board, Square from) {
    PieceMovement movement = on(board, from);
    SquareSet enemies = board.squares(movement.piece().color().opposite());
    return movement.moves(board, from).union(movement.attacks(board, from).intersection(enemies));
  }

  /** Returns the pieces of one side that attack a square. */
  public SquareSet attackers(Board board, Square target, Color side) {
    SquareSet attackers = SquareSet.of();
    for (PieceMovement movement : movements()) {
      if (movement.piece().color() == side) {
        attackers = attackers.union(movement.attackers(board, target));
      }
    }
    return attackers;
  }

  SquareSet royals(Board board, Color side) {
    return board.squares(setup.roles(side).royals()).intersection(board.squares(side));
  }

  boolean hasLostItsRoyals(Board board, Color side) {
    return !setup.roles(side).royals().isEmpty() && royals(board, side).isEmpty();
  }

  SquareSet pawns(Board board, Color side) {
    return board.squares(setup.pawns()).intersection(board.squares(side));
  }

  /** Returns the squares of the pieces that have no movement. */
  public SquareSet unknown(Board board) {
    return board.occupied().difference(board.squares(setup.types()));
  }

  /**
   * Returns where a pawn cannot stand. That is its last rank if it promotes there, and for a
   * standard pawn also its first rank, unless pawns start or double-step from there.
   */
  SquareSet barredSquares(Piece pawn) {
    Roles roles = setup.roles(pawn.color());
    SquareSet firstRank = setup.homeRank(pawn.color());
    SquareSet barred =
        roles.promotionSquares().intersection(setup.homeRank(pawn.color().opposite()));
    SquareSet used = roles.doubleStepSquares().union(pawns(setup.start().board(), pawn.color()));
    return byLetter[pawn.letter()].isStandard() && firstRank.intersection(used).isEmpty()
        ? barred.union(firstRank)
        : barred;
  }
}
