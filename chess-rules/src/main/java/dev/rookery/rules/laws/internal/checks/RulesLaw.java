package dev.rookery.rules.laws.internal.checks;

import com.google.common.base.Ascii;
import com.google.common.base.CaseFormat;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.rookery.core.Part;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.laws.internal.scenes.Scene;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * The laws of {@link Rules}, each with its check. The most basic law comes first, since a mistake
 * that breaks it often breaks later ones too.
 */
public enum RulesLaw {
  LISTS_EACH_MOVE_ONCE(LegalityChecks::listsOnce),
  UNDO_AND_REPLAY_RESTORES_A_GAME(eachMove(PlayedMove::checkReplay)),
  LEGAL_MOVES_LEAD_TO_VALID_POSITIONS(eachMove(PlayedMove::checkValidity)),
  JUDGES_ONE_MOVE_AS_IT_LISTS(LegalityChecks::judgesMoves),
  JUDGES_DROPS_AS_IT_LISTS(LegalityChecks::judgesDrops),
  A_REFUSAL_HAS_A_REASON(LegalityChecks::explainsIllegalMoves),
  EVERY_WAY_OF_PLAYING_AGREES(LegalityChecks::playsOneWay),
  A_PLY_DESCRIBES_ITS_MOVE(PlyChecks::describeTheirMoves),
  VICTIMS_ARE_CAPTURED(PlyChecks::captureTheirVictims),
  AGREES_WITH_THE_DEFINITION(ReferenceChecks::compareWithTheDefinition),
  NO_PIECE_IS_DUPLICATED(eachMove(PlayedMove::checkPieceCount)),
  RIGHTS_NEVER_COME_BACK_AND_FIT_THE_BOARD(eachMove(PlayedMove::checkCastlingRights)),
  WHAT_IS_CAPTURED_IS_WHAT_LEFT_THE_BOARD(eachMove(PlayedMove::checkCaptures)),
  EN_PASSANT_TAKES_ITS_VICTIM(RulesLaw::checkEnPassant),
  THE_OUTCOME_AGREES_WITH_THE_MOVES(OutcomeChecks::agreeWithThePosition),
  HAS_THE_MOVES_OF_THE_REFERENCE(ReferenceChecks::compareMoves),
  HAS_THE_RESULTS_OF_THE_REFERENCE(ReferenceChecks::compareResults),
  HAS_THE_CHECKS_OF_THE_REFERENCE(ReferenceChecks::compareCheckers),
  HAS_THE_OUTCOMES_OF_THE_REFERENCE(ReferenceChecks::compareOutcomes),
  PARTS_SURVIVE_SYMMETRIES(Mirror::checkParts),
  BLACK_IS_WHITE_TURNED_ROUND(Mirror.HALF_TURN::check),
  HAS_THE_MIRRORS_IT_CLAIMS(RulesLaw::checkMirrors),
  THE_CLOCKS_RUN_AS_USUAL(eachMove(PlayedMove::checkClocks)),
  A_MOVE_DOES_NOTHING_ELSE(eachMove(PlayedMove::checkNothingElseChanges));

  public static final ImmutableSet<RulesLaw> OF_AGREEMENT =
      Sets.immutableEnumSet(
          EnumSet.range(HAS_THE_MOVES_OF_THE_REFERENCE, HAS_THE_OUTCOMES_OF_THE_REFERENCE));
  public static final ImmutableSet<RulesLaw> WITH_A_REFERENCE =
      Sets.immutableEnumSet(EnumSet.range(LISTS_EACH_MOVE_ONCE, HAS_THE_MIRRORS_IT_CLAIMS));
  public static final ImmutableSet<RulesLaw> OF_ANY_RULES =
      Sets.difference(WITH_A_REFERENCE, OF_AGREEMENT).immutableCopy();

  /** The number of positions for a slow law, such as one that tries every conceivable move. */
  public static final int FEW_TRIES = 300;

  public static final int TRIES = 1000;
  public static final int MOST_TRIES = 5000;

  @SuppressWarnings("ImmutableEnumChecker") // The function has no state.
  private final BiConsumer<TestedRules, Position> check;

  RulesLaw(BiConsumer<TestedRules, Position> check) {
    this.check = check;
  }

  private static BiConsumer<TestedRules, Position> eachMove(Consumer<PlayedMove> check) {
    return (tested, position) -> tested.playEachMove(position).forEach(check);
  }

  private static void checkEnPassant(TestedRules tested, Position position) {
    Optional<Square> victim = position.enPassantVictim();
    if (victim.isPresent()) {
      tested.playEachMove(position).forEach(played -> played.checkEnPassant(victim.get()));
    }
  }

  private static void checkMirrors(TestedRules tested, Position position) {
    Mirror.RANKS.check(tested, position);
    Mirror.FILES.check(tested, position);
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

  /** Returns why this law does not apply to the given rules, or empty if it applies. */
  public Optional<String> whySkipped(TestedRules tested) {
    Rules rules = tested.reference();
    Set<Mirror> claims = tested.claims();
    return switch (this) {
      case JUDGES_DROPS_AS_IT_LISTS, NO_PIECE_IS_DUPLICATED ->
          skipIf(!rules.parts().contains(Part.POCKETS), "these rules have no pockets");
      case AGREES_WITH_THE_DEFINITION ->
          skipIf(!(tested.rules() instanceof RuleSet), "these rules are not a RuleSet");
      case PARTS_SURVIVE_SYMMETRIES -> skipIf(rules.parts().isEmpty(), "these rules have no parts");
      case RIGHTS_NEVER_COME_BACK_AND_FIT_THE_BOARD ->
          skipIf(rules.castlingPartners().isEmpty(), "these rules have no castling");
      case EN_PASSANT_TAKES_ITS_VICTIM ->
          skipIf(
              Scene.EN_PASSANT.build(rules, new Random(0)).isEmpty(),
              "these rules have no en passant");
      case BLACK_IS_WHITE_TURNED_ROUND ->
          skipIf(
              !claims.contains(Mirror.HALF_TURN),
              "these rules do not claim that the sides are alike (see RuleChange.keeps)");
      case HAS_THE_MIRRORS_IT_CLAIMS ->
          skipIf(
              !claims.contains(Mirror.RANKS) && !claims.contains(Mirror.FILES),
              "these rules claim no mirror (see RuleChange.keeps)");
      default -> Optional.empty();
    };
  }

  private static Optional<String> skipIf(boolean condition, String reason) {
    return condition ? Optional.of(reason) : Optional.empty();
  }

  /** Returns the failure message, with the position shrunk, or empty if the law holds. */
  public Optional<String> counterexample(TestedRules tested, Position position) {
    Consumer<Position> checkIfValid =
        candidate -> {
          if (tested.reference().validate(candidate).isEmpty()) {
            check.accept(tested, candidate);
          }
        };
    return Counterexample.find(
        toString(),
        position,
        SquareSet.of(),
        checkIfValid,
        () -> likelyState(tested.rules(), position).orElseGet(() -> advice(tested)));
  }

  /** Rules that keep state can break any law, and no declaration would mend that. */
  private static Optional<String> likelyState(Rules rules, Position position) {
    return MutableState.find(rules, position)
        .map(
            sign ->
                "\n"
                    + sign
                    + " Rules must keep no state, so that may be the cause. Keep what a game must remember in a Part.");
  }

  /** Returns the lines that tell the author of correct but unusual rules what to declare. */
  private String advice(TestedRules tested) {
    String property = CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, name());
    return switch (this) {
      case BLACK_IS_WHITE_TURNED_ROUND, HAS_THE_MIRRORS_IT_CLAIMS -> Mirror.advice(tested);
      case JUDGES_DROPS_AS_IT_LISTS,
          NO_PIECE_IS_DUPLICATED,
          RIGHTS_NEVER_COME_BACK_AND_FIT_THE_BOARD,
          WHAT_IS_CAPTURED_IS_WHAT_LEFT_THE_BOARD,
          VICTIMS_ARE_CAPTURED,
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

  public void check(TestedRules tested, Position position) {
    counterexample(tested, position)
        .ifPresent(failure -> Counterexample.fail(failure + moreBasicFailure(tested, position)));
  }

  /** Like {@link #check}, but for a bare generator, to which the other laws do not apply. */
  public void checkAlone(TestedRules tested, Position position) {
    counterexample(tested, position).ifPresent(Counterexample::fail);
  }

  /** jqwik reports each law separately, so a failure names the more basic law to fix first. */
  private String moreBasicFailure(TestedRules tested, Position position) {
    for (RulesLaw law : OF_ANY_RULES) {
      if (law.compareTo(this) < 0
          && law.whySkipped(tested).isEmpty()
          && law.counterexample(tested, position).isPresent()) {
        return "\nA more basic law is broken too, so fix that first: " + law + ".";
      }
    }
    return "";
  }

  @Override
  public String toString() {
    return Ascii.toLowerCase(name()).replace('_', ' ');
  }
}
