package dev.rookery.puzzles.internal.popeye;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Position;
import dev.rookery.puzzles.solver.Stipulation;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Conditions;
import java.util.Optional;

/** What a twin can change of a problem. */
record Draft(Board board, Optional<Stipulation> stipulation, ImmutableSet<RuleChange> conditions) {
  static final Draft EMPTY = new Draft(Board.empty(), Optional.empty(), ImmutableSet.of());

  private static final ImmutableMap<String, RuleChange> CONDITIONS =
      ImmutableMap.of(
          "andernachchess", Conditions.ANDERNACH,
          "anticirce", Conditions.ANTICIRCE,
          "blackmaximummer", Conditions.MAXIMUMMER,
          "circe", Conditions.CIRCE,
          "madrasi", Conditions.MADRASI,
          "maximummer", Conditions.MAXIMUMMER,
          "patrolchess", Conditions.PATROL,
          "patrouille", Conditions.PATROL);

  /** The name of the usual type of Anticirce, which may follow it. */
  private static final ImmutableMap<String, RuleChange> CALVET =
      ImmutableMap.of("calvet", Conditions.ANTICIRCE);

  Draft withBoard(Board changed) {
    return new Draft(changed, stipulation, conditions);
  }

  Draft withoutConditions() {
    return new Draft(board, stipulation, ImmutableSet.of());
  }

  Draft readStipulation(Words words) {
    // Its number may stand apart, as in "h# 2".
    boolean isSplit =
        !CharMatcher.inRange('0', '9').matchesAnyOf(words.peek(0))
            && words.peek(1).matches("[0-9.]+");
    Stipulation read;
    try {
      read = Stipulation.parse(words.peek(0) + (isSplit ? words.peek(1) : ""));
    } catch (IllegalArgumentException e) {
      throw words.expected(
          "a stipulation that we have, such as #2, h=3 or ser-s#4, of at most 60 moves");
    }
    words.skip();
    if (isSplit) {
      words.skip();
    }
    return new Draft(board, Optional.of(read), conditions);
  }

  Draft readConditions(Words words) {
    ImmutableSet.Builder<RuleChange> all = ImmutableSet.<RuleChange>builder().addAll(conditions);
    if (words.find(CONDITIONS).isEmpty()) {
      throw words.expected("Circe, Anticirce, Andernach, Madrasi, Patrol or Maximummer");
    }
    while (words.find(CONDITIONS).isPresent()) {
      RuleChange condition = words.accept(CONDITIONS).orElseThrow();
      all.add(condition);
      words.accept(Maps.filterValues(CALVET, condition::equals));
    }
    return new Draft(board, stipulation, all.build());
  }

  /** Conditions go in a fixed order, since that in the file means nothing. */
  RuleSet rules() {
    RuleSet rules = PieceCodes.rulesFor(board);
    for (RuleChange condition : Conditions.all()) {
      rules = conditions.contains(condition) ? rules.with(condition) : rules;
    }
    return rules;
  }

  /**
   * Returns the diagram under the conventions of problems, or in a duplex with the other side to
   * start.
   */
  Position position(boolean isDuplex) {
    Color starter = Conventions.starter(stipulation.orElseThrow());
    return Position.of(board, isDuplex ? starter.opposite() : starter)
        .withCastlingRooks(Conventions.castlingRooks(board));
  }
}
