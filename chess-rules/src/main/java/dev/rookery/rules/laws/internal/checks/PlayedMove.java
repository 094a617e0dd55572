package dev.rookery.rules.laws.internal.checks;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.google.common.base.Strings;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Placement;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A legal move from {@code position} to {@code next}, with the checks on what such a move does. */
record PlayedMove(TestedRules tested, Position position, Move move, Position next) {
  /** Fails unless the condition holds. The message starts with the move. */
  void require(boolean condition, String format, Object... args) {
    if (!condition) {
      throw new BrokenLaw("%s %s", move, Strings.lenientFormat(format, args));
    }
  }

  private Rules rules() {
    return tested.rules();
  }

  void checkReplay() {
    Position again = rules().play(position, move);
    require(again.equals(next), "led to %s, and then to %s.", next, again);
  }

  void checkAgainst(Ply ply) {
    require(ply.after().equals(next), "leads to %s, but its ply to %s.", next, ply.after());
    Optional<Position> tried = rules().tryPlay(position, move);
    require(tried.equals(Optional.of(next)), "leads to %s, but not by tryPlay.", next);
  }

  void checkValidity() {
    List<Violation> errors = rules().validate(next);
    require(next.turn() != position.turn(), "should pass the turn, but leads to %s.", next);
    require(errors.isEmpty(), "should lead to a valid position, but leads to %s %s.", next, errors);
  }

  void checkDrop() {
    if (move.dropped().isPresent()) {
      Piece piece = Piece.of(position.turn(), move.dropped().get());
      int held = position.get(Part.POCKETS).count(piece);
      int left = next.get(Part.POCKETS).count(piece);
      require(held > 0, "drops a piece that is not in hand.");
      require(!position.board().occupied().contains(move.to()), "drops onto a piece.");
      require(left < held, "should take the %s out of the pocket.", piece);
    }
  }

  void checkPieceCount() {
    int before = pieceCount(position);
    int after = pieceCount(next);
    String format = "raises the number of pieces on the board and in hand from %s to %s, in %s.";
    require(after <= before, format, before, after, next);
  }

  private static int pieceCount(Position position) {
    return position.board().pieceSquares().size() + position.get(Part.POCKETS).pieces().size();
  }

  void checkCastlingRights() {
    if (!mayGiveRights()) {
      SquareSet gained = next.castlingRooks().difference(position.castlingRooks());
      SquareSet stale = next.castlingRooks().difference(undisturbedRights());
      require(gained.isEmpty(), "gives a right to castle with %s, where there was none.", gained);
      require(
          stale.isEmpty(),
          "should end the right to castle with %s, since the king or the rook is gone.",
          stale);
    }
  }

  /** A tally may give rights after a drop, or after a capture if it is also an effect (Circe). */
  private boolean mayGiveRights() {
    if (!(tested.reference() instanceof RuleSet set)) {
      return false;
    }
    Stream<RuleChange> tallies = set.changes().stream().filter(RuleChange.Tally.class::isInstance);
    return move.dropped().isPresent()
        ? tallies.findAny().isPresent()
        : tallies.anyMatch(RuleChange.Effect.class::isInstance) && isCaptureUnder(set);
  }

  private boolean isCaptureUnder(Rules rules) {
    return rules.isLegal(position, move) && rules.ply(position, move).isCapture();
  }

  /** Returns the castling rights whose rook and king are both still on their squares. */
  private SquareSet undisturbedRights() {
    return position.castlingRooks().filter(this::isUndisturbed);
  }

  private boolean isUndisturbed(Square rook) {
    Color side = rook.rank() == 0 ? WHITE : BLACK;
    Piece king = Piece.of(side, rules().castlingKing());
    SquareSet kings = position.board().squares(king).intersection(position.size().rank(1, side));
    return !hasChanged(rook)
        && (kings.isEmpty() || !kings.intersection(next.board().squares(king)).isEmpty());
  }

  private boolean hasChanged(Square square) {
    return !position.board().pieceAt(square).equals(next.board().pieceAt(square));
  }

  private SquareSet changedSquares() {
    SquareSet occupied = position.board().occupied().union(next.board().occupied());
    return occupied.filter(this::hasChanged);
  }

  /** Checks only an upper and a lower bound, as a move may also shift, change or revive pieces. */
  void checkCaptures() {
    List<Piece> captured = rules().capturedBy(position, move);
    Multiset<Piece> disturbed = HashMultiset.create();
    for (Square square : changedSquares().with(move.to())) {
      position.board().pieceAt(square).ifPresent(disturbed::add);
    }
    newType().ifPresent(type -> disturbed.add(Piece.of(position.turn(), type)));
    int vanished =
        position.board().pieceSquares().size()
            + (move.dropped().isPresent() ? 1 : 0)
            + (move.placement().flatMap(Placement::type).isPresent() ? 1 : 0)
            - next.board().pieceSquares().size();
    boolean fits =
        Multisets.containsOccurrences(disturbed, HashMultiset.create(captured))
            && captured.size() >= vanished;
    require(fits, "is said to capture %s, but leaves %s.", captured, next.board());
  }

  /** Returns the type of piece that the move drops or promotes to. */
  private Optional<PieceType> newType() {
    return move.dropped().or(move::promotion);
  }

  void checkEnPassant(Square victim) {
    boolean holds = !isEnPassant() || hasChanged(victim);
    require(holds, "is a capture en passant, and should remove the pawn on %s.", victim);
  }

  /** A move that is legal even without the en passant square counts only if its ply captures. */
  private boolean isEnPassant() {
    if (move.isPass() || !position.enPassant().equals(Optional.of(move.to()))) {
      return false;
    }
    return !rules().isLegal(position.withoutEnPassant(), move)
        || ((rules() instanceof RuleSet || isPawnMove()) && isCaptureUnder(rules()));
  }

  private boolean isPawnMove() {
    return position.board().squares(rules().pawnTypes()).contains(move.from());
  }

  void checkClocks() {
    boolean captures = next.board().occupied().size() < position.board().occupied().size();
    Position ticked = position.next().build();
    int clock = isPawnMove() || captures ? 0 : ticked.halfmoveClock();
    String expected = clock + " " + ticked.fullmoveNumber();
    String found = next.halfmoveClock() + " " + next.fullmoveNumber();
    require(expected.equals(found), "should leave the clocks at %s, not %s.", expected, found);
  }

  void checkNothingElseChanges() {
    Board before = position.board();
    Board after = next.board();
    if (before.squares(position.turn()).contains(move.to())) {
      SquareSet homeRank = position.size().rank(1, position.turn());
      require(
          homeRank.containsAll(changedSquares()) && pieces(before).equals(pieces(after)),
          "castles, and should only move two pieces along their rank, but leaves %s.",
          after);
      return;
    }
    PieceType type = newType().orElseGet(() -> before.pieceAt(move.from()).orElseThrow().type());
    Board expected = before.without(move.from()).with(move.to(), Piece.of(position.turn(), type));
    if (isEnPassant()) {
      expected = expected.without(position.enPassantVictim().orElseThrow());
    }
    SquareSet rights = undisturbedRights();
    require(expected.equals(after), "should leave %s, not %s.", expected, after);
    boolean keepsRights = next.castlingRooks().containsAll(rights);
    require(keepsRights, "should leave the rights to castle with %s.", rights);
  }

  private static Multiset<Piece> pieces(Board board) {
    return HashMultiset.create(board.pieces().values());
  }
}
