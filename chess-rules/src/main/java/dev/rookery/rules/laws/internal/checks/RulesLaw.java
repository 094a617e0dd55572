package dev.rookery.rules.laws.internal.checks;

import static dev.rookery.rules.laws.internal.checks.TestedRules.unless;

import com.google.common.base.Ascii;
import com.google.common.base.CaseFormat;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.rookery.core.Part;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.laws.internal.scenes.PositionGenerator;
import dev.rookery.rules.laws.internal.scenes.Scene;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;

/**
 * Each law of a set of rules, by the function that finds where a position breaks it. The most basic
 * law comes first, since a mistake that breaks it often breaks later ones too.
 */
public enum RulesLaw {
  LISTS_EACH_MOVE_ONCE(LegalityChecks::listsOnce),
  UNDO_AND_REPLAY_RESTORES_A_GAME(LegalityChecks::replays),
  LEGAL_MOVES_LEAD_TO_VALID_POSITIONS(MoveEffectChecks::areValid),
  JUDGES_ONE_MOVE_AS_IT_LISTS(LegalityChecks::judgesMoves),
  JUDGES_DROPS_AS_IT_LISTS(LegalityChecks::judgesDrops),
  A_REFUSAL_HAS_A_REASON(LegalityChecks::explainsRefusals),
  EVERY_WAY_OF_PLAYING_AGREES(LegalityChecks::playsOneWay),
  AGREES_WITH_THE_DEFINITION(ReferenceChecks::withTheDefinition),
  NO_PIECE_IS_DUPLICATED(MoveEffectChecks::duplicateNothing),
  RIGHTS_NEVER_COME_BACK_AND_FIT_THE_BOARD(MoveEffectChecks::keepRightsFitting),
  WHAT_IS_CAPTURED_IS_WHAT_LEFT_THE_BOARD(MoveEffectChecks::accountForCaptures),
  EN_PASSANT_TAKES_ITS_VICTIM(MoveEffectChecks::takeEnPassant),
  THE_OUTCOME_AGREES_WITH_THE_MOVES(OutcomeChecks::agreeWithThePosition),
  HAS_THE_MOVES_OF_THE_REFERENCE(ReferenceChecks::onMoves),
  HAS_THE_RESULTS_OF_THE_REFERENCE(ReferenceChecks::onResults),
  HAS_THE_CHECKS_OF_THE_REFERENCE(ReferenceChecks::onCheck),
  HAS_THE_OUTCOMES_OF_THE_REFERENCE(ReferenceChecks::onOutcome),
  PARTS_SURVIVE_SYMMETRIES(
      (subject, position) ->
          subject.rules().parts().stream()
              .flatMap(part -> Mirror.partFault(subject.rules(), position, part).stream())
              .findFirst()),
  BLACK_IS_WHITE_TURNED_ROUND(Mirror.HALF_TURN::fault),
  HAS_THE_MIRRORS_IT_CLAIMS(
      (subject, position) ->
          Mirror.RANKS.fault(subject, position).or(() -> Mirror.FILES.fault(subject, position))),
  THE_CLOCKS_RUN_AS_USUAL(MoveEffectChecks::tickTheClocks),
  A_MOVE_DOES_NOTHING_ELSE(MoveEffectChecks::doNothingElse);

  public static final ImmutableSet<RulesLaw> OF_AGREEMENT =
      Sets.immutableEnumSet(
          EnumSet.range(HAS_THE_MOVES_OF_THE_REFERENCE, HAS_THE_OUTCOMES_OF_THE_REFERENCE));
  public static final ImmutableSet<RulesLaw> WITH_A_REFERENCE =
      Sets.immutableEnumSet(EnumSet.range(LISTS_EACH_MOVE_ONCE, HAS_THE_MIRRORS_IT_CLAIMS));
  public static final ImmutableSet<RulesLaw> OF_ANY_RULES =
      Sets.difference(WITH_A_REFERENCE, OF_AGREEMENT).immutableCopy();

  /**
   * The positions for a law: few if it asks about every conceivable move, and most for a reference.
   */
  public static final int FEW_TRIES = 300;

  public static final int TRIES = 1000;
  public static final int MOST_TRIES = 5000;

  @SuppressWarnings("ImmutableEnumChecker") // The function has no state.
  private final BiFunction<TestedRules, Position, Optional<String>> fault;

  RulesLaw(BiFunction<TestedRules, Position, Optional<String>> fault) {
    this.fault = fault;
  }

  public int tries() {
    return switch (this) {
      case JUDGES_ONE_MOVE_AS_IT_LISTS,
          JUDGES_DROPS_AS_IT_LISTS,
          A_REFUSAL_HAS_A_REASON,
          AGREES_WITH_THE_DEFINITION ->
          FEW_TRIES;
      default -> OF_AGREEMENT.contains(this) ? MOST_TRIES : TRIES;
    };
  }

  /** Returns why this law does not apply to some rules, if it does not. */
  public Optional<String> whySkipped(TestedRules subject) {
    Rules rules = subject.reference();
    return switch (this) {
      case JUDGES_DROPS_AS_IT_LISTS, NO_PIECE_IS_DUPLICATED ->
          unless(rules.parts().contains(Part.POCKETS), "these rules have no pockets");
      case AGREES_WITH_THE_DEFINITION ->
          unless(subject.rules() instanceof RuleSet, "these rules are not a RuleSet");
      case PARTS_SURVIVE_SYMMETRIES ->
          unless(!rules.parts().isEmpty(), "these rules have no parts");
      case RIGHTS_NEVER_COME_BACK_AND_FIT_THE_BOARD ->
          unless(!rules.castlingPartners().isEmpty(), "these rules have no castling");
      case EN_PASSANT_TAKES_ITS_VICTIM ->
          unless(
              PositionGenerator.stage(rules, Scene.EN_PASSANT, new Random(0)).isPresent(),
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
  public Optional<String> counterexample(TestedRules subject, Position position) {
    return Counterexample.find(
        toString(),
        position,
        SquareSet.of(),
        smaller ->
            subject.reference().validate(smaller).isEmpty()
                ? fault.apply(subject, smaller)
                : Optional.empty(),
        () -> advice(subject));
  }

  /** Returns the lines that tell the author of correct but unusual rules what to declare. */
  private String advice(TestedRules subject) {
    String property = CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, name());
    return switch (this) {
      case BLACK_IS_WHITE_TURNED_ROUND, HAS_THE_MIRRORS_IT_CLAIMS -> Mirror.advice(subject);
      case JUDGES_DROPS_AS_IT_LISTS,
          NO_PIECE_IS_DUPLICATED,
          RIGHTS_NEVER_COME_BACK_AND_FIT_THE_BOARD,
          WHAT_IS_CAPTURED_IS_WHAT_LEFT_THE_BOARD,
          EN_PASSANT_TAKES_ITS_VICTIM,
          THE_CLOCKS_RUN_AS_USUAL,
          A_MOVE_DOES_NOTHING_ELSE ->
          "\nIf that is intended, turn the law off in the test class, with jqwik's annotations:\n"
              + "  @Property @Disabled public void "
              + property
              + "(@ForAll Position position) {}";
      default -> "";
    };
  }

  public void check(TestedRules subject, Position position) {
    counterexample(subject, position)
        .ifPresent(failure -> Counterexample.fail(failure + moreBasicFailure(subject, position)));
  }

  /** Checks only this law, for a subject that the other laws do not apply to. */
  public void checkAlone(TestedRules subject, Position position) {
    counterexample(subject, position).ifPresent(Counterexample::fail);
  }

  /** A test run reports each law by itself, so a later failure points to the one to start with. */
  private String moreBasicFailure(TestedRules subject, Position position) {
    return OF_ANY_RULES.stream()
        .takeWhile(law -> law.compareTo(this) < 0)
        .filter(law -> law.whySkipped(subject).isEmpty())
        .filter(law -> law.counterexample(subject, position).isPresent())
        .findFirst()
        .map(law -> "\nA more basic law is broken too, so fix that first: " + law + ".")
        .orElse("");
  }

  @Override
  public String toString() {
    return Ascii.toLowerCase(name()).replace('_', ' ');
  }
}
