package dev.rookery.puzzles.internal.targets;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Finds the targets within reach of the positions of one problem. Threads may share it. */
public record TargetSearch(
    RuleSet rules,
    Color attacker,
    boolean isStalemate,
    MoveDistances attackerDistances,
    MoveDistances defenderDistances,
    long mostTargets) {
  /** The memory that one target needs, both while it is found and in the lists of a search. */
  private static final int BYTES_PER_TARGET = 256;

  /** The targets, which are unknown if a limit was exceeded, and the steps spent on them. */
  public record Attempt(Targets targets, long steps) {}

  /**
   * Returns a search for one side's targets that uses about the given memory, or empty if its
   * distance bounds would not hold under these rules.
   */
  public static Optional<TargetSearch> of(
      RuleSet rules, Position start, Color attacker, boolean isStalemate, long bytes) {
    Board board = start.board();
    Color defender = attacker.opposite();
    boolean hasOneKing = board.squares(defender, rules.royalTypes(defender)).size() == 1;
    if (start.size().isLarge()
        || !rules.changes().isEmpty()
        || !board.obstacles().isEmpty()
        || !rules.parts().isEmpty()
        || !hasOneKing
        || !hasSimpleRoles(rules, attacker)
        || !hasSimpleRoles(rules, defender)) {
      return Optional.empty();
    }
    MoveDistances attacking = MoveDistances.of(rules, board, attacker).orElse(null);
    MoveDistances defending = MoveDistances.of(rules, board, defender).orElse(null);
    if (attacking == null || defending == null) {
      return Optional.empty();
    }
    long mostTargets = bytes / BYTES_PER_TARGET;
    return Optional.of(
        new TargetSearch(rules, attacker, isStalemate, attacking, defending, mostTargets));
  }

  /**
   * Returns whether promotion is always possible, no royal piece promotes or arises by promotion,
   * and no piece has a region or a promotion of its own.
   */
  private static boolean hasSimpleRoles(RuleSet rules, Color side) {
    return !rules.hasSpecialRoles()
        && !rules.promotions(side).isEmpty()
        && Collections.disjoint(rules.royalTypes(side), rules.promotions(side))
        && Collections.disjoint(rules.royalTypes(side), rules.pawnTypes());
  }

  /**
   * Finds the targets that are reachable with the given number of moves for each side.
   *
   * @param poll is called periodically, and may throw to stop the work
   */
  public Attempt find(
      Position position, int attackerMoves, int defenderMoves, long mostSteps, Runnable poll) {
    NumberedPieces units =
        new NumberedPieces(rules, position, attacker, attackerDistances, defenderDistances);
    TargetFinder finder = new TargetFinder(units, isStalemate, mostSteps, mostTargets, poll);
    try {
      List<short[]> targets = finder.find(attackerMoves, defenderMoves);

      return new Attempt(
          TargetList.of(units, targets, attackerMoves, defenderMoves), finder.steps());
    } catch (TargetFinder.LimitExceeded e) {
      return new Attempt(Targets.UNKNOWN, finder.steps());
    }
  }
}
