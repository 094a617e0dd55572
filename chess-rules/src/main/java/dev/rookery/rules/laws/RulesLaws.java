package dev.rookery.rules.laws;

import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.laws.internal.checks.AddedPieceLaws;
import dev.rookery.rules.laws.internal.checks.Counterexample;
import dev.rookery.rules.laws.internal.checks.RulesLaw;
import dev.rookery.rules.laws.internal.checks.TestedRules;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/**
 * The laws that chess-like {@link Rules} must keep, as jqwik properties. Implement {@link #rules}
 * in a test class, and it inherits them all.
 *
 * <p>A failure names the law, and shows a shrunk position as a diagram and a FEN. A law that does
 * not apply is reported as skipped. If correct rules could break the law on purpose, the message
 * also says what to declare.
 *
 * <pre>{@code
 * class HillTest implements RulesLaws {
 *   public Rules rules() { return RuleSet.standard().with(Variants.KING_OF_THE_HILL); }
 * }
 * }</pre>
 */
public interface RulesLaws {
  /** Returns the rules to test. */
  Rules rules();

  /**
   * Returns whether the rules are unchanged by a symmetry, ignoring castling. By default a {@link
   * RuleSet} {@linkplain RuleSet#keeps is asked}, and other rules claim the symmetries of chess.
   */
  default boolean keeps(Symmetry symmetry, boolean swapsColors) {
    return TestedRules.keeps(rules(), symmetry, swapsColors);
  }

  /** Supplies {@code @ForAll("positions")} under these rules. Your own properties can use it. */
  @Provide
  default Arbitrary<Position> positions() {
    return scenes().map(rules()::normalize);
  }

  /**
   * Supplies the laws with positions, some of which offer an en passant capture that is illegal.
   */
  @Provide
  default Arbitrary<Position> scenes() {
    return ChessArbitraries.positions(rules());
  }

  /** Supplies {@code @ForAll("games")} under these rules. Your own properties can use it. */
  @Provide
  default Arbitrary<Game> games() {
    return ChessArbitraries.games(rules());
  }

  /**
   * Each piece that a {@link RuleSet} adds, or gives another movement, keeps the {@link
   * MovementLaws} on a fixed sample of boards with the rule set's own pieces.
   */
  @Example
  @AddLifecycleHook(SkipHook.class)
  default void addedPiecesKeepTheMovementLaws() {
    AddedPieceLaws results = AddedPieceLaws.check(rules());
    if (!results.failures().isEmpty()) {
      Counterexample.fail(Counterexample.summary(results.laws(), results.failures()));
    }
  }

  /** No move is listed twice, and the count is the length of the list. */
  @Property
  default void listsEachMoveOnce(@ForAll("scenes") Position position) {
    RulesLaw.LISTS_EACH_MOVE_ONCE.check(TestClasses.testedRules(this), position);
  }

  /** {@code isLegal} agrees with {@code legalMoves} for every piece, destination and promotion. */
  @Property(tries = RulesLaw.FEW_TRIES)
  default void judgesOneMoveAsItLists(@ForAll("scenes") Position position) {
    RulesLaw.JUDGES_ONE_MOVE_AS_IT_LISTS.check(TestClasses.testedRules(this), position);
  }

  /** {@code isLegal} agrees with the listed drops. Each moves a pocket piece to an empty square. */
  @Property(tries = RulesLaw.FEW_TRIES)
  @AddLifecycleHook(SkipHook.class)
  default void judgesDropsAsItLists(@ForAll("scenes") Position position) {
    RulesLaw.JUDGES_DROPS_AS_IT_LISTS.check(TestClasses.testedRules(this), position);
  }

  /** {@code whyIllegal} explains each unlisted move, and {@code play} throws the same reason. */
  @Property(tries = RulesLaw.FEW_TRIES)
  default void aRefusalHasAReason(@ForAll("scenes") Position position) {
    RulesLaw.A_REFUSAL_HAS_A_REASON.check(TestClasses.testedRules(this), position);
  }

  /** {@code play}, {@code tryPlay} and {@code legalPlies} lead to the same positions. */
  @Property
  default void everyWayOfPlayingAgrees(@ForAll("scenes") Position position) {
    RulesLaw.EVERY_WAY_OF_PLAYING_AGREES.check(TestClasses.testedRules(this), position);
  }

  /** A {@link Ply} is the same however it is obtained, and its piece ends on its landing square. */
  @Property
  default void aPlyDescribesItsMove(@ForAll("scenes") Position position) {
    RulesLaw.A_PLY_DESCRIBES_ITS_MOVE.check(TestClasses.testedRules(this), position);
  }

  /** A ply's victims are the enemy pieces that it removes, and any victim resets the clock. */
  @Property
  default void victimsAreCaptured(@ForAll("scenes") Position position) {
    RulesLaw.VICTIMS_ARE_CAPTURED.check(TestClasses.testedRules(this), position);
  }

  /** A {@link RuleSet} plays the same {@linkplain RuleSet#withoutFastPaths without fast paths}. */
  @Property(tries = RulesLaw.FEW_TRIES)
  @AddLifecycleHook(SkipHook.class)
  default void agreesWithTheDefinition(@ForAll("scenes") Position position) {
    RulesLaw.AGREES_WITH_THE_DEFINITION.check(TestClasses.testedRules(this), position);
  }

  /** A legal move passes the turn, leaves the mover out of check, and gives a valid position. */
  @Property
  default void legalMovesLeadToValidPositions(@ForAll("scenes") Position position) {
    RulesLaw.LEGAL_MOVES_LEAD_TO_VALID_POSITIONS.check(TestClasses.testedRules(this), position);
  }

  /** Under rules with pockets, no move raises the number of pieces on the board and in hand. */
  @Property
  @AddLifecycleHook(SkipHook.class)
  default void noPieceIsDuplicated(@ForAll("scenes") Position position) {
    RulesLaw.NO_PIECE_IS_DUPLICATED.check(TestClasses.testedRules(this), position);
  }

  /** No move gives a castling right, and none is left once its king or its rook has gone. */
  @Property
  @AddLifecycleHook(SkipHook.class)
  default void rightsNeverComeBackAndFitTheBoard(@ForAll("scenes") Position position) {
    RulesLaw.RIGHTS_NEVER_COME_BACK_AND_FIT_THE_BOARD.check(
        TestClasses.testedRules(this), position);
  }

  /** Each piece that {@code capturedBy} lists has left its square, and no other piece vanishes. */
  @Property
  default void whatIsCapturedIsWhatLeftTheBoard(@ForAll("scenes") Position position) {
    RulesLaw.WHAT_IS_CAPTURED_IS_WHAT_LEFT_THE_BOARD.check(TestClasses.testedRules(this), position);
  }

  /** A move that only the en passant square allows removes the pawn that passed it. */
  @Property
  @AddLifecycleHook(SkipHook.class)
  default void enPassantTakesItsVictim(@ForAll("scenes") Position position) {
    RulesLaw.EN_PASSANT_TAKES_ITS_VICTIM.check(TestClasses.testedRules(this), position);
  }

  /** A position with no move has an outcome, and a reported mate or draw fits the position. */
  @Property
  default void theOutcomeAgreesWithTheMoves(@ForAll("scenes") Position position) {
    RulesLaw.THE_OUTCOME_AGREES_WITH_THE_MOVES.check(TestClasses.testedRules(this), position);
  }

  /**
   * Without castling rights, a half turn with the colours swapped changes nothing, if that is
   * {@linkplain #keeps claimed}.
   */
  @Property
  @AddLifecycleHook(SkipHook.class)
  default void blackIsWhiteTurnedRound(@ForAll("scenes") Position position) {
    RulesLaw.BLACK_IS_WHITE_TURNED_ROUND.check(TestClasses.testedRules(this), position);
  }

  /**
   * If that is {@linkplain #keeps claimed}, mirroring the ranks with the colours swapped changes
   * nothing, and nor does mirroring the files once castling rights are gone.
   */
  @Property
  @AddLifecycleHook(SkipHook.class)
  default void hasTheMirrorsItClaims(@ForAll("scenes") Position position) {
    RulesLaw.HAS_THE_MIRRORS_IT_CLAIMS.check(TestClasses.testedRules(this), position);
  }

  /** Each part is unchanged by being mirrored twice, and by being formatted and parsed. */
  @Property
  @AddLifecycleHook(SkipHook.class)
  default void partsSurviveSymmetries(@ForAll("scenes") Position position) {
    RulesLaw.PARTS_SURVIVE_SYMMETRIES.check(TestClasses.testedRules(this), position);
  }

  /** Undoing any move of a game and playing it again gives the same position. */
  @Property(tries = 200)
  default void undoAndReplayRestoresAGame(@ForAll("games") Game game) {
    for (Game later = game; later.plies() > 0; later = later.undo()) {
      Move move = later.lastMove().orElseThrow();
      Game earlier = later.undo();
      Position expected = later.position();
      Position again = earlier.play(move).position();
      if (!again.equals(expected)) {
        RulesLaw law = RulesLaw.UNDO_AND_REPLAY_RESTORES_A_GAME;
        law.check(TestClasses.testedRules(this), earlier.position());
        String detail = move + " led to " + expected + ", and then to " + again + ".";
        Counterexample.fail(Counterexample.message(law.toString(), detail, earlier.position()));
      }
    }
  }
}
