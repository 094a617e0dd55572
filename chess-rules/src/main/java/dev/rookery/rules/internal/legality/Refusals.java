package dev.rookery.rules.internal.legality;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Outcome;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Reason;
import dev.rookery.core.Square;
import dev.rookery.rules.RuleChange;
import java.util.Arrays;
import java.util.function.Supplier;

/** The words for each reason that a move on this board can be refused for. */
record Refusals(Board board) {
  Refusal pass(boolean isCheck) {
    return of(
        Reason.PASS, () -> isCheck ? "a side cannot pass while in check" : "a player may not pass");
  }

  Refusal gameOver(Outcome outcome) {
    return of(Reason.GAME_OVER, () -> "the game is over (" + outcome + ")");
  }

  Refusal noPiece(Square from) {
    return of(Reason.NO_PIECE, () -> "there is no piece on " + from, from);
  }

  Refusal wrongSide(Square from, Color turn) {
    return of(
        Reason.WRONG_SIDE,
        () -> name(from) + " is " + turn.opposite() + ", and it is " + turn + "'s turn",
        from);
  }

  Refusal paralysed(Square from) {
    return of(Reason.PARALYSED, () -> name(from) + " is paralysed", from);
  }

  Refusal ownPiece(Square from, Square to) {
    return of(
        Reason.OWN_PIECE,
        () -> name(from) + " cannot take its own side's " + type(to) + " on " + to,
        from,
        to);
  }

  Refusal blocked(Square from, Square blocker) {
    return of(Reason.BLOCKED, () -> name(from) + " is blocked by " + name(blocker), from, blocker);
  }

  Refusal unreachable(Square from, Square to, boolean onlyToCapture) {
    return of(
        Reason.UNREACHABLE,
        () ->
            name(from) + (onlyToCapture ? " has nothing to capture on " : " cannot move to ") + to,
        from,
        to);
  }

  Refusal captureNotAllowed(Square from, Square victim, RuleChange.Capture forbidder) {
    return of(
        Reason.CAPTURE_NOT_ALLOWED,
        () -> name(from) + " cannot capture " + name(victim) + ": " + forbidder.whyForbidden(),
        from,
        victim);
  }

  Refusal promotionMissing(Square from, Square to) {
    return of(
        Reason.PROMOTION_MISSING,
        () -> name(from) + " must name a piece to promote to on " + to,
        from,
        to);
  }

  Refusal nothingToPromoteTo(Square from, Square to) {
    return of(
        Reason.PROMOTION_MISSING,
        () -> name(from) + " has nothing to promote to on " + to,
        from,
        to);
  }

  Refusal wrongPromotion(PieceType type) {
    return of(Reason.PROMOTION_NOT_ALLOWED, () -> "a pawn may not promote to the " + type);
  }

  Refusal noPromotion(boolean isOnTheLastRank) {
    return of(
        Reason.PROMOTION_NOT_ALLOWED,
        () ->
            "only a pawn that reaches "
                + (isOnTheLastRank ? "the last rank" : "a promotion square")
                + " promotes");
  }

  Refusal noCastlingRight(Color side, Square rook) {
    return of(
        Reason.NO_CASTLING_RIGHT, () -> side + " has no right to castle with " + name(rook), rook);
  }

  Refusal castlingBlocked(Square blocker) {
    return of(Reason.BLOCKED, () -> "castling is blocked by " + name(blocker), blocker);
  }

  Refusal castlingOutOfCheck(Square king, Square checker) {
    return of(
        Reason.CASTLING_OUT_OF_CHECK,
        () -> "the " + type(king) + " cannot castle while in check from " + name(checker),
        checker);
  }

  Refusal castlingThroughCheck(Square king, Square crossed, Square attacker) {
    return of(
        Reason.CASTLING_THROUGH_CHECK,
        () ->
            "the "
                + type(king)
                + " cannot castle across "
                + crossed
                + ", which is attacked by "
                + name(attacker),
        crossed,
        attacker);
  }

  Refusal noDrops() {
    return of(Reason.DROP_NOT_ALLOWED, () -> "these rules have no drops");
  }

  Refusal notInPocket(Piece piece) {
    return of(Reason.NOT_IN_POCKET, () -> piece.color() + " has no " + piece.type() + " in hand");
  }

  Refusal dropNotAllowed(PieceType type, Square to) {
    return of(
        Reason.DROP_NOT_ALLOWED,
        () ->
            board.occupied().contains(to)
                ? "a piece cannot be dropped on " + name(to)
                : "the " + type + " may not be dropped on " + to,
        to);
  }

  Refusal losesRoyal(Square royal) {
    return of(
        Reason.LOSES_ROYAL,
        () -> "the move would destroy its own side's " + type(royal) + " on " + royal,
        royal);
  }

  Refusal pinned(Square from, Square pinner) {
    return of(Reason.PINNED, () -> name(from) + " is pinned by " + name(pinner), from, pinner);
  }

  Refusal stillInCheck(Square royal, Square checker) {
    return of(
        Reason.STILL_IN_CHECK,
        () -> name(royal) + " would still be in check from " + name(checker),
        royal,
        checker);
  }

  Refusal intoCheck(Square royal, Square checker) {
    return of(
        Reason.INTO_CHECK,
        () -> "the " + type(royal) + " would be in check on " + royal + " from " + name(checker),
        royal,
        checker);
  }

  private String name(Square square) {
    return "the " + type(square) + " on " + square;
  }

  private PieceType type(Square square) {
    return board.pieceAt(square).orElseThrow().type();
  }

  private static Refusal of(Reason reason, Supplier<String> message, Square... squares) {
    return new Refusal(reason, message, Arrays.asList(squares));
  }
}
