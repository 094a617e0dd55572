package dev.rookery.rules.variants.internal.blocks;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Outcome;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import java.util.Optional;
import java.util.Set;

/**
 * A side wins by getting pieces onto its goal squares.
 *
 * @param isRace whether Black, who moves second, may still draw by arriving right after White
 */
public record Goal(String outcome, Target white, Target black, boolean isRace)
    implements RuleChange.Ending {
  /** Needs {@code count} pieces of the types on the squares. No types means any type. */
  public record Target(ImmutableSet<PieceType> types, SquareSet squares, int count) {
    public static final Target NONE = of(Set.of(), SquareSet.of(), 1);

    public static Target of(Iterable<PieceType> types, SquareSet squares, int count) {
      checkArgument(count >= 1, "a goal needs at least one piece, not %s", count);
      return new Target(ImmutableSet.copyOf(types), checkNotNull(squares), count);
    }

    SquareSet arrived(Board board, Color side) {
      SquareSet there = board.squares(side).intersection(squares);
      return types.isEmpty() ? there : there.intersection(board.squares(types));
    }

    boolean isReached(Board board, Color side) {
      // The first test usually fails, and the JIT compiles it without allocating a set.
      return !board.squares(side).intersection(squares).isEmpty()
          && arrived(board, side).size() >= count;
    }
  }

  @Override
  public Optional<Outcome> outcome(Turn turn) {
    Position position = turn.position();
    boolean isWhiteThere = white.isReached(position.board(), WHITE);
    boolean isBlackThere = black.isReached(position.board(), BLACK);
    if (!isWhiteThere && !isBlackThere) {
      return Optional.empty();
    } else if (isWhiteThere && isBlackThere) {
      return Optional.of(isRace ? Outcome.draw(outcome) : Outcome.loss(outcome));
    }
    return isRace && isWhiteThere && blackCanFollow(turn)
        ? Optional.empty()
        : SideResult.WIN.outcome(outcome, isWhiteThere ? WHITE : BLACK, position);
  }

  private boolean blackCanFollow(Turn turn) {
    return turn.position().turn() == BLACK
        && turn.moves().stream().anyMatch(ply -> black.isReached(ply.after().board(), BLACK));
  }

  @Override
  public boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    boolean areSidesAlike =
        !isRace && white.types.equals(black.types) && white.count == black.count;
    return (areSidesAlike || !swapsColors)
        && Regions.areKept(white.squares, black.squares, rules, symmetry, swapsColors);
  }
}
