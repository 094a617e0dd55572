package dev.rookery.rules;

import static dev.rookery.rules.Bits.bit;
import static dev.rookery.rules.Bits.first;
import static dev.rookery.rules.Bits.has;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Position;

/**
 * Judges the usual kind of move by masks, before any board is made: a plain step or capture among
 * standard pieces. It answers as {@link Referee#tryMove} does.
 */
final class OrdinaryMoves {
  private OrdinaryMoves() {}

  /** Returns whether a move could be neither castling, a promotion nor en passant. */
  static boolean isOrdinary(Position position, int from, int to) {
    Board board = position.board();
    boolean isSpecialForAPawn = has(Bits.BACK_RANKS, to) || position.enPassant().isPresent();
    return !has(board.bits(position.turn()), to)
        && !(isSpecialForAPawn && has(board.pawnBits(), from));
  }

  static boolean isLegal(Board board, Color side, int from, int to) {
    long own = board.bits(side);
    long occupied = board.bits();
    long kings = board.kingBits();
    if (!has(own, from) || has(kings, to) || !reaches(board, side, from, to)) {
      return false;
    }
    int king = has(kings, from) ? to : first(kings & own);
    long enemies = occupied & ~own & ~bit(to);
    return Orthodox.attackers(board, enemies, king, side, (occupied ^ bit(from)) | bit(to)) == 0;
  }

  private static boolean reaches(Board board, Color side, int from, int to) {
    if (has(board.pawnBits(), from)) {
      return has(Orthodox.pawnTargets(board, from, side), to);
    }
    long facing = Orthodox.leapersOnto(board, to) | Orthodox.ridersAimedAt(board, to);
    return has(facing, from) && (Orthodox.between(from, to) & board.bits()) == 0;
  }
}
