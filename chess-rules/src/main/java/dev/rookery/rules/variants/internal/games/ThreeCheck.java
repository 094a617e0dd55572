package dev.rookery.rules.variants.internal.games;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Counts;
import dev.rookery.core.Outcome;
import dev.rookery.core.Part;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Violation;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import dev.rookery.rules.variants.internal.blocks.NoChecking;
import dev.rookery.rules.variants.internal.blocks.SideResult;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The initial position says how many checks win the game. The default is three. */
public record ThreeCheck()
    implements WellKnownVariant, RuleChange.Tally, RuleChange.Ending, RuleChange.Symmetric {
  @Override
  public String name() {
    return "Three-check";
  }

  @Override
  public Set<Part<?>> parts() {
    return Set.of(Part.CHECKS_LEFT);
  }

  @Override
  public Position tally(Ply ply) {
    Position after = ply.after();
    return ply.givesCheck()
        ? after.with(Part.CHECKS_LEFT, after.get(Part.CHECKS_LEFT).plus(ply.mover(), -1))
        : after;
  }

  @Override
  public Optional<Outcome> outcome(Turn turn) {
    Position position = turn.position();
    Counts left = position.get(Part.CHECKS_LEFT);
    if (left.get(WHITE) > 0 && left.get(BLACK) > 0) {
      return Optional.empty();
    }
    return SideResult.WIN.outcome("last-check", left.get(WHITE) > 0 ? BLACK : WHITE, position);
  }

  @Override
  public Optional<String> conflict(RuleSet rules) {
    if (rules.royalTypes(WHITE).isEmpty() && rules.royalTypes(BLACK).isEmpty()) {
      return Optional.of("checks cannot be counted where no piece is royal");
    }
    return rules.changes().contains(new NoChecking())
        ? Optional.of("checks cannot be counted where no move may give one")
        : Optional.empty();
  }

  @Override
  public List<Violation> validate(RuleSet rules, Position position) {
    Counts left = position.get(Part.CHECKS_LEFT);
    return Math.min(left.get(WHITE), left.get(BLACK)) < 0 || left.equals(Counts.of(0, 0))
        ? List.of(
            Violation.of(Reason.BAD_PART, "no game leaves " + left + " checks to give", List.of()))
        : List.of();
  }

  /** Any piece except the king can give check. With pockets, a bare king can gain such a piece. */
  @Override
  public boolean hasInsufficientMaterial(RuleSet rules, Position position, Color side) {
    Board board = position.board();
    return board.squares(side).size() == 1
        && !rules.parts().contains(Part.POCKETS)
        && StandardPieces.haveTwoRoyalKings(rules, board)
        && StandardPieces.areTheOnlyPieces(rules, position);
  }
}
