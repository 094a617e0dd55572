package dev.rookery.rules.laws.internal.checks;

import static dev.rookery.rules.laws.internal.checks.BrokenLaw.require;

import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/** Checks that rules agree with a reference. */
final class ReferenceChecks {
  private ReferenceChecks() {}

  static void compareWithTheDefinition(TestedRules tested, Position position) {
    TestedRules itself = TestedRules.withoutClaims(tested.rules(), tested.rules());
    compareMoves(itself, position);
    compareResults(itself, position);
    comparePlies(itself, position);
    compareCheckers(itself, position);
    compareOutcomes(itself, position);
  }

  static void compareMoves(TestedRules tested, Position position) {
    Set<Move> found = new LinkedHashSet<>(tested.rules().legalMoves(position));
    Set<Move> expected = new LinkedHashSet<>(tested.oracle().legalMoves(position));
    for (Move move : expected) {
      require(found.contains(move), "%s should be legal, but is not listed.", move);
    }
    for (Move move : found) {
      if (!expected.contains(move)) {
        Optional<Violation> why = tested.oracle().whyIllegal(position, move);
        String reason = why.map(Violation::message).orElse("the reference lacks it");
        throw new BrokenLaw("%s is listed, but should be illegal: %s.", move, reason);
      }
    }
  }

  static void compareResults(TestedRules tested, Position position) {
    Rules oracle = tested.oracle();
    for (PlayedMove played : tested.playEachMove(position)) {
      Optional<Position> result = oracle.tryPlay(position, played.move());
      if (result.isPresent() && !isSame(oracle, result.get(), played.next())) {
        String expected = result.get().toString(oracle.parts());
        String found = played.next().toString(oracle.parts());
        throw new BrokenLaw("%s should lead to %s, not %s.", played.move(), expected, found);
      }
    }
  }

  private static void comparePlies(TestedRules tested, Position position) {
    for (Ply ply : TestedRules.sampled(tested.rules().legalPlies(position), Ply::move)) {
      String expected = PlyChecks.description(tested.oracle().ply(position, ply.move()));
      String found = PlyChecks.description(ply);
      require(
          expected.equals(found),
          "%s should be described as %s, not as %s.",
          ply.move(),
          expected,
          found);
    }
  }

  /** Programs differ on whether to record an en passant square that cannot be used. */
  private static boolean isSame(Rules reference, Position expected, Position found) {
    return expected.equals(found)
        || (expected.withoutEnPassant().equals(found.withoutEnPassant())
            && reference.validate(found).isEmpty()
            && !reference.hasLegalEnPassant(expected)
            && !reference.hasLegalEnPassant(found));
  }

  static void compareCheckers(TestedRules tested, Position position) {
    SquareSet expected = tested.oracle().checkers(position);
    SquareSet found = tested.rules().checkers(position);
    require(expected.equals(found), "The checkers should be %s, not %s.", expected, found);
  }

  static void compareOutcomes(TestedRules tested, Position position) {
    Optional<Outcome> expected = tested.oracle().outcome(position);
    Optional<Outcome> found = tested.rules().outcome(position);
    String format = "The outcome should be %s, not %s.";
    require(
        expected.equals(found), format, describe(expected, position), describe(found, position));
  }

  private static String describe(Optional<Outcome> outcome, Position position) {
    Optional<Color> winner = outcome.flatMap(end -> end.winner(position));
    return OutcomeChecks.orNone(outcome) + winner.map(side -> " (" + side + " wins)").orElse("");
  }
}
