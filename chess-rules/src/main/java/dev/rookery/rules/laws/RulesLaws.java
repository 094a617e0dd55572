package dev.rookery.rules.laws;

import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleSet;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/**
 * The laws that a set of {@link Rules} in the manner of chess must keep, as jqwik properties.
 * Implement {@link #rules} in a test class, and it inherits them all.
 *
 * <p>A failure names the law, and shows a shrunk position as a diagram and a FEN. Rules that break
 * a law on purpose override that property with {@code @Disabled}.
 */
public interface RulesLaws {
  /** Returns the rules to test. */
  Rules rules();

  /**
   * Returns whether every piece moves alike to the left and to the right. By default that is
   * claimed unless the rules are a {@link RuleSet} with a pattern that does not.
   */
  default boolean isLeftRightSymmetric() {
    return !(rules() instanceof RuleSet set)
        || set.pieceTypes().stream()
            .allMatch(
                type -> MovementLaw.usualClaims(set.movement(type)).contains(Symmetry.FILE_MIRROR));
  }

  /**
   * Supplies positions under these rules to {@code @ForAll("positions")}, in your properties too.
   */
  @Provide
  default Arbitrary<Position> positions() {
    return ChessArbitraries.positions(rules());
  }

  /** Supplies games under these rules to {@code @ForAll("games")}, in your properties too. */
  @Provide
  default Arbitrary<Game> games() {
    return ChessArbitraries.games(rules());
  }

  /** No move is listed twice, and the count is the length of the list. */
  @Property
  default void listsEachMoveOnce(@ForAll("positions") Position position) {
    RulesLaw.LISTS_EACH_MOVE_ONCE.check(rules(), position);
  }

  /** For every origin, destination and promotion, judging one move agrees with the list. */
  @Property(tries = 300)
  default void judgesOneMoveAsItLists(@ForAll("positions") Position position) {
    RulesLaw.JUDGES_ONE_MOVE_AS_IT_LISTS.check(rules(), position);
  }

  /** A legal move passes the turn, leaves the mover out of check, and gives a valid position. */
  @Property
  default void legalMovesLeadToValidPositions(@ForAll("positions") Position position) {
    RulesLaw.LEGAL_MOVES_LEAD_TO_VALID_POSITIONS.check(rules(), position);
  }

  /** Without castling rights, a half turn with the colours swapped changes nothing. */
  @Property
  default void blackIsWhiteTurnedRound(@ForAll("positions") Position position) {
    RulesLaw.BLACK_IS_WHITE_TURNED_ROUND.check(rules(), position);
  }

  /**
   * If {@link #isLeftRightSymmetric}, mirroring the ranks with the colours swapped changes nothing,
   * and nor does mirroring the files once castling rights are gone.
   */
  @Property
  default void hasTheMirrorsItClaims(@ForAll("positions") Position position) {
    if (isLeftRightSymmetric()) {
      RulesLaw.HAS_THE_MIRRORS_IT_CLAIMS.check(rules(), position);
    }
  }

  /**
   * Each position of a game follows again from the one before, so undoing and replaying restores
   * it.
   */
  @Property(tries = 200)
  default void undoAndReplayRestoresAGame(@ForAll("games") Game game) {
    for (Game later = game; later.plies() > 0; later = later.undo()) {
      Move move = later.lastMove().orElseThrow();
      Game earlier = later.undo();
      Position expected = later.position();
      Counterexample.find(
              "undo and replay restores a game",
              earlier.position(),
              SquareSet.all(),
              before ->
                  Optional.of(earlier.play(move).position())
                      .filter(again -> !again.equals(expected))
                      .map(again -> move + " led to " + expected + ", and then to " + again + "."))
          .ifPresent(Counterexample::fail);
    }
  }
}
