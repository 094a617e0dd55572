package dev.rookery.rules.laws;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.rules.Perft;
import dev.rookery.rules.laws.internal.checks.PerftComparison;
import dev.rookery.rules.laws.internal.scenes.PositionGenerator;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.immutables.value.Value;

/**
 * The result of comparing another program's perft counts with some rules, over the kit's positions.
 */
@Value.Immutable
@ValueStyle
public abstract class PerftReport {
  private static final int POSITIONS = 2000;
  private static final int DEEPEST = 5;

  /** Each position is counted as deep as so many nodes allow, and to two plies at least. */
  private static final int NODES = 3000;

  /**
   * A king must leave and come back before a right that should have gone shows, so a few go deeper.
   */
  private static final int DEEP_POSITIONS = 10;

  private static final int DEEP_NODES = 200_000;

  PerftReport() {}

  /**
   * Compares until the first difference, and shrinks it.
   *
   * @param names writes a move in a game as the program does
   * @param counts asks the program for the count under each first move, to a depth. It must be
   *     given the game's start and moves, so that a move that it plays wrongly shows.
   */
  public static PerftReport of(
      Rules rules,
      BiFunction<Game, Move, String> names,
      BiFunction<Game, Integer, Map<String, Long>> counts) {
    PerftComparison comparison = new PerftComparison(rules, names, counts);
    ImmutablePerftReport.Builder report = ImmutablePerftReport.builder();
    int compared = 0;
    int deep = 0;
    for (Position position : new PositionGenerator(rules).sample(0, POSITIONS)) {
      if (comparison.couldArise(position)) {
        compared++;
        boolean goesDeep = !position.castlingRooks().isEmpty() && deep++ < DEEP_POSITIONS;
        Optional<PerftComparison.Difference> found =
            comparison
                .find(
                    Game.of(rules, position), depth(rules, position, goesDeep ? DEEP_NODES : NODES))
                .map(comparison::shrink);
        if (found.isPresent()) {
          report
              .difference(found.get().game())
              .missing(found.get().missing())
              .extra(found.get().extra());
          break;
        }
      }
    }
    return report.positions(compared).build();
  }

  private static int depth(Rules rules, Position position, int nodes) {
    Perft perft = Perft.of(rules);
    int depth = 2;
    while (depth < DEEPEST
        && perft.count(position, depth) * 5 <= nodes
        && perft.count(position, depth + 1) <= nodes) {
      depth++;
    }
    return depth;
  }

  /** Returns how many positions were compared. */
  public abstract int positions();

  /**
   * Returns a game at whose end the two list different moves. If it has moves, one of them was
   * played wrongly.
   */
  public abstract Optional<Game> difference();

  /** Returns the moves there that the program lacks. */
  public abstract ImmutableList<String> missing();

  /** Returns those that it should not have, or has twice. */
  public abstract ImmutableList<String> extra();
}
