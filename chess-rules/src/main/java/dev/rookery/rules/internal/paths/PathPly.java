package dev.rookery.rules.internal.paths;

import dev.rookery.core.Board;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.LazyPly;
import dev.rookery.rules.internal.ResolvedMove;
import dev.rookery.rules.internal.ResolvedMove.Kind;
import java.util.function.BiPredicate;

/**
 * The ply of a safe move. It plays an <em>ordinary</em> move itself, which is one that changes only
 * two squares and the clocks. The definition plays all others.
 */
final class PathPly extends LazyPly {
  private final PathRules rules;
  private final BiPredicate<Position, Move> mayReply;

  /** {@code mayReply} tests an en passant reply. */
  PathPly(PathRules rules, Position before, Move move, BiPredicate<Position, Move> mayReply) {
    super(rules.stages.rules, before, move);
    this.rules = rules;
    this.mayReply = mayReply;
  }

  @Override
  protected ResolvedMove resolved() {
    Board board = before().board();
    Square to = move().to();
    if (move().dropped().isPresent()
        || board.squares(mover()).contains(to)
        || before().enPassant().orElse(null) == to) {
      return rules.definition.resolve(before(), move());
    }
    return new ResolvedMove(
        before(), move(), Kind.ORDINARY, to, board.occupied().intersection(SquareSet.of(to)));
  }

  @Override
  protected Position findAfter() {
    ResolvedMove resolved = resolved();
    if (resolved.kind() == Kind.ORDINARY
        && move().promotion().isEmpty()
        && !touchesAMarkedSquare()) {
      boolean isPawn = rules.pieces.on(before().board(), move().from()).isPawn();
      Board after = before().board().move(move().from(), move().to());
      if (!(isPawn && mayAllowEnPassant(after))) {
        return rules.stages.afterTallies(
            resolved, before().next(after, isPawn || !resolved.victims().isEmpty()));
      }
    }
    return rules.definition.withoutUselessEnPassant(rules.definition.after(resolved), mayReply);
  }

  /** Returns whether the move may end a castling right, or move or take a promoted piece. */
  private boolean touchesAMarkedSquare() {
    Position position = before();
    SquareSet marked = position.castlingRooks();
    if (!marked.isEmpty()) {
      marked = marked.union(position.board().squares(rules.setup.castlingKing()));
    }
    marked =
        marked
            .union(position.get(Part.PROMOTED))
            .union(position.get(rules.setup.originalTypes()).occupied());
    return marked.contains(move().from()) || marked.contains(move().to());
  }

  private boolean mayAllowEnPassant(Board after) {
    SquareSet passed = SquareSet.between(move().from(), move().to());
    return passed.size() == 1
        && !rules.safeMoves.enPassantCapturers(after, mover().opposite(), passed.first()).isEmpty();
  }
}
