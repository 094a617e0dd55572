package dev.rookery.rules.variants;

import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleChange;
import java.util.Set;

record CapturesToHand() implements RuleChange.Tally, Impartial {
  @Override
  public String name() {
    return "Captures to hand";
  }

  @Override
  public Set<Part<?>> parts() {
    return Set.of(Part.POCKETS, Part.PROMOTED);
  }

  @Override
  public Position tally(Ply ply) {
    Position after = ply.after();
    if (!ply.isCapture()) {
      return after;
    }
    PieceType type = ply.captured().orElseThrow().type();
    if (ply.before().get(Part.PROMOTED).contains(ply.victim().orElseThrow())) {
      type = ply.rules().pawnTypes().stream().findFirst().orElse(type);
    }
    return after.with(Part.POCKETS, after.get(Part.POCKETS).plus(Piece.of(ply.mover(), type)));
  }
}
