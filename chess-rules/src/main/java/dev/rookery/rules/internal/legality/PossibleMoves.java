package dev.rookery.rules.internal.legality;

import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;

import dev.rookery.core.Board;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import dev.rookery.rules.internal.mechanics.Castling;
import dev.rookery.rules.internal.mechanics.Checks;
import dev.rookery.rules.internal.mechanics.Drops;
import dev.rookery.rules.internal.mechanics.EnPassant;
import dev.rookery.rules.internal.mechanics.Mechanics;
import dev.rookery.rules.internal.mechanics.MoveCodes;
import dev.rookery.rules.internal.mechanics.Side;
import dev.rookery.rules.internal.mechanics.Sides;
import dev.rookery.rules.internal.mechanics.Transition;
import org.jspecify.annotations.Nullable;

/**
 * The first part of the definition of a legal move: whether the piece can go there, wherever that
 * leaves the royal pieces. Each method returns null for "it can".
 */
final class PossibleMoves {
  private final Sides sides;
  private final Castling castling;
  private final EnPassant enPassant;
  private final Checks checks;
  private final Drops drops;
  private final Transition transition;

  PossibleMoves(Mechanics mechanics, Drops drops, Transition transition) {
    this.sides = mechanics.sides();
    this.castling = mechanics.castling();
    this.enPassant = mechanics.enPassant();
    this.checks = mechanics.checks();
    this.drops = drops;
    this.transition = transition;
  }

  @Nullable Refusal whyNoDrop(Position position, PieceType type, Square to) {
    Refusals refusals = new Refusals(position.board());
    Piece piece = Piece.of(position.turn(), type);
    if (!drops.areAllowed()) {
      return refusals.noDrops();
    } else if (position.get(Part.POCKETS).count(piece) == 0) {
      return refusals.notInPocket(piece);
    }
    return has(drops.targets(position, type), to.index())
        ? null
        : refusals.dropNotAllowed(type, to);
  }

  /** Judges a move between two squares, whatever it may promote to. */
  @Nullable Refusal whyNoMove(Position position, Square from, Square to) {
    Board board = position.board();
    Side us = sides.toMove(position);
    Refusals refusals = new Refusals(board);
    if (!has(board.bits(), from.index())) {
      return refusals.noPiece(from);
    } else if (!has(us.pieces(board), from.index())) {
      return refusals.wrongSide(from, us.color);
    } else if (has(checks.paralysed(position), from.index())) {
      return refusals.paralysed(from);
    } else if (castling.isAttempt(board, us, from.index(), to.index())) {
      return whyNoCastling(position, from, to);
    }
    long targets = us.targets(board, from.index()) & ~sides.waiting(position).royals(board);
    if (!has(targets, to.index()) && !enPassant.isCapture(position, from.index(), to.index())) {
      return whyUnreachable(board, us, from, to);
    }
    int move = MoveCodes.plain(from.index(), to.index());
    if (transition.landing(position, move) != Checks.NONE) {
      return null;
    }
    int victim = transition.victim(position, move);
    return refusals.captureNotAllowed(
        from, Square.ofIndex(victim), checks.forbidder(board, from.index(), victim, to.index()));
  }

  /** Returns whether a possible move promotes. En passant does so only on the last rank. */
  boolean promotes(Position position, int move) {
    Side us = sides.toMove(position);
    int from = MoveCodes.from(move);
    int to = MoveCodes.to(move);
    return has(us.pawns(position.board()), from)
        && !has(us.pieces(position.board()), to)
        && has(us.promotionSquares, transition.landing(position, move))
        && (has(sides.waiting(position).homeRank, to) || !enPassant.isCapture(position, from, to));
  }

  @Nullable Refusal whyNoCastling(Position position, Square king, Square rook) {
    Board board = position.board();
    Side us = sides.toMove(position);
    Refusals refusals = new Refusals(board);
    if (!has(castling.rooks(position, us), rook.index()) || castling.king(board, us) != bit(king)) {
      return refusals.noCastlingRight(us.color, rook);
    }
    long blockers = castling.blockers(board.bits(), king.index(), rook.index());
    if (blockers != 0) {
      return refusals.castlingBlocked(Square.ofIndex(first(blockers)));
    }
    long checkers = checks.checkers(position, us.color);
    if (checkers != 0) {
      return refusals.castlingOutOfCheck(king, Square.ofIndex(first(checkers)));
    }
    boolean isRoyal = has(us.royals(board), king.index());
    for (Square crossed :
        SquareSet.ofBits(isRoyal ? castling.crossed(king.index(), rook.index()) : 0)) {
      // The king is moved there alone, with its rook still at home.
      long attackers =
          checks.checkersOf(
              crossed.index(), position.withBoard(board.move(king, crossed)), us.color);
      if (attackers != 0) {
        return refusals.castlingThroughCheck(king, crossed, Square.ofIndex(first(attackers)));
      }
    }
    return null;
  }

  private static Refusal whyUnreachable(Board board, Side us, Square from, Square to) {
    Refusals refusals = new Refusals(board);
    Board alone = board.without(SquareSet.ofBits(~bit(from)));
    boolean goesAlone = has(us.targets(alone, from.index()), to.index());
    boolean attacks = has(us.attacks(board, from.index()), to.index());
    if (has(us.pieces(board), to.index()) && (goesAlone || attacks)) {
      return refusals.ownPiece(from, to);
    }
    Square nearest = null;
    for (Square other : SquareSet.ofBits(goesAlone ? board.bits() ^ bit(from) : 0)) {
      Board pair = board.without(SquareSet.ofBits(~bit(from) & ~bit(other)));
      if (!has(us.targets(pair, from.index()), to.index())
          && (nearest == null || distance(from, other) < distance(from, nearest))) {
        nearest = other;
      }
    }
    return nearest != null
        ? refusals.blocked(from, nearest)
        : refusals.unreachable(from, to, attacks && !has(board.bits(), to.index()));
  }

  private static int distance(Square one, Square other) {
    return Long.bitCount(StandardAttacks.between(one.index(), other.index()));
  }
}
