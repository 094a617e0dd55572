package dev.rookery.rules.laws.internal.checks;

import static dev.rookery.rules.laws.internal.checks.TestedRules.unless;

import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.SquareSet;
import java.util.List;
import java.util.Optional;

/** The law that ties an outcome to the moves and the check. */
final class OutcomeChecks {
  private OutcomeChecks() {}

  static Optional<String> agreeWithThePosition(TestedRules subject, Position position) {
    Rules rules = subject.rules();
    SquareSet checkers = rules.checkers(position);
    Optional<Outcome> outcome = rules.outcome(position);
    List<Move> moves = rules.legalMoves(position);
    boolean isCheck = rules.isCheck(position);
    Optional<Color> winner = outcome.flatMap(end -> end.winner(position));
    return unless(
            isCheck != checkers.isEmpty()
                && position.board().squares(position.turn().opposite()).containsAll(checkers),
            "isCheck is %s, but the checkers, which should be enemy pieces, are %s.",
            isCheck,
            checkers)
        .or(
            () ->
                unless(
                    fits(outcome, position, isCheck, moves.isEmpty()),
                    "The outcome is %s, but the side to move is %s, with %s legal moves.",
                    words(outcome),
                    isCheck ? "in check" : "not in check",
                    moves.size()))
        .or(
            () ->
                unless(
                    rules.winner(position).equals(winner),
                    "The outcome is %s, but the winner is %s.",
                    words(outcome),
                    words(rules.winner(position))))
        .or(
            () ->
                outcome
                    .filter(Outcome.INSUFFICIENT_MATERIAL::equals)
                    .flatMap(
                        draw ->
                            subject.anyMove(
                                position,
                                (move, next) ->
                                    unless(
                                        rules.winner(next).isEmpty(),
                                        "ends the game with a winner, though the material was insufficient."))));
  }

  /** An outcome of a variant's own may hold in any position. */
  private static boolean fits(
      Optional<Outcome> outcome, Position position, boolean isCheck, boolean isStuck) {
    if (outcome.isEmpty()) {
      return !isStuck;
    } else if (outcome.get().equals(Outcome.CHECKMATE)) {
      return isStuck && isCheck;
    } else if (outcome.get().equals(Outcome.STALEMATE)) {
      return isStuck && !isCheck;
    } else if (outcome.get().equals(Outcome.SEVENTY_FIVE_MOVES)) {
      return position.halfmoveClock() >= 150 && !(isStuck && isCheck);
    }
    return !outcome.get().equals(Outcome.INSUFFICIENT_MATERIAL) || !(isStuck && isCheck);
  }

  static String words(Optional<?> value) {
    return value.map(String::valueOf).orElse("none");
  }
}
