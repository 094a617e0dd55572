package dev.rookery.rules.variants.internal.blocks;

import dev.rookery.core.Outcome;
import dev.rookery.core.Part;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.Turn;
import java.util.Optional;
import java.util.Set;

/**
 * A side that mates by dropping a piece of the given type loses, as with a pawn in shogi. The part
 * holds the square of the drop, and is set only in that final position.
 */
public record DropMateLoses(PieceType type)
    implements RuleChange.Tally, RuleChange.Ending, RuleChange.Symmetric {
  private static final Part<SquareSet> MATING_DROP = Part.squares("mating-drop");

  @Override
  public Set<Part<?>> parts() {
    return Set.of(MATING_DROP);
  }

  @Override
  public Position tally(Ply ply) {
    boolean mates =
        type.equals(ply.move().dropped().orElse(null))
            && ply.givesCheck()
            && ply.rules().outcome(ply.after()).equals(Optional.of(Outcome.CHECKMATE));
    return mates ? ply.after().with(MATING_DROP, SquareSet.of(ply.move().to())) : ply.after();
  }

  @Override
  public Optional<Outcome> outcome(Turn turn) {
    return turn.position().get(MATING_DROP).isEmpty()
        ? Optional.empty()
        : Optional.of(Outcome.win("drop-mate"));
  }
}
