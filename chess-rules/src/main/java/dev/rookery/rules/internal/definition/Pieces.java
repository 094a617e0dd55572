package dev.rookery.rules.internal.definition;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.setup.PieceMovement;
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

  public PieceMovement of(Piece piece) {
    return byLetter[piece.letter()];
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
    return board.squares(side, setup.roles(side).royals());
  }

  /** A royal piece is never captured, unless its side has spare ones and keeps another. */
  boolean canBeSpared(Board board, SquareSet victims) {
    for (Color side : victims.isEmpty() ? List.<Color>of() : List.of(Color.values())) {
      SquareSet royals = royals(board, side);
      if (!keepsEnoughRoyals(side, royals.size(), royals.difference(victims).size())) {
        return false;
      }
    }
    return true;
  }

  boolean keepsEnoughRoyals(Color side, int before, int after) {
    return after >= (setup.roles(side).hasSpareRoyals() ? Math.min(before, 1) : before);
  }

  /** Returns whether a side should have a royal piece, but has none on the board or in hand. */
  boolean hasLostItsRoyals(Position position, Color side) {
    return !setup.roles(side).royals().isEmpty()
        && royals(position.board(), side).isEmpty()
        && setup.royalsInHand(position, side) == 0;
  }

  SquareSet pawns(Board board, Color side) {
    return board.squares(side, setup.roles(side).pawns());
  }

  /** Returns the squares of the pieces that have no movement. */
  public SquareSet unknown(Board board) {
    return board.pieceSquares().difference(board.squares(setup.types()));
  }

  /**
   * Returns where a piece cannot stand. By default only pawns have such squares. They cannot stand
   * on the last rank if they promote there. A standard pawn also cannot stand on the first rank,
   * unless pawns start or double-step from there.
   */
  SquareSet barredSquares(Piece piece) {
    PieceMovement movement = byLetter[piece.letter()];
    SquareSet barred = movement.promotion().barred();
    SquareSet firstRank = setup.homeRank(piece.color());
    SquareSet doubleSteps = setup.roles(piece.color()).doubleStepSquares();
    SquareSet used = doubleSteps.union(pawns(setup.start().board(), piece.color()));
    return movement.isPawn() && movement.isStandard() && firstRank.intersection(used).isEmpty()
        ? barred.union(firstRank)
        : barred;
  }

  /**
   * Returns where a piece may be dropped, placed or swapped to: within its region, and by default
   * not where a pawn would promote.
   */
  public SquareSet dropRegion(Piece piece) {
    if (!setup.types().contains(piece.type())) {
      return SquareSet.of();
    }
    PieceMovement movement = byLetter[piece.letter()];
    SquareSet region = standingSquares(piece);
    boolean usesDefaults =
        movement.isPawn() && !setup.roles(piece.color()).barredSquares().containsKey(piece.type());
    return usesDefaults ? region.difference(movement.promotion().targets()) : region;
  }

  public SquareSet standingSquares(Piece piece) {
    return byLetter[piece.letter()].area().difference(barredSquares(piece));
  }
}
