package dev.rookery.rules.variants.internal.blocks;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Direction;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.core.Violation;
import dev.rookery.rules.Placements;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.util.List;
import java.util.Set;

/** When a piece first leaves a {@linkplain Part#GATES gate}, one from the pocket may enter. */
public record Gating() implements RuleChange.UniformPlacing, RuleChange.Tally {
  @Override
  public Set<Part<?>> parts() {
    return Set.of(Part.POCKETS, Part.GATES);
  }

  @Override
  public Placements placements(Position position) {
    return Placements.pieceInHand(position.get(Part.GATES)).onSquareLeft();
  }

  @Override
  public Position tally(Ply ply) {
    Position after = ply.after();
    SquareSet before = after.get(Part.GATES);
    if (before.isEmpty() || ply.move().isPass()) {
      return after;
    }
    SquareSet gates =
        before
            .without(ply.move().from())
            .without(ply.move().to())
            .intersection(after.board().pieceSquares());
    boolean usesThePocket = ply.move().placement().isPresent() || ply.move().dropped().isPresent();
    if (usesThePocket && hasNothingToEnter(ply)) {
      gates = gates.difference(after.size().rank(1, ply.mover()));
    }
    return gates.equals(before) ? after : after.with(Part.GATES, gates);
  }

  /** Always false if the rules track promoted pieces, because then captures refill the pockets. */
  private static boolean hasNothingToEnter(Ply ply) {
    for (Piece piece : ply.after().get(Part.POCKETS).pieces()) {
      if (piece.color() == ply.mover()) {
        return false;
      }
    }
    return !ply.rules().parts().contains(Part.PROMOTED);
  }

  @Override
  public List<Violation> validate(RuleSet rules, Position position) {
    SquareSet backRanks = position.size().rank(1, WHITE).union(position.size().rank(1, BLACK));
    SquareSet possible = backRanks.intersection(position.board().pieceSquares());
    SquareSet wrong = position.get(Part.GATES).difference(possible);
    if (wrong.isEmpty()) {
      return List.of();
    }
    String message = "no piece is waiting to leave the gate on " + wrong.first();
    return List.of(Violation.of(Reason.BAD_PART, message, wrong));
  }

  @Override
  public boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return symmetry.apply(Direction.NORTH).equals(swapsColors ? Direction.SOUTH : Direction.NORTH);
  }
}
