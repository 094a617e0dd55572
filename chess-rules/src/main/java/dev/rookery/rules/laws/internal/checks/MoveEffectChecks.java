package dev.rookery.rules.laws.internal.checks;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.rules.laws.internal.checks.TestedRules.unless;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Placement;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.util.List;
import java.util.Optional;

/** The laws of what a legal move does. */
final class MoveEffectChecks {
  private MoveEffectChecks() {}

  static Optional<String> areValid(TestedRules subject, Position position) {
    Rules rules = subject.rules();
    return subject.anyMove(
        position,
        (move, next) -> {
          List<Violation> faults = rules.validate(next);
          return unless(
                  next.turn() != position.turn(), "should pass the turn, but leads to %s.", next)
              .or(
                  () ->
                      unless(
                          faults.isEmpty(),
                          "should lead to a valid position, but leads to %s %s.",
                          next,
                          faults));
        });
  }

  static Optional<String> duplicateNothing(TestedRules subject, Position position) {
    return subject.anyMove(
        position,
        (move, next) ->
            unless(
                pieceCount(next) <= pieceCount(position),
                "raises the number of pieces on the board and in hand from %s to %s, in %s.",
                pieceCount(position),
                pieceCount(next),
                next));
  }

  private static int pieceCount(Position position) {
    return position.board().pieceSquares().size() + position.get(Part.POCKETS).pieces().size();
  }

  static Optional<String> keepRightsFitting(TestedRules subject, Position position) {
    return subject.anyMove(
        position,
        (move, next) -> {
          if (mayPlacePiecesAnew(subject.reference(), position, move)) {
            return Optional.empty();
          }
          SquareSet gained = next.castlingRooks().difference(position.castlingRooks());
          SquareSet stale =
              next.castlingRooks().difference(undisturbedRights(subject.rules(), position, next));
          return unless(
                  gained.isEmpty(),
                  "gives a right to castle with %s, where there was none.",
                  gained)
              .or(
                  () ->
                      unless(
                          stale.isEmpty(),
                          "should end the right to castle with %s, since the king or the rook is gone.",
                          stale));
        });
  }

  /**
   * A tally may give rights after a drop, or after a capture if it has an effect too, as Circe
   * does.
   */
  private static boolean mayPlacePiecesAnew(Rules rules, Position position, Move move) {
    if (move.dropped().isPresent()) {
      return rules instanceof RuleSet set
          && set.changes().stream().anyMatch(RuleChange.Tally.class::isInstance);
    }
    return rules instanceof RuleSet set
        && set.changes().stream()
            .anyMatch(
                change -> change instanceof RuleChange.Effect && change instanceof RuleChange.Tally)
        && set.legalPlies(position).stream()
            .anyMatch(ply -> ply.move().equals(move) && ply.isCapture());
  }

  /** Returns the rights whose rook, and a king of whose side, have stayed on their squares. */
  private static SquareSet undisturbedRights(Rules rules, Position before, Position after) {
    return SquareSet.copyOf(
        Sets.filter(
            before.castlingRooks(),
            rook -> {
              Color side = rook.rank() == 0 ? WHITE : BLACK;
              Piece king = Piece.of(side, rules.castlingKing());
              SquareSet kings =
                  before.board().squares(king).intersection(before.size().rank(1, side));
              return before.board().pieceAt(rook).equals(after.board().pieceAt(rook))
                  && (kings.isEmpty()
                      || !kings.intersection(after.board().squares(king)).isEmpty());
            }));
  }

  /**
   * A piece may also be moved, changed or brought back, so this bounds the captures from both
   * sides.
   */
  static Optional<String> accountForCaptures(TestedRules subject, Position position) {
    return subject.anyMove(
        position,
        (move, next) -> {
          List<Piece> captured = subject.rules().capturedBy(position, move);
          Multiset<Piece> disturbed = HashMultiset.create();
          changed(position.board(), next.board())
              .with(move.to())
              .forEach(square -> position.board().pieceAt(square).ifPresent(disturbed::add));
          move.dropped()
              .or(move::promotion)
              .ifPresent(type -> disturbed.add(Piece.of(position.turn(), type)));
          int fewer =
              position.board().pieceSquares().size()
                  + (move.dropped().isPresent() ? 1 : 0)
                  + (move.placement().flatMap(Placement::type).isPresent() ? 1 : 0)
                  - next.board().pieceSquares().size();
          return unless(
              Multisets.containsOccurrences(disturbed, HashMultiset.create(captured))
                  && captured.size() >= fewer,
              "is said to capture %s, but leaves %s.",
              captured,
              next.board());
        });
  }

  private static SquareSet changed(Board before, Board after) {
    return SquareSet.copyOf(
        Sets.filter(
            before.occupied().union(after.occupied()),
            square -> !before.pieceAt(square).equals(after.pieceAt(square))));
  }

  static Optional<String> takeEnPassant(TestedRules subject, Position position) {
    Square victim = position.enPassantVictim().orElse(null);
    return victim == null
        ? Optional.empty()
        : subject.anyMove(
            position,
            (move, next) ->
                unless(
                    !isEnPassant(subject.rules(), position, move)
                        || !position.board().pieceAt(victim).equals(next.board().pieceAt(victim)),
                    "is a capture en passant, and should remove the pawn on %s.",
                    victim));
  }

  /** A piece that could also step quietly onto the square passed captures there, if it may. */
  private static boolean isEnPassant(Rules rules, Position position, Move move) {
    if (move.isPass() || !position.enPassant().equals(Optional.of(move.to()))) {
      return false;
    }
    boolean mayTake =
        rules instanceof RuleSet
            || position.board().squares(rules.pawnTypes()).contains(move.from());
    return !rules.isLegal(position.withoutEnPassant(), move)
        || (mayTake
            && rules.legalPlies(position).stream()
                .anyMatch(ply -> ply.move().equals(move) && ply.isCapture()));
  }

  static Optional<String> tickTheClocks(TestedRules subject, Position position) {
    return subject.anyMove(
        position,
        (move, next) -> {
          boolean resets =
              position.board().squares(subject.rules().pawnTypes()).contains(move.from())
                  || next.board().occupied().size() < position.board().occupied().size();
          Position ticked = position.next().build();
          int clock = resets ? 0 : ticked.halfmoveClock();
          return unless(
              next.halfmoveClock() == clock && next.fullmoveNumber() == ticked.fullmoveNumber(),
              "should leave the clocks at %s %s, not %s %s.",
              clock,
              ticked.fullmoveNumber(),
              next.halfmoveClock(),
              next.fullmoveNumber());
        });
  }

  static Optional<String> doNothingElse(TestedRules subject, Position position) {
    Board board = position.board();
    return subject.anyMove(
        position,
        (move, next) -> {
          if (board.squares(position.turn()).contains(move.to())) {
            SquareSet elsewhere =
                changed(board, next.board()).difference(position.size().rank(1, position.turn()));
            return unless(
                elsewhere.isEmpty()
                    && HashMultiset.create(board.pieces().values())
                        .equals(HashMultiset.create(next.board().pieces().values())),
                "castles, and should only move two pieces along their rank, but leaves %s.",
                next.board());
          }
          PieceType type =
              move.dropped()
                  .or(move::promotion)
                  .orElseGet(() -> board.pieceAt(move.from()).orElseThrow().type());
          Board moved = board.without(move.from()).with(move.to(), Piece.of(position.turn(), type));
          Board expected =
              isEnPassant(subject.rules(), position, move)
                  ? moved.without(position.enPassantVictim().orElseThrow())
                  : moved;
          SquareSet rights = undisturbedRights(subject.rules(), position, next);
          return unless(
                  expected.equals(next.board()), "should leave %s, not %s.", expected, next.board())
              .or(
                  () ->
                      unless(
                          next.castlingRooks().containsAll(rights),
                          "should leave the rights to castle with %s.",
                          rights));
        });
  }
}
