package dev.rookery.rules.laws;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.CharMatcher;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.rules.laws.internal.checks.RulesLaw;
import dev.rookery.rules.laws.internal.checks.TestedRules;
import dev.rookery.rules.laws.internal.scenes.PositionGenerator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Measures the kit by what it catches. */
class PlantedMistakesTest {
  private static final int SEEDS = 3 * Integer.getInteger("rookery.times", 1);
  private static final Map<List<Object>, List<Position>> SAMPLES = new HashMap<>();
  private static final Pattern PLACEMENT = Pattern.compile("FEN: ([^ \\[]+)");

  private static List<Position> sample(Mailbox.Kind kind, int seed, int tries) {
    return SAMPLES.computeIfAbsent(
        List.of(kind, seed, tries),
        key -> new PositionGenerator(kind.reference()).sample(seed, tries));
  }

  /** Tries the laws of agreement on a small sample, and on a report's sample if that passes. */
  private static Optional<String> firstFailure(Mailbox rules, int seed) {
    return firstFailure(rules, seed, RulesLaw.TRIES)
        .or(() -> firstFailure(rules, seed, RulesLaw.MOST_TRIES));
  }

  private static Optional<String> firstFailure(Mailbox rules, int seed, int tries) {
    TestedRules tested = TestedRules.of(rules, rules.kind().reference());
    for (Position position : sample(rules.kind(), seed, tries)) {
      for (RulesLaw law : RulesLaw.OF_AGREEMENT) {
        Optional<String> failure = law.counterexample(tested, position);
        if (failure.isPresent()) {
          return failure;
        }
      }
    }
    return Optional.empty();
  }

  @ParameterizedTest
  @EnumSource(Mistake.class)
  @Tag("slow")
  void isCaughtOnEverySeedAndShrunk(Mistake mistake) {
    for (int seed = 0; seed < SEEDS; seed++) {
      String failure =
          firstFailure(new Mailbox(mistake.kind, Set.of(mistake)), seed)
              .orElse("none on seed " + seed);
      Matcher placement = PLACEMENT.matcher(failure);
      assertTrue(placement.find(), failure);
      assertTrue(
          CharMatcher.forPredicate(Character::isLetter).countIn(placement.group(1)) <= 6, failure);
    }
  }

  @ParameterizedTest
  @EnumSource(Mailbox.Kind.class)
  @Tag("slow")
  void withoutAMistakeNothingIsBlamed(Mailbox.Kind kind) {
    assertEquals(Optional.empty(), firstFailure(new Mailbox(kind, Set.of()), 0, RulesLaw.TRIES));
  }

  @Test
  @Tag("slow")
  void aReportBlamesOnlyTheLawsThatAreBroken() {
    RulesReport report =
        RulesReport.of(
            RightRulesTest.SMALL.withPromotions(
                List.of(PieceType.QUEEN, PieceType.ROOK, PieceType.BISHOP)),
            RightRulesTest.SMALL);
    assertEquals(Set.of("has the moves of the reference"), report.failures().keySet());
  }

  @ParameterizedTest
  @CsvSource({
    "RIGHT_SURVIVES_ITS_ROOKS_CAPTURE, RIGHTS_NEVER_COME_BACK_AND_FIT_THE_BOARD",
    "RIGHT_SURVIVES_THE_KINGS_MOVE, RIGHTS_NEVER_COME_BACK_AND_FIT_THE_BOARD",
    "EN_PASSANT_LEAVES_ITS_VICTIM, EN_PASSANT_TAKES_ITS_VICTIM",
    "ALWAYS_CHECKMATE, THE_OUTCOME_AGREES_WITH_THE_MOVES",
    "STALEMATE_IS_MATE, THE_OUTCOME_AGREES_WITH_THE_MOVES",
    "DRAW_AFTER_FIFTY_MOVES, THE_OUTCOME_AGREES_WITH_THE_MOVES",
    "A_DROP_STAYS_IN_HAND, JUDGES_DROPS_AS_IT_LISTS",
    "PAWNS_BLOW_UP, WHAT_IS_CAPTURED_IS_WHAT_LEFT_THE_BOARD",
    "NO_EN_PASSANT_ON_THE_H_FILE, HAS_THE_MIRRORS_IT_CLAIMS",
    "CAPTURE_KEEPS_THE_CLOCK, THE_CLOCKS_RUN_AS_USUAL",
    "ANY_ROOK_MOVE_ENDS_BOTH_RIGHTS, A_MOVE_DOES_NOTHING_ELSE",
    "ANY_PIECE_TAKES_EN_PASSANT, A_MOVE_DOES_NOTHING_ELSE"
  })
  void isCaughtWithoutAReference(Mistake mistake, RulesLaw law) {
    Mailbox rules = new Mailbox(mistake.kind, Set.of(mistake));
    TestedRules tested = TestedRules.of(rules, rules);
    assertTrue(
        sample(mistake.kind, 0, law.tries()).stream()
            .anyMatch(position -> law.counterexample(tested, position).isPresent()));
  }

  @Test
  void aFailureShowsTheMoveAndWhatWasExpected() {
    String failure =
        firstFailure(new Mailbox(Mailbox.Kind.STANDARD, Set.of(Mistake.KINGS_MAY_TOUCH)), 0)
            .orElseThrow();
    assertTrue(
        failure.matches(
            "(?s)Broken law: has the moves of the reference\n\\w{4} is listed, but should be illegal: .*king.*\n8 .*FEN: .*"),
        failure);
  }
}
