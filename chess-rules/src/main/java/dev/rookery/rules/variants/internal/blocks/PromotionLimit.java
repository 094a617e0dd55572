package dev.rookery.rules.variants.internal.blocks;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Violation;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.Turn;
import java.util.List;
import java.util.function.Predicate;

/** Forbids promotion to a type once the side has the given number of that type on the board. */
public record PromotionLimit(ImmutableMap<PieceType, Integer> limits)
    implements RuleChange.Filter, RuleChange.Symmetric {
  @Override
  public Predicate<Ply> allowed(Turn turn) {
    Position position = turn.position();
    Predicate<PieceType> isFull =
        type ->
            position.board().squares(Piece.of(position.turn(), type)).size()
                >= limits.getOrDefault(type, Integer.MAX_VALUE);
    boolean mayForbid = Iterables.any(limits.keySet(), isFull::test) && turn.canPromote();
    return mayForbid ? ply -> ply.move().promotion().filter(isFull).isEmpty() : ANY;
  }

  @Override
  public Violation refusal(Ply ply) {
    PieceType type = ply.move().promotion().orElseThrow();
    String message = ply.mover() + " cannot have another " + type + " by promotion";
    return Violation.of(Reason.PROMOTION_NOT_ALLOWED, message, List.of());
  }
}
