package dev.rookery.rules.internal.legality;

import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.has;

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
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.mechanics.Castling;
import dev.rookery.rules.internal.mechanics.Mechanics;
import dev.rookery.rules.internal.mechanics.Placements;
import dev.rookery.rules.internal.mechanics.Side;
import dev.rookery.rules.internal.mechanics.Sides;
import dev.rookery.rules.internal.setup.Setup;
import java.util.ArrayList;
import java.util.List;

/** Lists everything that keeps a game from starting in a position. */
final class PositionValidator {
  private final Mechanics mechanics;
  private final Setup setup;
  private final Sides sides;
  private final Placements placements;
  private final Position position;
  private final Board board;
  private final List<Violation> found = new ArrayList<>();

  PositionValidator(Mechanics mechanics, Position position) {
    this.mechanics = mechanics;
    this.setup = mechanics.setup();
    this.sides = mechanics.sides();
    this.placements = mechanics.placements();
    this.position = position;
    this.board = position.board();
  }

  ImmutableList<Violation> validate() {
    for (Color color : Color.values()) {
      checkRoyals(sides.of(color));
      checkCounts(sides.of(color));
      checkCastling(sides.of(color));
    }
    checkPlacement();
    checkEnPassant();
    checkParts();
    for (int i = 0; i < setup.changes().size() && found.isEmpty(); i++) {
      found.addAll(setup.changes().get(i).validate(mechanics.stages().rules, position));
    }
    return ImmutableList.copyOf(found);
  }

  private void checkRoyals(Side side) {
    long royals = side.royals(board);
    Side other = sides.of(side.color.opposite());
    // An effect may have taken one side's last royal piece, but not both sides'.
    boolean areBothGone =
        !side.royalTypes.isEmpty()
            && !other.royalTypes.isEmpty()
            && (royals | other.royals(board)) == 0;
    if (!placements.hasFittingRoyals(board, side) || areBothGone) {
      String royal = Joiner.on(" or ").join(side.royalTypes);
      int most = placements.mostRoyals(side);
      report(
          Reason.KING_COUNT,
          royals == 0
              ? side.color + " has no " + royal
              : side.color
                  + " has more than "
                  + (most == 1 ? "one " + royal : most + " royal pieces")
                  + ", on "
                  + list(royals),
          royals);
      return;
    }
    // A change cannot be asked about pieces that have no movement.
    long checkers =
        placements.unknown(board) == 0 || !mechanics.stages().waivesChecks
            ? mechanics.checks().checkers(position, side.color)
            : 0;
    if (side.color != position.turn() && checkers != 0) {
      report(
          Reason.WAITING_SIDE_IN_CHECK,
          side.color + " is not to move, but is in check from " + list(checkers),
          checkers);
    } else if (Long.bitCount(checkers) > 2 && playsAsUsual() && Bits.isSingle(royals)) {
      report(
          Reason.IMPOSSIBLE_CHECK, "no move gives check from all of " + list(checkers), checkers);
    }
  }

  private void checkCounts(Side side) {
    if (!playsAsUsual() || mechanics.stages().drops.length > 0) {
      return;
    }
    Board initial = setup.start().board();
    int mostPawns = Math.max(8, Long.bitCount(side.pawns(initial)));
    int mostPieces = Math.max(16, Long.bitCount(side.pieces(initial)));
    if (Long.bitCount(side.pawns(board)) > mostPawns) {
      report(Reason.TOO_MANY_PIECES, side.color + " has more than " + mostPawns + " pawns", 0);
    }
    if (Long.bitCount(side.pieces(board)) > mostPieces) {
      report(Reason.TOO_MANY_PIECES, side.color + " has more than " + mostPieces + " pieces", 0);
    }
  }

  /** What standard play can lead to is no guide once other pieces or effects take part. */
  private boolean playsAsUsual() {
    return sides.white().fairies.length + sides.black().fairies.length == 0
        && mechanics.stages().keepsMovesAndChecks();
  }

  private void checkCastling(Side side) {
    Castling castling = mechanics.castling();
    long claimed = position.castlingRooks().bits() & side.homeRank;
    long usable = castling.rooks(position, side);
    for (Square rook : SquareSet.ofBits(claimed & ~usable)) {
      report(
          Reason.BAD_CASTLING_RIGHT,
          "the right to castle on " + rook + " " + whatCastlingNeeds(side, rook),
          bit(rook));
    }
    long queenside = castling.king(board, side) - 1;
    if (Long.bitCount(usable & queenside) > 1 || Long.bitCount(usable & ~queenside) > 1) {
      report(
          Reason.BAD_CASTLING_RIGHT,
          "the rooks on " + list(usable) + " claim two rights on one side",
          usable);
    }
  }

  private String whatCastlingNeeds(Side side, Square rook) {
    String partner = Joiner.on(" or ").join(setup.castlingPartners());
    if (!mechanics.castling().isAllowed()) {
      return "does not exist, since these rules have no castling";
    } else if (has(mechanics.castling().rooks(position, side, true), rook.index())) {
      return "needs the "
          + setup.castlingKing()
          + " on the "
          + (char) ('a' + setup.size().files() / 2)
          + "-file and the "
          + partner
          + " in a corner, unless the game is Chess960";
    }
    return "needs a "
        + side.color
        + " "
        + partner
        + " there and its "
        + setup.castlingKing()
        + " on the same rank";
  }

  private void checkPlacement() {
    long pawns = 0;
    for (Color color : Color.values()) {
      for (PieceType type : setup.pawns()) {
        pawns |=
            board.bits(color) & board.bits(type) & placements.barredSquares(sides.of(color), type);
      }
    }
    if (pawns != 0) {
      report(Reason.PAWN_ON_BACK_RANK, "a pawn cannot stand on " + list(pawns), pawns);
    }
    for (Square square : SquareSet.ofBits(placements.unknown(board))) {
      PieceType type = board.pieceAt(square).orElseThrow().type();
      report(
          Reason.UNKNOWN_PIECE,
          "these rules have no movement for the " + type + " on " + square,
          bit(square));
    }
  }

  private void checkEnPassant() {
    Square square = position.enPassant().orElse(null);
    if (square != null && !mechanics.enPassant().followsADoubleStep(position)) {
      report(
          Reason.BAD_EN_PASSANT,
          "no "
              + position.turn().opposite()
              + " pawn can just have passed the en passant square "
              + square,
          bit(square));
    }
  }

  private void checkParts() {
    long outside = placements.offTheBoard(board);
    if (!position.size().equals(setup.size())) {
      report(
          Reason.BAD_PART,
          "the board is " + position.size() + ", but these rules are for " + setup.size(),
          0);
    } else if (outside != 0) {
      report(Reason.BAD_PART, "a " + setup.size() + " board has no " + list(outside), outside);
    }
    for (Part<?> part : position.parts().keySet()) {
      if (!part.equals(Part.BOARD_SIZE) && !setup.parts().contains(part)) {
        report(Reason.BAD_PART, "these rules have no part called " + part, 0);
      }
    }
    long officers = board.bits() & ~sides.white().pawns(board) & ~sides.black().pawns(board);
    long marks = position.get(Part.PROMOTED).bits() & ~officers;
    if (marks != 0) {
      report(Reason.BAD_PART, "no promoted piece stands on " + list(marks), marks);
    }
    for (Piece piece : ImmutableSet.copyOf(position.get(Part.POCKETS).pieces())) {
      if (!setup.types().contains(piece.type())
          || sides.of(piece.color()).royalTypes.contains(piece.type())) {
        report(Reason.BAD_PART, "a " + piece + " cannot be in hand", 0);
      }
    }
  }

  private static String list(long squares) {
    return Joiner.on(", ").join(SquareSet.ofBits(squares));
  }

  private void report(Reason reason, String message, long squares) {
    found.add(Violation.of(reason, message, SquareSet.ofBits(squares)));
  }
}
