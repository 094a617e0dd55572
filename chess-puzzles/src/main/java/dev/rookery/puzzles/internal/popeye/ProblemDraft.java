package dev.rookery.puzzles.internal.popeye;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Board;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Conditions;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The parts of a problem that a twin can change. */
public record ProblemDraft(
    Board board, Optional<String> stipulation, ImmutableSet<RuleChange> conditions) {
  static final ProblemDraft EMPTY =
      new ProblemDraft(Board.empty(), Optional.empty(), ImmutableSet.of());

  private static final ImmutableMap<Keyword, RuleChange> CONDITIONS =
      ImmutableMap.of(
          Keyword.CIRCE, Conditions.CIRCE,
          Keyword.ANTICIRCE, Conditions.ANTICIRCE,
          Keyword.ANDERNACH, Conditions.ANDERNACH,
          Keyword.MADRASI, Conditions.MADRASI,
          Keyword.PATROL, Conditions.PATROL,
          Keyword.BLACK_MAXIMUMMER, Conditions.MAXIMUMMER,
          Keyword.WHITE_MAXIMUMMER, Conditions.WHITE_MAXIMUMMER);

  /** The words that may follow AntiCirce. Calvet is the default. */
  private static final Set<Keyword> ANTICIRCE_TYPES = Set.of(Keyword.CALVET, Keyword.CHEYLAN);

  private static final ImmutableMap<RuleChange, RuleChange> FOR_THE_OTHER_SIDE =
      ImmutableMap.of(
          Conditions.MAXIMUMMER, Conditions.WHITE_MAXIMUMMER,
          Conditions.WHITE_MAXIMUMMER, Conditions.MAXIMUMMER);

  ProblemDraft withBoard(Board changed) {
    return new ProblemDraft(changed, stipulation, conditions);
  }

  ProblemDraft withoutConditions() {
    return new ProblemDraft(board, stipulation, ImmutableSet.of());
  }

  ProblemDraft readStipulation(Words words, Predicate<String> isStipulation) {
    // The number may be a separate word, as in "h# 2".
    boolean isSplit =
        !CharMatcher.inRange('0', '9').matchesAnyOf(words.peek(0))
            && words.peek(1).matches("[0-9.]+");
    if (!isStipulation.test(words.peek(0) + (isSplit ? words.peek(1) : ""))) {
      throw words.expected(
          "a supported stipulation, such as #2, h=3 or ser-s#4, of at most 60 moves");
    }
    return new ProblemDraft(
        board, Optional.of(words.skip() + (isSplit ? words.skip() : "")), conditions);
  }

  ProblemDraft readConditions(Words words) {
    ImmutableSet.Builder<RuleChange> all = ImmutableSet.<RuleChange>builder().addAll(conditions);
    do {
      Keyword keyword = words.require(CONDITIONS.keySet());
      boolean isCheylan =
          keyword == Keyword.ANTICIRCE
              && words.accept(ANTICIRCE_TYPES).orElse(null) == Keyword.CHEYLAN;
      all.add(isCheylan ? Conditions.ANTICIRCE_CHEYLAN : requireNonNull(CONDITIONS.get(keyword)));
    } while (words.find(CONDITIONS.keySet()).isPresent());
    return new ProblemDraft(board, stipulation, all.build());
  }

  /**
   * Returns the rules. In a duplex, a condition that binds one side binds the other instead. The
   * order of the conditions in the file does not matter.
   */
  public RuleSet rules(boolean isDuplex) {
    RuleSet rules = PieceCodes.rulesFor(board);
    for (RuleChange condition : Conditions.all()) {
      RuleChange written =
          isDuplex ? FOR_THE_OTHER_SIDE.getOrDefault(condition, condition) : condition;
      rules = conditions.contains(written) ? rules.with(condition) : rules;
    }
    return rules;
  }
}
