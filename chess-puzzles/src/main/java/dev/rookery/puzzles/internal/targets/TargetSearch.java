package dev.rookery.puzzles.internal.targets;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Finds the targets within reach of the positions of one problem. Threads may share it. */
public final class TargetSearch {
  /** What a target takes while it is found, and in the lists of a search. */
  private static final int BYTES_PER_TARGET = 256;

  private final RuleSet rules;
  private final Color attacker;
  private final boolean isStalemate;
  private final MoveDistances attackerDistances;
  private final MoveDistances defenderDistances;
  private final long mostTargets;

  /** The targets, which are unknown if a limit was passed, and the work that went into them. */
  public record Attempt(Targets targets, long steps) {}

  private TargetSearch(
      RuleSet rules,
      Color attacker,
      boolean isStalemate,
      MoveDistances attackerDistances,
      MoveDistances defenderDistances,
      long bytes) {
    this.rules = rules;
    this.attacker = attacker;
    this.isStalemate = isStalemate;
    this.attackerDistances = attackerDistances;
    this.defenderDistances = defenderDistances;
    this.mostTargets = bytes / BYTES_PER_TARGET;
  }

  /**
   * Returns the search for one side's targets, in about so much memory, unless its bounds would not
   * hold under these rules.
   */
  public static Optional<TargetSearch> of(
      RuleSet rules, Position start, Color attacker, boolean isStalemate, long bytes) {
    Board board = start.board();
    Color defender = attacker.opposite();
    boolean hasOneKing =
        board.squares(rules.royalTypes(defender)).intersection(board.squares(defender)).size() == 1;
    if (!rules.changes().isEmpty()
        || !board.obstacles().isEmpty()
        || !rules.parts().isEmpty()
        || !hasOneKing
        || !hasPlainRoles(rules, attacker)
        || !hasPlainRoles(rules, defender)) {
      return Optional.empty();
    }
    return MoveDistances.of(rules, board, attacker)
        .flatMap(
            first ->
                MoveDistances.of(rules, board, defender)
                    .map(
                        second ->
                            new TargetSearch(rules, attacker, isStalemate, first, second, bytes)));
  }

  /**
   * Returns whether promotion is always possible and neither makes nor unmakes a royal piece, and
   * whether no piece has a region or a promotion of its own.
   */
  private static boolean hasPlainRoles(RuleSet rules, Color side) {
    return !rules.hasSpecialRoles()
        && !rules.promotions(side).isEmpty()
        && Collections.disjoint(rules.royalTypes(side), rules.promotions(side))
        && Collections.disjoint(rules.royalTypes(side), rules.pawnTypes());
  }

  /**
   * Works out the targets that so many moves of each side could reach.
   *
   * @param poll is run now and then, and may throw to stop the work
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
    } catch (TargetFinder.TooMany e) {
      return new Attempt(Targets.UNKNOWN, finder.steps());
    }
  }
}
