package dev.rookery.rules.variants.internal.blocks;

import com.google.common.base.Ascii;
import dev.rookery.core.Outcome;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import java.util.Optional;

/** Changes the result of checkmate or of stalemate. */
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
    // The test that usually fails comes first. For checkmate that is also the cheaper one.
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
    String ending = isInCheck ? "checkmate" : "stalemate";
    for (SideResult other : SideResult.values()) {
      if (other != result && rules.changes().contains(new NoMovesResult(isInCheck, other))) {
        return Optional.of(ending + " cannot have two different results");
      }
    }
    return Optional.empty();
  }
}
