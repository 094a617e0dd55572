package dev.rookery.rules.internal.definition;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.rules.internal.definition.Explanations.name;
import static dev.rookery.rules.internal.definition.Explanations.reject;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;
import dev.rookery.rules.internal.ResolvedMove;
import dev.rookery.rules.internal.setup.Setup;
import java.util.Optional;

/**
 * The castling rules. The move is the king's onto its partner, called the rook here. By default the
 * king lands on the c-file or the second-to-last file, and the rook next to it on the inner side.
 */
record Castling(Setup setup, Pieces pieces, Checks checks) {
  private static final int FEWEST_FILES = 5;

  boolean exists() {
    boolean hasTargets =
        setup.size().files() >= FEWEST_FILES
            || (setup.kingside().isPresent() && setup.queenside().isPresent());
    return hasTargets && !setup.castlingPartners().isEmpty();
  }

  /** Returns whether a move takes a king onto its own rook on the home rank, legally or not. */
  boolean isAttempt(Position position, Move move) {
    return kingsAtHome(position.board(), position.turn()).contains(move.from())
        && rooksAtHome(position.board(), position.turn()).without(move.from()).contains(move.to());
  }

  /** Returns whether a possible move castles. Without the right, it is some other move. */
  boolean isCastling(Position position, Move move) {
    return position.castlingRooks().contains(move.to())
        && rooks(position, position.turn(), setup.chess960()).contains(move.to())
        && king(position.board(), position.turn(), setup.chess960()).orElse(null) == move.from();
  }

  private SquareSet kingsAtHome(Board board, Color side) {
    return board.squares(Piece.of(side, setup.castlingKing())).intersection(setup.homeRank(side));
  }

  private SquareSet rooksAtHome(Board board, Color side) {
    SquareSet rooks = board.squares(side, setup.castlingPartners());
    return exists() ? rooks.intersection(setup.homeRank(side)) : SquareSet.of();
  }

  /** Returns the king that stands where it could castle from, if exactly one does. */
  Optional<Square> king(Board board, Color side, boolean fromAnyFile) {
    SquareSet kings = onFiles(kingsAtHome(board, side), fromAnyFile, setup.kingFile());
    return kings.size() == 1 ? Optional.of(kings.first()) : Optional.empty();
  }

  /** Returns the rooks of one side whose rights match their squares and their king's. */
  SquareSet rooks(Position position, Color side, boolean fromAnyFile) {
    SquareSet rooks = position.castlingRooks().intersection(rooksAtHome(position.board(), side));
    return king(position.board(), side, fromAnyFile).isEmpty()
        ? SquareSet.of()
        : onFiles(rooks, fromAnyFile, 0)
            .union(onFiles(rooks, fromAnyFile, setup.size().files() - 1));
  }

  private static SquareSet onFiles(SquareSet squares, boolean anyFile, int file) {
    return anyFile || squares.isEmpty()
        ? squares
        : squares.intersection(SquareSet.of(Square.of(file, squares.first().rank())));
  }

  /** Returns the rooks that the piece on a square has the right to castle with. */
  SquareSet partners(Position position, Square from) {
    return position.castlingRooks().filter(rook -> isCastling(position, Move.of(from, rook)));
  }

  /** Returns why castling is impossible, without testing for check on the king's destination. */
  Optional<Violation> whyImpossible(Position position, Move move) {
    Board board = position.board();
    Color side = position.turn();
    Square king = move.from();
    Square rook = move.to();
    if (!isCastling(position, move)) {
      String message = side + " has no right to castle with " + name(board, rook);
      return reject(Reason.NO_CASTLING_RIGHT, message, rook);
    }
    Square kingTarget = setup.kingTarget(move);
    Square rookTarget = setup.partnerTarget(move);
    if (!pieces.on(board, king).area().contains(kingTarget)
        || !pieces.on(board, rook).area().contains(rookTarget)) {
      return reject(
          Reason.UNREACHABLE, "castling would take a piece out of its region", king, rook);
    }
    SquareSet crossed = SquareSet.between(king, kingTarget);
    SquareSet rookPath = SquareSet.between(rook, rookTarget).with(rookTarget);
    SquareSet path = crossed.with(kingTarget).union(rookPath).union(SquareSet.between(king, rook));
    SquareSet blockers = path.intersection(board.occupied()).without(king).without(rook);
    if (!blockers.isEmpty()) {
      Square blocker = blockers.first();
      return reject(Reason.BLOCKED, "castling is blocked by " + name(board, blocker), blocker);
    }
    boolean isSpare = setup.roles(side).hasSpareRoyals() && pieces.royals(board, side).size() > 1;
    return isSpare ? Optional.empty() : whyAttacked(position, king, crossed);
  }

  private Optional<Violation> whyAttacked(Position position, Square king, SquareSet crossed) {
    Board board = position.board();
    Color side = position.turn();
    String cannot = "the " + setup.castlingKing() + " cannot castle ";
    SquareSet checkers = checks.checkers(position, side);
    if (!checkers.isEmpty()) {
      String message = cannot + "while in check from " + name(board, checkers.first());
      return reject(Reason.CASTLING_OUT_OF_CHECK, message, checkers.first());
    }
    for (Square square : pieces.royals(board, side).contains(king) ? crossed : SquareSet.of()) {
      // The king is moved there alone, with its rook still at home.
      SquareSet attackers =
          checks.checkersOf(position.withBoard(board.move(king, square)), square, side);
      if (!attackers.isEmpty()) {
        String how =
            "across " + square + ", which is attacked by " + name(board, attackers.first());
        return reject(Reason.CASTLING_THROUGH_CHECK, cannot + how, square, attackers.first());
      }
    }
    return Optional.empty();
  }

  /** A right ends when its rook or its king moves, or when its rook is captured. */
  SquareSet rightsAfter(ResolvedMove resolved) {
    Position position = resolved.before();
    Move move = resolved.move();
    SquareSet disturbed = resolved.victims().with(move.from()).with(move.to());
    SquareSet rights = position.castlingRooks().difference(disturbed);
    boolean kingMoves =
        king(position.board(), position.turn(), setup.chess960())
            .filter(disturbed::contains)
            .isPresent();
    return kingMoves ? rights.difference(setup.homeRank(position.turn())) : rights;
  }

  Position withFittingRights(Position position) {
    return position.castlingRooks().isEmpty()
        ? position
        : position.withCastlingRooks(
            rooks(position, WHITE, setup.chess960())
                .union(rooks(position, BLACK, setup.chess960())));
  }
}
