package dev.rookery.puzzles.internal.targets;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleSet;
import java.util.List;

/** Gives each piece of a position a fixed number, its unit. The defender's king is unit 0. */
final class NumberedPieces {
  static final int KING = 0;

  /** The number of the defender's units, which come first. */
  final int defenders;

  final int size;

  /** The starting state of each unit. */
  final int[] start;

  final Color attacker;
  final Position position;
  private final MoveDistances attackerDistances;
  private final MoveDistances defenderDistances;
  private final int[] unitBySquare = new int[64];
  private final boolean[] isRoyal;
  private final byte[][] fromTheStart;

  NumberedPieces(
      RuleSet rules,
      Position position,
      Color attacker,
      MoveDistances attackerDistances,
      MoveDistances defenderDistances) {
    this.position = position;
    this.attacker = attacker;
    this.attackerDistances = attackerDistances;
    this.defenderDistances = defenderDistances;
    Board board = position.board();
    SquareSet defending = board.squares(attacker.opposite());
    SquareSet king = board.squares(attacker.opposite(), rules.royalTypes(attacker.opposite()));
    List<Square> squares =
        ImmutableList.copyOf(
            Iterables.concat(king, defending.difference(king), board.squares(attacker)));
    defenders = defending.size();
    size = squares.size();
    start = new int[size];
    isRoyal = new boolean[size];
    fromTheStart = new byte[size][];
    for (int unit = 0; unit < size; unit++) {
      Square square = squares.get(unit);
      Piece piece = board.pieceAt(square).orElseThrow();
      start[unit] = sideOf(unit).state(piece.type(), square);
      unitBySquare[square.index()] = unit;
      isRoyal[unit] = rules.royalTypes(piece.color()).contains(piece.type());
      fromTheStart[unit] = sideOf(unit).from(start[unit]).clone();
      fromTheStart[unit][sideOf(unit).away] = 1;
    }
    for (int unit = 0; unit < size; unit++) {
      Piece piece = board.pieceAt(squares.get(unit)).orElseThrow();
      for (Square rook : position.castlingRooks().intersection(board.squares(piece.color()))) {
        if (piece.type().equals(rules.castlingKing()) && rook.rank() == squares.get(unit).rank()) {
          allowCastling(unit, squares.indexOf(rook));
        }
      }
    }
  }

  /** Castling counts as one move of the king and none of the rook. */
  private void allowCastling(int king, int rook) {
    int from = MoveDistances.square(start[king]);
    int partner = MoveDistances.square(start[rook]);
    addShortcut(king, kingAfterCastling(from, partner), 1);
    addShortcut(rook, rookAfterCastling(from, partner), 0);
    fromTheStart[rook][sideOf(rook).away] = 0;
  }

  private void addShortcut(int unit, int square, int moves) {
    byte[] onward = sideOf(unit).from(MoveDistances.movedTo(start[unit], square));
    for (int state = 0; state < sideOf(unit).anywhere; state++) {
      fromTheStart[unit][state] = (byte) Math.min(fromTheStart[unit][state], moves + onward[state]);
    }
  }

  int kingAfterCastling(int king, int rook) {
    return king - king % 8 + (rook > king ? position.size().files() - 2 : 2);
  }

  int rookAfterCastling(int king, int rook) {
    return kingAfterCastling(king, rook) + (rook > king ? -1 : 1);
  }

  int startingOn(int square) {
    return unitBySquare[square];
  }

  boolean isAttacker(int unit) {
    return unit >= defenders;
  }

  boolean isRoyal(int unit) {
    return isRoyal[unit];
  }

  MoveDistances sideOf(int unit) {
    return isAttacker(unit) ? attackerDistances : defenderDistances;
  }

  /** Returns the distances of a piece from its start. */
  byte[] distances(int unit) {
    return fromTheStart[unit];
  }

  /** Returns the distances of a piece in a state, which is negative once it has been captured. */
  byte[] distances(int unit, int state) {
    if (state == start[unit]) {
      return fromTheStart[unit];
    }
    return state < 0 ? sideOf(unit).captured : sideOf(unit).from(state);
  }
}
