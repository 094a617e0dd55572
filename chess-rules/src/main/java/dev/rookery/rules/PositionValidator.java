package dev.rookery.rules;

import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.PAWN;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;

/** Lists everything that keeps a game from starting in a position. */
final class PositionValidator {
  private final RuleSet rules;
  private final Referee referee;
  private final Position position;
  private final Board board;
  private final ImmutableList.Builder<Violation> found = ImmutableList.builder();

  private PositionValidator(RuleSet rules, Position position) {
    this.rules = rules;
    this.referee = rules.referee();
    this.position = position;
    this.board = position.board();
  }

  static ImmutableList<Violation> validate(RuleSet rules, Position position) {
    PositionValidator validator = new PositionValidator(rules, position);
    for (Color side : Color.values()) {
      validator.checkKing(side);
      validator.checkCounts(side);
      validator.checkCastling(side);
    }
    validator.checkPlacement();
    validator.checkEnPassant();
    return validator.found.build();
  }

  private void checkKing(Color side) {
    SquareSet kings = board.squares(Piece.of(side, KING));
    if (kings.size() != 1) {
      report(
          Reason.KING_COUNT,
          side + (kings.isEmpty() ? " has no king" : " has more than one king, on " + list(kings)),
          kings);
      return;
    }
    SquareSet checkers =
        SquareSet.ofBits(referee.army.checkers(board, side) & ~referee.army.unknownSquares(board));
    if (side != position.turn() && !checkers.isEmpty()) {
      report(
          Reason.WAITING_SIDE_IN_CHECK,
          side + " is not to move, but is in check from " + list(checkers),
          checkers);
    } else if (checkers.size() > 2 && isOrthodox()) {
      report(
          Reason.IMPOSSIBLE_CHECK, "no move gives check from all of " + list(checkers), checkers);
    }
  }

  private void checkCounts(Color side) {
    Board initial = rules.initialPosition().board();
    int mostPawns = Math.max(8, initial.squares(Piece.of(side, PAWN)).size());
    int mostPieces = Math.max(16, initial.squares(side).size());
    if (isOrthodox() && board.squares(Piece.of(side, PAWN)).size() > mostPawns) {
      report(
          Reason.TOO_MANY_PIECES, side + " has more than " + mostPawns + " pawns", SquareSet.of());
    }
    if (isOrthodox() && board.squares(side).size() > mostPieces) {
      report(
          Reason.TOO_MANY_PIECES,
          side + " has more than " + mostPieces + " pieces",
          SquareSet.of());
    }
  }

  /** What standard play can lead to is no guide once other pieces take part. */
  private boolean isOrthodox() {
    return referee.army.fairies.length == 0;
  }

  private void checkCastling(Color side) {
    long claimed = position.castlingRooks().bits() & Bits.rank(1, side);
    long anyFiles = Castling.rooks(position, side, true);
    long usable = Castling.rooks(position, side, referee.chess960);
    for (Square rook : SquareSet.ofBits(claimed & ~usable)) {
      String need =
          Bits.has(anyFiles, rook.index())
              ? "needs the king on the e-file and the rook in a corner, unless the game is Chess960"
              : "needs a " + side + " rook there and its king on the same rank";
      report(
          Reason.BAD_CASTLING_RIGHT,
          "the right to castle on " + rook + " " + need,
          SquareSet.of(rook));
    }
    long queenside = Bits.bit(Army.king(board, side)) - 1;
    if (Long.bitCount(usable & queenside) > 1 || Long.bitCount(usable & ~queenside) > 1) {
      SquareSet rooks = SquareSet.ofBits(usable);
      report(
          Reason.BAD_CASTLING_RIGHT,
          "the rooks on " + list(rooks) + " claim two rights on one side",
          rooks);
    }
  }

  private void checkPlacement() {
    SquareSet pawns = SquareSet.ofBits(board.pawnBits() & Bits.BACK_RANKS);
    if (!pawns.isEmpty()) {
      report(Reason.PAWN_ON_BACK_RANK, "a pawn cannot stand on " + list(pawns), pawns);
    }
    for (Square square : SquareSet.ofBits(referee.army.unknownSquares(board))) {
      PieceType type = board.pieceAt(square).orElseThrow().type();
      report(
          Reason.UNKNOWN_PIECE,
          "these rules have no movement for the " + type + " on " + square,
          SquareSet.of(square));
    }
  }

  private void checkEnPassant() {
    position
        .enPassant()
        .filter(square -> !Referee.followsADoubleStep(position, square.index()))
        .ifPresent(
            square ->
                report(
                    Reason.BAD_EN_PASSANT,
                    "no "
                        + position.turn().opposite()
                        + " pawn can just have passed the en passant square "
                        + square,
                    SquareSet.of(square)));
  }

  private static String list(SquareSet squares) {
    return Joiner.on(", ").join(squares);
  }

  private void report(Reason reason, String message, SquareSet squares) {
    found.add(Violation.of(reason, message, squares));
  }
}
