package dev.rookery.rules.variants.internal.blocks;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Color;
import dev.rookery.core.Counts;
import dev.rookery.core.Outcome;
import dev.rookery.core.Part;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Symmetry;
import dev.rookery.core.Violation;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Lets some sides pass at will, and others only when they have no other move. The position
 * remembers who has just passed, because two passes in a row end the game.
 */
public record Passes(Set<Color> atWill, Set<Color> whenStuck)
    implements RuleChange.Passing, RuleChange.Tally, RuleChange.Filter, RuleChange.Ending {
  private static final Part<Counts> PASSED = Part.counter("passed", 0);

  @Override
  public String name() {
    return atWill.isEmpty() ? "Passing on stalemate" : "Passing";
  }

  @Override
  public Set<Part<?>> parts() {
    return Set.of(PASSED);
  }

  @Override
  public boolean mayPass(RuleSet rules, Position position) {
    return atWill.contains(position.turn()) || whenStuck.contains(position.turn());
  }

  @Override
  public Position tally(Ply ply) {
    Counts passed =
        ply.move().isPass() ? ply.before().get(PASSED).plus(ply.mover(), 1) : PASSED.initial();
    return ply.after().with(PASSED, passed);
  }

  @Override
  public Predicate<Ply> allowed(Turn turn) {
    return atWill.contains(turn.position().turn()) || turn.moves().size() == 1
        ? ANY
        : ply -> !ply.move().isPass();
  }

  @Override
  public Violation refusal(Ply ply) {
    return Violation.of(Reason.PASS, "a side may pass only when it has no other move", List.of());
  }

  @Override
  public Optional<Outcome> outcome(Turn turn) {
    Counts passed = turn.position().get(PASSED);
    return passed.get(WHITE) > 0 && passed.get(BLACK) > 0
        ? Optional.of(Outcome.draw("both-passed"))
        : Optional.empty();
  }

  @Override
  public Optional<String> conflict(RuleSet rules) {
    return rules.changes().stream().filter(Passes.class::isInstance).count() > 1
        ? Optional.of("a game can have only one rule for passing")
        : Optional.empty();
  }

  @Override
  public boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return !swapsColors || (atWill.size() != 1 && whenStuck.size() != 1);
  }
}
