package dev.rookery.rules.laws;

import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.rules.laws.internal.checks.RulesLaw;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/**
 * jqwik properties that compare a move generator with reference rules. The generator only has to
 * list moves and play them. To test a full {@link Rules} implementation, use {@link ReferenceLaws}.
 */
public interface GeneratorLaws {
  /** Returns the rules to agree with. Positions are generated under these. */
  Rules reference();

  /** Returns the generator's legal moves, in any order. To castle, the king moves to its rook. */
  List<Move> legalMoves(Position position);

  /** Returns the position after one of those moves. */
  Position play(Position position, Move move);

  /** Supplies {@code @ForAll("positions")} under the reference. Your own properties can use it. */
  @Provide
  default Arbitrary<Position> positions() {
    return scenes().map(reference()::normalize);
  }

  /**
   * Supplies the laws with positions, some of which offer an en passant capture that is illegal.
   */
  @Provide
  default Arbitrary<Position> scenes() {
    return ChessArbitraries.positions(reference());
  }

  /** The same moves are legal, and none is listed twice. */
  @Property(tries = RulesLaw.MOST_TRIES)
  default void hasTheMovesOfTheReference(@ForAll("scenes") Position position) {
    BareGenerator.check(this, RulesLaw.HAS_THE_MOVES_OF_THE_REFERENCE, position);
    BareGenerator.check(this, RulesLaw.LISTS_EACH_MOVE_ONCE, position);
  }

  /** Each move leads to the same position, except for an unusable en passant square. */
  @Property(tries = RulesLaw.MOST_TRIES)
  default void hasTheResultsOfTheReference(@ForAll("scenes") Position position) {
    BareGenerator.check(this, RulesLaw.HAS_THE_RESULTS_OF_THE_REFERENCE, position);
  }
}
