package dev.rookery.rules.internal.definition;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Placement;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;
import dev.rookery.rules.Placements;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.internal.ResolvedMove;
import dev.rookery.rules.internal.setup.PieceMovement;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.Stages;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Explains why a move is not possible or not safe. This class never decides legality. */
record Explanations(
    Setup setup,
    Stages stages,
    Pieces pieces,
    OrdinaryMoves ordinary,
    Checks checks,
    Castling castling,
    Transition transition,
    PossibleMoves possible,
    Safety safety) {
  static Optional<Violation> reject(Reason reason, String message, Square... squares) {
    return Optional.of(Violation.of(reason, message, List.of(squares)));
  }

  static String name(Board board, Square square) {
    String name = board.pieceAt(square).map(piece -> piece.type().name()).orElse("obstacle");
    return "the " + name + " on " + square;
  }

  private static PieceType type(Board board, Square square) {
    return board.pieceAt(square).orElseThrow().type();
  }

  /** Returns nothing if the move is possible and safe. */
  Optional<Violation> whyNotSafe(Position position, Move move) {
    SquareSet outside = SquareSet.of(move.from(), move.to()).difference(setup.size().squares());
    if (!outside.isEmpty()) {
      String message = outside.first() + " is not on a board of " + setup.size();
      return reject(Reason.UNREACHABLE, message, outside.first());
    }
    Optional<ResolvedMove> resolved = possible.find(position, move);
    if (move.isPass() && resolved.filter(safety::isSafe).isEmpty()) {
      boolean isCheck = !checks.checkers(position, position.turn()).isEmpty();
      return reject(
          Reason.PASS, isCheck ? "a side cannot pass while in check" : "a player may not pass");
    } else if (resolved.isPresent()) {
      return whyUnsafe(resolved.get());
    }
    return move.dropped().isPresent()
        ? whyNoDrop(position, move.dropped().get(), move.to())
        : whyNoMove(position, move);
  }

  /** Explains a move that is safe alone, but not with the placement that it has or lacks. */
  Optional<Violation> whyThisPlacementIsWrong(Position position, Move move) {
    Ply ply = transition.beforePlacement(possible.resolve(position, move.withoutPlacement()));
    Placement placement = move.placement().orElse(null);
    if (placement == null) {
      Placements choices = transition.placements().choices(ply);
      String what = choices.isObstacle() ? "an obstacle" : "a piece";
      return reject(
          Reason.PLACEMENT_MISSING, "the move must also put " + what + " on an empty square");
    }
    Square square = placement.square();
    Board board = ply.after().board();
    String what = placement.type().map(type -> "the " + type).orElse("an obstacle");
    String where = board.occupied().contains(square) ? name(board, square) : square.toString();
    if (transition.placements().all(ply).contains(move)) {
      where = square + ", since its own side would then be in check";
    }
    return reject(
        Reason.PLACEMENT_NOT_ALLOWED, "this move cannot put " + what + " on " + where, square);
  }

  private Optional<Violation> whyNoDrop(Position position, PieceType type, Square to) {
    if (!stages.hasDrops()) {
      return reject(Reason.DROP_NOT_ALLOWED, "these rules have no drops");
    } else if (position.get(Part.POCKETS).count(Piece.of(position.turn(), type)) == 0) {
      return reject(Reason.NOT_IN_POCKET, position.turn() + " has no " + type + " in hand");
    } else if (position.board().occupied().contains(to)) {
      String message = "a piece cannot be dropped on " + name(position.board(), to);
      return reject(Reason.DROP_NOT_ALLOWED, message, to);
    }
    return reject(Reason.DROP_NOT_ALLOWED, "the " + type + " may not be dropped on " + to, to);
  }

  private Optional<Violation> whyNoMove(Position position, Move move) {
    Board board = position.board();
    Color side = position.turn();
    Square from = move.from();
    if (!board.pieceSquares().contains(from)) {
      return reject(Reason.NO_PIECE, "there is no piece on " + from, from);
    } else if (!board.squares(side).contains(from)) {
      String whose = " is " + side.opposite() + ", and it is " + side + "'s turn";
      return reject(Reason.WRONG_SIDE, name(board, from) + whose, from);
    } else if (stages.paralysed(position).contains(from)) {
      return reject(Reason.PARALYSED, name(board, from) + " is paralysed", from);
    } else if (!possible.targets(position, from).contains(move.to())) {
      return castling.isAttempt(position, move)
          ? castling.whyImpossible(position, move)
          : whyUnreachable(position, move);
    }
    List<ResolvedMove> choices = possible.between(position, from, move.to());
    ResolvedMove resolved =
        choices.isEmpty() ? ordinary.resolve(position, move).orElse(null) : choices.get(0).as(move);
    if (resolved == null) {
      return whyNoCapture(position, move);
    } else if (!pieces.canBeSpared(board, resolved.victims())) {
      Reason reason =
          board.squares(side).contains(move.to()) ? Reason.OWN_PIECE : Reason.UNREACHABLE;
      SquareSet royals = pieces.royals(board, side).union(pieces.royals(board, side.opposite()));
      Square royal = resolved.victims().intersection(royals).first();
      return reject(
          reason, name(board, from) + " cannot capture " + name(board, royal), from, royal);
    }
    return whyThisPromotionIsWrong(resolved, choices);
  }

  private Optional<Violation> whyUnreachable(Position position, Move move) {
    Board board = position.board();
    Square from = move.from();
    Square to = move.to();
    String piece = name(board, from);
    if (board.obstacles().contains(to)) {
      return reject(Reason.BLOCKED, piece + " cannot move onto " + name(board, to), from, to);
    } else if (!pieces.on(board, from).area().contains(to)) {
      return reject(Reason.UNREACHABLE, piece + " cannot leave its region for " + to, from, to);
    }
    SquareSet others = board.occupied().without(from);
    boolean reachesIfAlone = pieces.targets(board.without(others), from).contains(to);
    boolean attacks = pieces.on(board, from).attacks(board, from).contains(to);
    if (board.squares(position.turn()).contains(to) && (reachesIfAlone || attacks)) {
      String message = piece + " cannot take its own side's " + type(board, to) + " on " + to;
      return reject(Reason.OWN_PIECE, message, from, to);
    }
    Predicate<Square> blocks =
        other -> !pieces.targets(board.without(others.without(other)), from).contains(to);
    Comparator<Square> nearest = Comparator.comparing(each -> SquareSet.between(from, each).size());
    Square blocker =
        reachesIfAlone ? others.stream().filter(blocks).min(nearest).orElse(null) : null;
    if (blocker != null) {
      return reject(
          Reason.BLOCKED, piece + " is blocked by " + name(board, blocker), from, blocker);
    }
    // A position drops an unusable en passant square, so restore it to explain that capture.
    Position offered = position.withEnPassant(to);
    boolean isEnPassant = possible.targets(offered, from).contains(to);
    boolean lacksVictim = attacks && !board.occupied().contains(to);
    String cannot = piece + (lacksVictim ? " has nothing to capture on " : " cannot move to ") + to;
    String message =
        position.castlingRooks().stream()
            .flatMap(rook -> possible.find(position, Move.of(from, rook)).stream())
            .filter(each -> each.landing() == to && safety.isSafe(each))
            .map(each -> "; castling is written as its move onto the rook, " + each.move())
            .reduce(cannot, String::concat);
    return (isEnPassant ? whyNotSafe(offered, move) : Optional.<Violation>empty())
        .or(() -> reject(Reason.UNREACHABLE, message, from, to));
  }

  private Optional<Violation> whyNoCapture(Position position, Move move) {
    Board board = position.board();
    Square victim =
        board.occupied().contains(move.to()) ? move.to() : position.enPassantVictim().orElseThrow();
    List<RuleChange.Capture> changes = stages.captures;
    int forbidder = 0;
    while (ordinary.landing(changes.subList(0, forbidder + 1), board, move, victim).isPresent()) {
      forbidder++;
    }
    String cannot = name(board, move.from()) + " cannot capture " + name(board, victim) + ": ";
    String why = changes.get(forbidder).whyForbidden();
    return reject(Reason.CAPTURE_NOT_ALLOWED, cannot + why, move.from(), victim);
  }

  private Optional<Violation> whyThisPromotionIsWrong(
      ResolvedMove resolved, List<ResolvedMove> choices) {
    Position position = resolved.before();
    Move move = resolved.move();
    Color side = position.turn();
    String piece = name(position.board(), move.from());
    PieceMovement movement = pieces.on(position.board(), move.from());
    boolean promotesAsPiece = !movement.promotion().origins().isEmpty();
    if (move.promotion().isPresent() && ordinary.mayPromote(resolved)) {
      String cannot = (promotesAsPiece ? piece : "a pawn") + " may not promote to the ";
      return reject(Reason.PROMOTION_NOT_ALLOWED, cannot + move.promotion().get());
    } else if (move.promotion().isPresent()) {
      SquareSet squares = setup.roles(side).promotionSquares().intersection(setup.size().squares());
      String where =
          squares.equals(setup.homeRank(side.opposite())) ? "the last rank" : "a promotion square";
      String message = "only a pawn that reaches " + where + " promotes";
      if (promotesAsPiece) {
        message = piece + " promotes only on a move to or from " + where;
      } else if (setup.pawns().isEmpty()) {
        message = piece + " does not promote";
      }
      return reject(Reason.PROMOTION_NOT_ALLOWED, message);
    }
    // A pin matters more to the player than a missing letter.

    String lacks = choices.isEmpty() ? " has nothing" : " must name a piece";
    String message = piece + lacks + " to promote to on " + move.to();
    return choices.stream()
        .findFirst()
        .flatMap(this::whyUnsafe)
        .or(() -> reject(Reason.PROMOTION_MISSING, message, move.from(), move.to()));
  }

  private Optional<Violation> whyUnsafe(ResolvedMove resolved) {
    Position position = resolved.before();
    Move move = resolved.move();
    Color side = position.turn();
    Position moved = transition.afterMove(resolved);
    Position affected = transition.afterEffects(resolved, moved);
    if (safety.losesRoyal(position, moved.board(), affected.board())) {
      SquareSet royals = pieces.royals(position.board(), side);
      SquareSet survivors = pieces.royals(affected.board(), side);
      Square lost = pieces.royals(moved.board(), side).difference(survivors).first();
      Square shown = royals.contains(move.from()) && !royals.contains(lost) ? move.from() : lost;
      String what = type(moved.board(), lost) + " on " + shown;
      return reject(Reason.LOSES_ROYAL, "the move would destroy its own side's " + what, shown);
    }
    Position next = safety.forCheckTest(resolved, affected);
    if (checks.checkers(next, side).isEmpty()) {
      return Optional.empty();
    }
    return pieces.royals(next.board(), side).stream()
        .filter(royal -> !checks.checkersOf(next, royal, side).isEmpty())
        .findFirst()
        .flatMap(royal -> whyInCheck(position, move.from(), next, royal));
  }

  private Optional<Violation> whyInCheck(
      Position position, Square from, Position next, Square royal) {
    Color side = position.turn();
    Board before = position.board();
    Board after = next.board();
    SquareSet checkers = checks.checkersOf(next, royal, side);
    if (pieces.royals(before, side).contains(royal)
        && !pieces.royals(before, side).contains(from)) {
      SquareSet earlier = checkers.intersection(checks.checkersOf(position, royal, side));
      SquareSet uncovered =
          checks.checkersOf(position.withBoard(before.without(from)), royal, side);
      SquareSet pinners = checkers.difference(earlier).intersection(uncovered);
      if (!pinners.isEmpty()) {
        String message = name(before, from) + " is pinned by " + name(before, pinners.first());
        return reject(Reason.PINNED, message, from, pinners.first());
      } else if (!earlier.isEmpty()) {
        String still = " would still be in check from " + name(after, earlier.first());
        return reject(Reason.STILL_IN_CHECK, name(after, royal) + still, royal, earlier.first());
      }
    }
    String how = " would be in check on " + royal + " from " + name(after, checkers.first());
    return reject(Reason.INTO_CHECK, "the " + type(after, royal) + how, royal, checkers.first());
  }
}
