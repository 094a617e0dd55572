package dev.rookery.rules.internal.definition;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.internal.setup.PieceMovement;
import dev.rookery.rules.internal.setup.Promotion;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.Stages;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds everything that prevents a game from starting in a position. */
record PositionValidator(
    Setup setup,
    Stages stages,
    Pieces pieces,
    Checks checks,
    Castling castling,
    EnPassant enPassant) {
  /** Returns whether moves can be generated at all, a weaker test than {@link #validate}. */
  boolean isPlayable(Position position) {
    Board board = position.board();
    return pieces.unknown(board).isEmpty()
        && board.size().equals(setup.size())
        && hasValidRoyals(position, WHITE)
        && hasValidRoyals(position, BLACK);
  }

  /** An effect may have removed the last royal piece, which ends the game. */
  private boolean hasValidRoyals(Position position, Color side) {
    int inHand =
        setup.royalsInHand(setup.start(), side) == 0 ? 0 : setup.royalsInHand(position, side);
    return pieces.royals(position.board(), side).size() + inHand <= setup.mostRoyals(side)
        && (stages.hasEffects() || !pieces.hasLostItsRoyals(position, side));
  }

  ImmutableList<Violation> validate(Position position) {
    if (!position.size().equals(setup.size())) {
      String message =
          "the board is " + position.size() + ", but these rules are for " + setup.size();
      return ImmutableList.of(Violation.of(Reason.BAD_PART, message, Set.of()));
    }
    List<Violation> found = new ArrayList<>();
    Report report = (reason, message, squares) -> found.add(Violation.of(reason, message, squares));
    for (Color side : Color.values()) {
      checkRoyals(position, side, report);
      checkCounts(position.board(), side, report);
      checkCastling(position, side, report);
    }
    checkBoard(position, report);
    checkParts(position, report);
    for (int i = 0; i < setup.changes().size() && found.isEmpty(); i++) {
      found.addAll(setup.changes().get(i).validate(stages.rules, position));
    }
    return ImmutableList.copyOf(found);
  }

  private interface Report {
    void add(Reason reason, String message, Set<Square> squares);
  }

  private void checkRoyals(Position position, Color side, Report report) {
    Board board = position.board();
    SquareSet royals = pieces.royals(board, side);
    if (!hasValidRoyals(position, side)
        || (pieces.hasLostItsRoyals(position, WHITE) && pieces.hasLostItsRoyals(position, BLACK))) {
      String royal = Joiner.on(" or ").join(setup.roles(side).royals());
      String most =
          setup.mostRoyals(side) == 1 ? "one " + royal : setup.mostRoyals(side) + " royal pieces";
      String inHand = setup.royalsInHand(position, side) > 0 ? " and in hand" : "";
      String tooMany = "more than " + most + ", on " + list(royals) + inHand;
      String count = royals.isEmpty() ? "no " + royal : tooMany;
      report.add(Reason.KING_COUNT, side + " has " + count, royals);
      return;
    }
    // A change cannot be asked about pieces that have no movement.
    boolean canTell =
        pieces.unknown(board).isEmpty() || !(stages.mayWaiveChecks || stages.hasVictims());
    SquareSet checkers = canTell ? checks.checkers(position, side) : SquareSet.of();
    if (side != position.turn() && !checkers.isEmpty()) {
      String message = side + " is not to move, but is in check from " + list(checkers);
      report.add(Reason.WAITING_SIDE_IN_CHECK, message, checkers);
    } else if (checkers.size() > 2 && playsAsStandard() && royals.size() == 1) {
      report.add(
          Reason.IMPOSSIBLE_CHECK, "no move gives check from all of " + list(checkers), checkers);
    }
  }

  private void checkCounts(Board board, Color side, Report report) {
    int mostPawns = Math.max(8, pieces.pawns(setup.start().board(), side).size());
    int mostPieces = Math.max(16, setup.start().board().squares(side).size());
    if (pieces.pawns(board, side).size() > mostPawns && playsAsStandard() && !stages.hasDrops()) {
      report.add(Reason.TOO_MANY_PIECES, side + " has more than " + mostPawns + " pawns", Set.of());
    }
    if (board.squares(side).size() > mostPieces && playsAsStandard() && !stages.hasDrops()) {
      report.add(
          Reason.TOO_MANY_PIECES, side + " has more than " + mostPieces + " pieces", Set.of());
    }
  }

  /** The limits on piece counts and checkers hold only with standard pieces and moves. */
  private boolean playsAsStandard() {
    return pieces.movements().stream().allMatch(PieceMovement::isStandard)
        && !stages.mayWaiveChecks
        && !stages.hasVictims()
        && !stages.hasEffects()
        && !stages.hasPlacements()
        && !stages.kinds.contains(RuleChange.Swap.class);
  }

  private void checkCastling(Position position, Color side, Report report) {
    SquareSet usable = castling.rooks(position, side, setup.chess960());
    for (Square rook :
        position.castlingRooks().intersection(setup.homeRank(side)).difference(usable)) {
      String message =
          "the right to castle on " + rook + " " + whatCastlingNeeds(position, side, rook);
      report.add(Reason.BAD_CASTLING_RIGHT, message, Set.of(rook));
    }
    int king = castling.king(position.board(), side, setup.chess960()).map(Square::file).orElse(0);
    if (usable.stream().map(rook -> rook.file() > king).distinct().count() < usable.size()) {
      String message = "the rooks on " + list(usable) + " claim two rights on one side";
      report.add(Reason.BAD_CASTLING_RIGHT, message, usable);
    }
  }

  private String whatCastlingNeeds(Position position, Color side, Square rook) {
    String partner = Joiner.on(" or ").join(setup.castlingPartners());
    PieceType king = setup.castlingKing();
    if (!castling.exists()) {
      return "does not exist, since these rules have no castling";
    }
    return castling.rooks(position, side, /* fromAnyFile= */ true).contains(rook)
        ? String.format(
            "needs the %s on the %c-file and the %s in a corner, unless the game is Chess960",
            king, 'a' + setup.kingFile(), partner)
        : String.format("needs a %s %s there and its %s on the same rank", side, partner, king);
  }

  private void checkBoard(Position position, Report report) {
    Board board = position.board();
    SquareSet pawns = SquareSet.of();
    for (PieceMovement movement : pieces.movements()) {
      SquareSet barred =
          board.squares(movement.piece()).intersection(pieces.barredSquares(movement.piece()));
      if (movement.isPawn()) {
        pawns = pawns.union(barred);
      } else if (!barred.isEmpty() && !stages.hasEffects()) {
        // An effect, such as a change of colour, may leave a piece where no move could.
        String message = "a " + movement.piece() + " cannot stand on " + list(barred);
        report.add(Reason.PAWN_ON_BACK_RANK, message, barred);
      }
    }
    checkRegions(board, report);
    if (!pawns.isEmpty()) {
      report.add(Reason.PAWN_ON_BACK_RANK, "a pawn cannot stand on " + list(pawns), pawns);
    }
    for (Square square : pieces.unknown(board)) {
      String message = "these rules have no movement for " + Explanations.name(board, square);
      report.add(Reason.UNKNOWN_PIECE, message, Set.of(square));
    }
    Square passed = position.enPassant().orElse(null);
    if (passed != null && !enPassant.followsDoubleStep(position)) {
      String message = " pawn can just have passed the en passant square " + passed;
      report.add(
          Reason.BAD_EN_PASSANT, "no " + position.turn().opposite() + message, Set.of(passed));
    }
  }

  /** A piece can be outside its region only where the start, a promotion or a change put it. */
  private void checkRegions(Board board, Report report) {
    for (PieceMovement movement : pieces.movements()) {
      Piece piece = movement.piece();
      if (movement.area().containsAll(board.squares(piece))) {
        continue;
      }
      SquareSet allowed = movement.area().union(setup.start().board().squares(piece));
      for (PieceMovement other : pieces.movements()) {
        Promotion promotion = other.promotion();
        if (other.piece().color() == piece.color() && promotion.choices().contains(piece.type())) {
          allowed =
              allowed.union(promotion.origins().isEmpty() ? promotion.targets() : other.area());
        }
      }
      SquareSet outside = board.squares(piece).difference(allowed);
      if (!outside.isEmpty() && !stages.hasEffects() && stages.captures.isEmpty()) {
        report.add(
            Reason.OUTSIDE_REGION,
            "a " + piece + " is outside its region on " + list(outside),
            outside);
      }
    }
  }

  private void checkParts(Position position, Report report) {
    Board board = position.board();
    for (Part<?> part : position.parts().keySet()) {
      if (!setup.parts().contains(part)) {
        report.add(Reason.BAD_PART, "these rules have no part called " + part, Set.of());
      }
    }
    SquareSet mayBePromoted = board.pieceSquares().difference(board.squares(setup.pawns()));
    SquareSet marks = position.get(Part.PROMOTED).difference(mayBePromoted);
    Board originals = position.get(setup.originalTypes());
    for (Square square : originals.pieceSquares()) {
      PieceType original = originals.pieceAt(square).orElseThrow().type();
      if (!board.squares(stages.rules.piecePromotions(original)).contains(square)) {
        marks = marks.with(square);
      }
    }
    if (!marks.isEmpty()) {
      report.add(Reason.BAD_PART, "no promoted piece stands on " + list(marks), marks);
    }
    for (Piece piece : ImmutableSet.copyOf(position.get(Part.POCKETS).pieces())) {
      if (!setup.types().contains(piece.type())
          || (setup.roles(piece.color()).royals().contains(piece.type())
              && setup.start().get(Part.POCKETS).count(piece) == 0)) {
        report.add(Reason.BAD_PART, "a " + piece + " cannot be in hand", Set.of());
      }
    }
  }

  private static String list(SquareSet squares) {
    return Joiner.on(", ").join(squares);
  }
}
