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
 * Agreement of a bare move generator with a reference, as jqwik properties. It needs only a list of
 * moves and their results. Whole {@link Rules} are tested by {@link ReferenceLaws}.
 */
public interface GeneratorLaws {
  /** Returns the rules to agree with. Positions are generated under these. */
  Rules reference();

  /** Returns the generator's legal moves, in any order. Castling is the king onto its rook. */
  List<Move> legalMoves(Position position);

  /** Returns the position after one of those moves. */
  Position play(Position position, Move move);

  /**
   * Supplies positions under the reference to {@code @ForAll("positions")}, in your properties too.
   */
  @Provide
  default Arbitrary<Position> positions() {
    return ChessArbitraries.positions(reference());
  }

  /** The same moves are legal, and none is listed twice. */
  @Property(tries = RulesLaw.MOST_TRIES)
  default void hasTheMovesOfTheReference(@ForAll("positions") Position position) {
    RulesLaw.HAS_THE_MOVES_OF_THE_REFERENCE.checkAlone(BareGenerator.subject(this), position);
    RulesLaw.LISTS_EACH_MOVE_ONCE.checkAlone(BareGenerator.subject(this), position);
  }

  /** Each leads to the same position, but for an en passant square that cannot be used. */
  @Property(tries = RulesLaw.MOST_TRIES)
  default void hasTheResultsOfTheReference(@ForAll("positions") Position position) {
    RulesLaw.HAS_THE_RESULTS_OF_THE_REFERENCE.checkAlone(BareGenerator.subject(this), position);
  }
}
