package dev.rookery.rules;

import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.ROOK;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Puts into words why the {@link Referee} refused a move. */
final class IllegalMoves {
  private final RuleSet rules;
  private final Referee referee;
  private final Position position;
  private final Board board;
  private final Color side;
  private final Move move;
  private final Square from;
  private final Square to;

  private IllegalMoves(RuleSet rules, Position position, Move move) {
    this.rules = rules;
    this.referee = rules.referee();
    this.position = position;
    this.board = position.board();
    this.side = position.turn();
    this.move = move;
    this.from = move.from();
    this.to = move.to();
  }

  static Violation explain(RuleSet rules, Position position, Move move) {
    return new IllegalMoves(rules, position, move).explain();
  }

  private Violation explain() {
    if (move.isPass()) {
      return violation(
          Reason.PASS,
          rules.isCheck(position) ? "a side cannot pass while in check" : "a player may not pass");
    }
    if (!board.occupied().contains(from)) {
      return violation(Reason.NO_PIECE, "there is no piece on " + from, from);
    }
    if (!board.squares(side).contains(from)) {
      return violation(
          Reason.WRONG_SIDE,
          name(from) + " is " + side.opposite() + ", and it is " + side + "'s turn",
          from);
    }
    boolean promotes = Referee.promotes(board, from.index(), to.index());
    PieceType fitting = promotes ? referee.promotions.get(0) : null;
    if (!referee.isPossible(position, from.index(), to.index(), fitting)) {
      // A position forgets an en passant square that cannot be used, but the player wants to know.
      Position offered = position.withEnPassant(to);
      if (referee.isPossible(offered, from.index(), to.index(), null)
          && !rules.isLegal(offered, move)) {
        return explain(rules, offered, move);
      }
      return isCastlingAttempt() ? whyNoCastling() : whyUnreachable();
    }
    PieceType named = move.promotion().orElse(null);
    if (named != null && !(promotes && referee.promotions.contains(named))) {
      String message =
          promotes
              ? "a pawn may not promote to the " + named
              : "only a pawn that reaches the last rank promotes";
      return violation(Reason.PROMOTION_NOT_ALLOWED, message);
    }
    Board after =
        Referee.boardAfter(position, from.index(), to.index(), named == null ? fitting : named);
    SquareSet checkers = SquareSet.ofBits(referee.army.checkers(after, side));
    return checkers.isEmpty()
        ? violation(
            Reason.PROMOTION_MISSING,
            name(from) + " must name a piece to promote to on " + to,
            from,
            to)
        : whyUnsafe(after, checkers);
  }

  private boolean isCastlingAttempt() {
    SquareSet home = SquareSet.ofBits(Bits.rank(1, side)).intersection(board.squares(side));
    return home.intersection(board.squares(KING)).contains(from)
        && home.intersection(board.squares(ROOK)).contains(to);
  }

  private Violation whyNoCastling() {
    if (!Bits.has(Castling.rooks(position, side, referee.chess960), to.index())) {
      return violation(
          Reason.NO_CASTLING_RIGHT, side + " has no right to castle with " + name(to), to);
    }
    long blockers = Castling.blockers(board.bits(), from.index(), to.index());
    if (blockers != 0) {
      Square blocker = SquareSet.ofBits(blockers).first();
      return violation(Reason.BLOCKED, "castling is blocked by " + name(blocker), blocker);
    }
    if (rules.isCheck(position)) {
      Square checker = rules.checkers(position).first();
      return violation(
          Reason.CASTLING_OUT_OF_CHECK,
          "the king cannot castle while in check from " + name(checker),
          checker);
    }
    Square crossed =
        SquareSet.ofBits(
                Castling.attackedOnTheWay(referee.army, board, from.index(), to.index(), side))
            .first();
    Square attacker =
        SquareSet.ofBits(referee.army.checkers(board.move(from, crossed), side)).first();
    return violation(
        Reason.CASTLING_THROUGH_CHECK,
        "the king cannot castle across " + crossed + ", which is attacked by " + name(attacker),
        crossed,
        attacker);
  }

  private Violation whyUnreachable() {
    Board alone = Board.empty().with(from, board.pieceAt(from).orElseThrow());
    if (board.squares(side).contains(to)
        && from != to
        && (goesOn(alone) || rules.attacks(board, from).contains(to))) {
      return violation(
          Reason.OWN_PIECE,
          name(from) + " cannot take its own side's " + type(to) + " on " + to,
          from,
          to);
    }
    if (goesOn(alone)) {
      Optional<Square> blocker =
          board.occupied().without(from).stream()
              .filter(square -> !goesOn(alone.with(square, board.pieceAt(square).orElseThrow())))
              .min(Comparator.comparingInt(square -> SquareSet.between(from, square).size()));
      if (blocker.isPresent()) {
        return violation(
            Reason.BLOCKED,
            name(from) + " is blocked by " + name(blocker.get()),
            from,
            blocker.get());
      }
    }
    boolean onlyToCapture =
        !board.occupied().contains(to) && rules.attacks(board, from).contains(to);
    String verdict = onlyToCapture ? " has nothing to capture on " : " cannot move to ";
    return violation(Reason.UNREACHABLE, name(from) + verdict + to, from, to);
  }

  private boolean goesOn(Board emptier) {
    return Bits.has(referee.army.targets(emptier, from.index(), side), to.index());
  }

  private Violation whyUnsafe(Board after, SquareSet checkers) {
    Square king = Square.ofIndex(Army.king(after, side));
    if (!board.squares(KING).contains(from)) {
      for (Pin pin : rules.pins(position)) {
        if (pin.pinned() == from && checkers.contains(pin.pinner())) {
          return violation(
              Reason.PINNED,
              name(from) + " is pinned by " + name(pin.pinner()),
              from,
              pin.pinner());
        }
      }
      SquareSet unanswered = checkers.intersection(rules.checkers(position));
      if (!unanswered.isEmpty()) {
        return violation(
            Reason.STILL_IN_CHECK,
            "the king on " + king + " would still be in check from " + name(unanswered.first()),
            king,
            unanswered.first());
      }
    }
    return violation(
        Reason.INTO_CHECK,
        "the king would be in check on " + king + " from " + name(checkers.first()),
        king,
        checkers.first());
  }

  private String name(Square square) {
    return "the " + type(square) + " on " + square;
  }

  private PieceType type(Square square) {
    return board.pieceAt(square).orElseThrow().type();
  }

  private static Violation violation(Reason reason, String message, Square... squares) {
    return Violation.of(reason, message, List.of(squares));
  }
}
