package dev.rookery.rules.internal.geometry;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import java.util.List;
import java.util.function.Predicate;

/**
 * The paths that start on one square. Most are <em>plain</em>: they are no hop, and the only path
 * to their target. Those are tested together, by removing what each piece in the way hides.
 */
final class PathsFromSquare {
  private final long targetsLow;
  private final long targetsHigh;
  private final long waysLow;
  private final long waysHigh;

  /** The plain targets that a piece on each square hides, as a low word followed by a high word. */
  private final long[] hidden;

  /** By ray: the paths that are not plain, nearest first. */
  private final Path[][] others;

  PathsFromSquare(List<List<Path>> rays) {
    Multiset<Square> targets = HashMultiset.create();
    ImmutableSet<Path> paths = ImmutableSet.copyOf(Iterables.concat(rays));
    paths.forEach(path -> targets.add(path.target()));
    Predicate<Path> isPlain = path -> !path.isHop() && targets.count(path.target()) == 1;
    hidden = new long[paths.stream().allMatch(path -> path.way().isEmpty()) ? 0 : 4 * Long.SIZE];
    SquareSet plainTargets = SquareSet.of();
    SquareSet ways = SquareSet.of();
    for (Path path : paths) {
      if (isPlain.test(path)) {
        SquareSet target = SquareSet.of(path.target());
        plainTargets = plainTargets.union(target);
        ways = ways.union(path.way());
        for (Square blocker : path.way()) {
          hidden[2 * blocker.index()] |= target.lowBits();
          hidden[2 * blocker.index() + 1] |= target.highBits();
        }
      }
    }
    targetsLow = plainTargets.lowBits();
    targetsHigh = plainTargets.highBits();
    waysLow = ways.lowBits();
    waysHigh = ways.highBits();
    others =
        rays.stream()
            .map(ray -> ray.stream().filter(isPlain.negate()).toArray(Path[]::new))
            .filter(ray -> ray.length > 0)
            .toArray(Path[][]::new);
  }

  /** Adds to a buffer those of the wanted squares that are reached. */
  void addReached(SquareSet occupied, SquareSet wanted, SquareBuffer out) {
    long low = targetsLow & wanted.lowBits();
    long high = targetsHigh & wanted.highBits();

    for (long left = waysLow & occupied.lowBits(); left != 0; left &= left - 1) {
      int blocker = Long.numberOfTrailingZeros(left);
      low &= ~hidden[2 * blocker];
      high &= ~hidden[2 * blocker + 1];
    }
    for (long left = waysHigh & occupied.highBits(); left != 0; left &= left - 1) {
      int blocker = Long.SIZE + Long.numberOfTrailingZeros(left);
      low &= ~hidden[2 * blocker];
      high &= ~hidden[2 * blocker + 1];
    }
    out.add(low, high);
    for (Path[] ray : others) {
      addReached(ray, occupied, wanted, out);
    }
  }

  private static void addReached(
      Path[] ray, SquareSet occupied, SquareSet wanted, SquareBuffer out) {
    for (Path path : ray) {
      if (path.isOpen(occupied.lowBits(), occupied.highBits())) {
        if (wanted.contains(path.target())) {
          out.add(path.target());
        }
      } else if (!path.isHop() || path.excess(occupied.lowBits(), occupied.highBits()) > 0) {
        return; // The longer paths are blocked too.
      }
    }
  }
}
