package dev.rookery.rules.internal.mechanics;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import dev.rookery.rules.Movement;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.internal.geometry.Rays;
import dev.rookery.rules.internal.setup.Setup;
import java.util.Optional;
import java.util.function.Function;

/**
 * The pieces, the stages and the special moves of a rule set, which all else here is built from.
 */
public record Mechanics(
    Setup setup,
    Sides sides,
    Stages stages,
    MoveCodes codes,
    Castling castling,
    EnPassant enPassant,
    Checks checks,
    Placements placements) {
  public static Mechanics of(
      RuleSet rules, Setup setup, Function<Movement, Optional<Rays>> raysOf) {
    Sides sides = new Sides(new Side(WHITE, setup, raysOf), new Side(BLACK, setup, raysOf));
    Stages stages = new Stages(rules, setup.changes());
    return new Mechanics(
        setup,
        sides,
        stages,
        new MoveCodes(setup.types()),
        new Castling(setup),
        new EnPassant(sides, setup),
        new Checks(sides, stages),
        new Placements(setup, sides, stages));
  }
}
