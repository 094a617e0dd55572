package dev.rookery.rules.laws.internal.checks;

import static dev.rookery.rules.laws.internal.checks.TestedRules.unless;

import com.google.common.collect.Sets;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/** The laws that compare rules with a reference. */
final class ReferenceChecks {
  private ReferenceChecks() {}

  /** Compares a rule set with its own definition. */
  static Optional<String> withTheDefinition(TestedRules subject, Position position) {
    TestedRules itself = new TestedRules(subject.rules(), subject.rules(), subject.claims());
    return onMoves(itself, position)
        .or(() -> onResults(itself, position))
        .or(() -> onCheck(itself, position))
        .or(() -> onOutcome(itself, position));
  }

  static Optional<String> onMoves(TestedRules subject, Position position) {
    Set<Move> found = new LinkedHashSet<>(subject.rules().legalMoves(position));
    Set<Move> expected = new LinkedHashSet<>(subject.oracle().legalMoves(position));
    return Sets.difference(expected, found).stream()
        .findFirst()
        .map(move -> move + " should be legal, but is not listed.")
        .or(
            () ->
                Sets.difference(found, expected).stream()
                    .findFirst()
                    .map(
                        move ->
                            move
                                + " is listed, but should be illegal: "
                                + subject
                                    .oracle()
                                    .whyIllegal(position, move)
                                    .map(Violation::message)
                                    .orElse("the reference lacks it")
                                + "."));
  }

  static Optional<String> onResults(TestedRules subject, Position position) {
    Rules reference = subject.oracle();
    return subject.anyMove(
        position,
        (move, found) ->
            reference
                .tryPlay(position, move)
                .flatMap(
                    expected ->
                        unless(
                            isSame(reference, expected, found),
                            "should lead to %s, not %s.",
                            expected.toString(reference.parts()),
                            found.toString(reference.parts()))));
  }

  /** Programs differ on whether to record an en passant square that cannot be used. */
  private static boolean isSame(Rules reference, Position expected, Position found) {
    return expected.equals(found)
        || (expected.withoutEnPassant().equals(found.withoutEnPassant())
            && reference.validate(found).isEmpty()
            && !reference.hasLegalEnPassant(expected)
            && !reference.hasLegalEnPassant(found));
  }

  static Optional<String> onCheck(TestedRules subject, Position position) {
    SquareSet expected = subject.oracle().checkers(position);
    SquareSet found = subject.rules().checkers(position);
    return unless(expected.equals(found), "The checkers should be %s, not %s.", expected, found);
  }

  static Optional<String> onOutcome(TestedRules subject, Position position) {
    Optional<Outcome> expected = subject.oracle().outcome(position);
    Optional<Outcome> found = subject.rules().outcome(position);
    return unless(
        expected.equals(found),
        "The outcome should be %s, not %s.",
        words(expected, position),
        words(found, position));
  }

  private static String words(Optional<Outcome> outcome, Position position) {
    return OutcomeChecks.words(outcome)
        + outcome
            .flatMap(end -> end.winner(position))
            .map(side -> " (" + side + " wins)")
            .orElse("");
  }
}
