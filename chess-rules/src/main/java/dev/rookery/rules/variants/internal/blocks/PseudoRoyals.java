package dev.rookery.rules.variants.internal.blocks;

import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * While a side has at most {@code most} pieces of one of the given types, it may not leave any of
 * them under attack. Unlike royal pieces, they can still be captured.
 *
 * @param mated the result for a side that has such a piece under attack and no legal move
 */
public record PseudoRoyals(ImmutableSet<PieceType> types, int most, SideResult mated)
    implements RuleChange.Filter, RuleChange.Ending, RuleChange.Symmetric {
  private SquareSet protectedPieces(Position position) {
    SquareSet pieces = SquareSet.of();
    for (PieceType type : types) {
      SquareSet own = position.board().squares(Piece.of(position.turn(), type));
      pieces = own.size() <= most ? pieces.union(own) : pieces;
    }
    return pieces;
  }

  @Override
  public Predicate<Ply> allowed(Turn turn) {
    RuleSet rules = turn.rules();
    SquareSet pieces = protectedPieces(turn.position());
    return ply ->
        !isAttacked(rules, ply.after().board(), afterTheMove(rules, pieces, ply), ply.mover())
            && !(ply.isCastling()
                && pieces.contains(ply.move().from())
                && castlesThroughAttack(rules, ply));
  }

  /** A dropped piece always counts. Of the promotions, only a pawn's standard one does at once. */
  private SquareSet afterTheMove(RuleSet rules, SquareSet pieces, Ply ply) {
    Move move = ply.move();
    if (move.dropped().filter(types::contains).isPresent()) {
      return pieces.with(move.to());
    }
    Board board = ply.before().board();
    Square landing = ply.landing();
    SquareSet after =
        pieces.contains(move.from()) ? pieces.without(move.from()).with(landing) : pieces;
    PieceType promotion = move.promotion().filter(types::contains).orElse(null);
    if (promotion == null
        || rules
            .piecePromotions(board.pieceAt(move.from()).orElseThrow().type())
            .contains(promotion)) {
      return after;
    }
    SquareSet alike = board.squares(Piece.of(ply.mover(), promotion));
    return alike.size() >= most ? after.difference(alike) : after.with(landing);
  }

  private static boolean castlesThroughAttack(RuleSet rules, Ply ply) {
    Square king = ply.move().from();
    SquareSet path = SquareSet.between(king, ply.landing()).with(king);
    return isAttacked(rules, ply.before().board().without(king), path, ply.mover());
  }

  private static boolean isAttacked(RuleSet rules, Board board, SquareSet squares, Color side) {
    for (Square square : squares) {
      if (!rules.attackers(board, square, side.opposite()).isEmpty()) {
        return true;
      }
    }
    return false;
  }

  @Override
  public Violation refusal(Ply ply) {
    String message =
        "the move would leave under attack a piece that its side cannot afford to lose";
    return Violation.of(Reason.INTO_CHECK, message, List.of());
  }

  @Override
  public Optional<Outcome> outcome(Turn turn) {
    Position position = turn.position();
    return isAttacked(turn.rules(), position.board(), protectedPieces(position), position.turn())
            && turn.moves().isEmpty()
        ? mated.outcome("last-piece-mated", position.turn(), position)
        : Optional.empty();
  }
}
