package dev.rookery.rules.laws.internal.checks;

import static dev.rookery.rules.laws.internal.checks.Subject.unless;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.rookery.core.Part;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.laws.RulesLaws;
import dev.rookery.rules.laws.internal.scenes.Positions;
import dev.rookery.rules.laws.internal.scenes.Scene;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/** Each law of a set of rules, by the function that finds where a position breaks it. */
public enum RulesLaw {
  LISTS_EACH_MOVE_ONCE(Judging::listsOnce),
  JUDGES_ONE_MOVE_AS_IT_LISTS(Judging::judgesMoves),
  JUDGES_DROPS_AS_IT_LISTS(Judging::judgesDrops),
  A_REFUSAL_HAS_A_REASON(Judging::explainsRefusals),
  EVERY_WAY_OF_PLAYING_AGREES(Judging::playsOneWay),
  UNDO_AND_REPLAY_RESTORES_A_GAME(Judging::replays),
  LEGAL_MOVES_LEAD_TO_VALID_POSITIONS(Consequences::areValid),
  RIGHTS_NEVER_COME_BACK_AND_FIT_THE_BOARD(Consequences::keepRightsFitting),
  WHAT_IS_CAPTURED_IS_WHAT_LEFT_THE_BOARD(Consequences::accountForCaptures),
  EN_PASSANT_TAKES_ITS_VICTIM(Consequences::takeEnPassant),
  THE_OUTCOME_AGREES_WITH_THE_MOVES(Outcomes::agreeWithThePosition),
  BLACK_IS_WHITE_TURNED_ROUND(Mirror.HALF_TURN::fault),
  HAS_THE_MIRRORS_IT_CLAIMS(
      (subject, position) ->
          Mirror.RANKS.fault(subject, position).or(() -> Mirror.FILES.fault(subject, position))),
  PARTS_SURVIVE_SYMMETRIES(
      (subject, position) ->
          subject.rules().parts().stream()
              .flatMap(part -> Mirror.partFault(subject.rules(), position, part).stream())
              .findFirst()),

  THE_CLOCKS_RUN_AS_USUAL(Consequences::tickTheClocks),
  A_MOVE_DOES_NOTHING_ELSE(Consequences::doNothingElse),

  HAS_THE_MOVES_OF_THE_REFERENCE(Agreement::onMoves),
  HAS_THE_RESULTS_OF_THE_REFERENCE(Agreement::onResults),
  HAS_THE_CHECKS_OF_THE_REFERENCE(Agreement::onCheck),
  HAS_THE_OUTCOMES_OF_THE_REFERENCE(Agreement::onOutcome);

  public static final ImmutableSet<RulesLaw> OF_ANY_RULES =
      Sets.immutableEnumSet(EnumSet.range(LISTS_EACH_MOVE_ONCE, PARTS_SURVIVE_SYMMETRIES));
  public static final ImmutableSet<RulesLaw> OF_AGREEMENT =
      Sets.immutableEnumSet(
          EnumSet.range(HAS_THE_MOVES_OF_THE_REFERENCE, HAS_THE_OUTCOMES_OF_THE_REFERENCE));

  /**
   * The positions for a law: few if it asks about every conceivable move, and most for a reference.
   */
  public static final int FEW_TRIES = 300;

  public static final int TRIES = 1000;
  public static final int MOST_TRIES = 5000;

  /** These throw on behalf of their caller, whose line is the one to show. */
  private static final Pattern LIBRARIES =
      Pattern.compile("(?:java|jdk|com\\.google|dev\\.rookery\\.core)\\.");

  @SuppressWarnings("ImmutableEnumChecker") // The function has no state.
  private final BiFunction<Subject, Position, Optional<String>> fault;

  RulesLaw(BiFunction<Subject, Position, Optional<String>> fault) {
    this.fault = fault;
  }

  public int tries() {
    return switch (this) {
      case JUDGES_ONE_MOVE_AS_IT_LISTS, JUDGES_DROPS_AS_IT_LISTS, A_REFUSAL_HAS_A_REASON ->
          FEW_TRIES;
      default -> OF_AGREEMENT.contains(this) ? MOST_TRIES : TRIES;
    };
  }

  /** Returns why this law does not apply to some rules, if it does not. */
  public Optional<String> whySkipped(Subject subject) {
    Rules rules = subject.reference();
    return switch (this) {
      case JUDGES_DROPS_AS_IT_LISTS ->
          unless(rules.parts().contains(Part.POCKETS), "these rules have no pockets");
      case PARTS_SURVIVE_SYMMETRIES ->
          unless(!rules.parts().isEmpty(), "these rules have no parts");
      case RIGHTS_NEVER_COME_BACK_AND_FIT_THE_BOARD ->
          unless(!rules.castlingPartners().isEmpty(), "these rules have no castling");
      case EN_PASSANT_TAKES_ITS_VICTIM ->
          unless(
              Positions.stage(rules, Scene.EN_PASSANT, new Random(0)).isPresent(),
              "these rules have no en passant");
      case BLACK_IS_WHITE_TURNED_ROUND ->
          unless(
              subject.claims().contains(Mirror.HALF_TURN),
              "these rules do not claim that the sides are alike (see RuleChange.keeps)");
      case HAS_THE_MIRRORS_IT_CLAIMS ->
          unless(
              subject.claims().contains(Mirror.RANKS) || subject.claims().contains(Mirror.FILES),
              "these rules claim no mirror (see RuleChange.keeps)");
      default -> Optional.empty();
    };
  }

  /** Returns the whole message for a position that breaks this law, with the position shrunk. */
  public Optional<String> counterexample(Subject subject, Position position) {
    return Counterexample.find(
        toString(),
        position,
        SquareSet.of(),
        smaller ->
            subject.reference().validate(smaller).isEmpty()
                ? faultOrException(subject, smaller)
                : Optional.empty());
  }

  private Optional<String> faultOrException(Subject subject, Position position) {
    try {
      return fault.apply(subject, position);
    } catch (RuntimeException e) {
      return Optional.of(
          "The rules should answer, but threw "
              + e
              + Arrays.stream(e.getStackTrace())
                  .filter(frame -> !LIBRARIES.matcher(frame.getClassName()).lookingAt())
                  .findFirst()
                  .map(frame -> " at " + frame)
                  .orElse("")
              + ".");
    }
  }

  public void check(RulesLaws laws, Position position) {
    check(Subject.of(laws), position);
  }

  public void check(Subject subject, Position position) {
    counterexample(subject, position).ifPresent(Counterexample::fail);
  }

  @Override
  public String toString() {
    return Ascii.toLowerCase(name()).replace('_', ' ');
  }
}
