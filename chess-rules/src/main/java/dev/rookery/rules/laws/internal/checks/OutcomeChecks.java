package dev.rookery.rules.laws.internal.checks;

import static dev.rookery.rules.laws.internal.checks.BrokenLaw.require;

import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.SquareSet;
import java.util.List;
import java.util.Optional;

/** Checks that the outcome agrees with the legal moves and the checkers. */
final class OutcomeChecks {
  private OutcomeChecks() {}

  static void agreeWithThePosition(TestedRules tested, Position position) {
    Rules rules = tested.rules();
    SquareSet checkers = rules.checkers(position);
    Optional<Outcome> outcome = rules.outcome(position);
    List<Move> moves = rules.legalMoves(position);
    boolean isCheck = rules.isCheck(position);
    SquareSet enemies = position.board().squares(position.turn().opposite());
    require(
        isCheck != checkers.isEmpty() && enemies.containsAll(checkers),
        "isCheck is %s, but the checkers, which should be enemy pieces, are %s.",
        isCheck,
        checkers);
    require(
        outcome.map(end -> fits(end, position, isCheck, moves.isEmpty())).orElse(!moves.isEmpty()),
        "The outcome is %s, but the side to move is %s, with %s legal moves.",
        orNone(outcome),
        isCheck ? "in check" : "not in check",
        moves.size());
    Optional<Color> winner = rules.winner(position);
    boolean agree = winner.equals(outcome.flatMap(end -> end.winner(position)));
    require(agree, "The outcome is %s, but the winner is %s.", orNone(outcome), orNone(winner));
    if (outcome.equals(Optional.of(Outcome.INSUFFICIENT_MATERIAL))) {
      for (PlayedMove played : tested.playEachMove(position)) {
        played.require(
            rules.winner(played.next()).isEmpty(),
            "ends the game with a winner, though the material was insufficient.");
      }
    }
  }

  /** An outcome that a variant defines fits any position. */
  private static boolean fits(
      Outcome outcome, Position position, boolean isCheck, boolean isStuck) {
    boolean isMate = isStuck && isCheck;
    if (outcome.equals(Outcome.CHECKMATE)) {
      return isMate;
    } else if (outcome.equals(Outcome.STALEMATE)) {
      return isStuck && !isCheck;
    } else if (outcome.equals(Outcome.SEVENTY_FIVE_MOVES)) {
      return position.halfmoveClock() >= 150 && !isMate;
    }
    return !outcome.equals(Outcome.INSUFFICIENT_MATERIAL) || !isMate;
  }

  static String orNone(Optional<?> value) {
    return value.map(String::valueOf).orElse("none");
  }
}
