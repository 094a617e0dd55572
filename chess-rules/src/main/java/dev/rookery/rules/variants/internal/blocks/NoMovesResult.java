package dev.rookery.rules.variants.internal.blocks;

import com.google.common.base.Ascii;
import dev.rookery.core.Outcome;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import java.util.Optional;

/** Another result for checkmate, or for stalemate. */
public record NoMovesResult(boolean isInCheck, SideResult result)
    implements RuleChange.Ending, RuleChange.Symmetric {
  public static NoMovesResult checkmate(SideResult result) {
    return new NoMovesResult(true, result);
  }

  public static NoMovesResult stalemate(SideResult result) {
    return new NoMovesResult(false, result);
  }

  @Override
  public String name() {
    return (isInCheck ? "Checkmate " : "Stalemate ") + Ascii.toLowerCase(result.name());
  }

  @Override
  public Optional<Outcome> outcome(Turn turn) {
    Position position = turn.position();
    // Check is the cheaper question, and so comes first where it usually settles the matter.
    boolean holds =
        isInCheck
            ? turn.rules().isCheck(position) && turn.moves().isEmpty()
            : turn.moves().isEmpty() && !turn.rules().isCheck(position);
    return holds
        ? result.outcome(isInCheck ? "checkmate" : "stalemate", position.turn(), position)
        : Optional.empty();
  }

  @Override
  public Optional<String> conflict(RuleSet rules) {
    return rules.changes().stream()
        .filter(
            change ->
                change instanceof NoMovesResult other
                    && other.isInCheck == isInCheck
                    && other.result != result)
        .findFirst()
        .map(
            other ->
                (isInCheck ? "checkmate" : "stalemate") + " cannot have two different results");
  }
}
