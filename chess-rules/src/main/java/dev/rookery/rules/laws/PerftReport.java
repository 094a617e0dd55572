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

/** The result of checking another program's perft counts on generated positions. */
@Value.Immutable
public abstract class PerftReport {
  private static final int POSITIONS = 2000;
  private static final int DEEPEST = 5;

  /** Each position is counted as deep as this many nodes allow, and to at least two plies. */
  private static final int NODES = 3000;

  /** A few go deeper, since a stale castling right shows only once the king leaves and returns. */
  private static final int DEEP_POSITIONS = 10;

  private static final int DEEP_NODES = 200_000;

  PerftReport() {}

  /**
   * Compares the program with the given rules until the first difference, and shrinks that
   * difference.
   *
   * @param names writes a move of a game in the program's notation
   * @param counts asks the program for its perft count after each first move, at the given depth.
   *     It must send the game's start and moves, not just the last position, so that a wrongly
   *     played move is found.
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
      if (!comparison.couldArise(position)) {
        continue;
      }
      compared++;
      boolean goesDeep = !position.castlingRooks().isEmpty() && deep++ < DEEP_POSITIONS;
      int depth = depth(rules, position, goesDeep ? DEEP_NODES : NODES);
      Optional<PerftComparison.Difference> found = comparison.find(Game.of(rules, position), depth);
      if (found.isPresent()) {
        PerftComparison.Difference smallest = comparison.shrink(found.get());
        report.difference(smallest.game()).missing(smallest.missing()).extra(smallest.extra());
        break;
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
   * Returns a game in whose last position the program and the rules list different moves. If the
   * game has moves, the program played one of them wrongly.
   */
  public abstract Optional<Game> difference();

  /** Returns the legal moves that the program omits at the end of the {@link #difference}. */
  public abstract ImmutableList<String> missing();

  /** Returns the moves that the program lists there although they are illegal, or lists twice. */
  public abstract ImmutableList<String> extra();
}
