package dev.rookery.rules.internal.geometry;

import com.google.common.collect.ObjectArrays;
import dev.rookery.core.Board;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The {@linkplain Path paths} of one side's rays, for a board of any size. */
public final class PathTable implements ReachTable {
  private static final int SQUARES = Square.values().length;
  private static final Path[] NONE = {};

  /** By origin: the targets that nothing can block. */
  private final SquareSet[] leaps = new SquareSet[SQUARES];

  /** By origin and ray: the other paths, nearest first. */
  private final Path[][][] rays = new Path[SQUARES][0][];

  /** By target: the origins of its paths. */
  private final SquareSet[] sources = new SquareSet[SQUARES];

  /** By target and origin. */
  private final Path[][][] paths = new Path[SQUARES][SQUARES][];

  PathTable(Iterable<Ray> pattern, BoardLayout layout) {
    Arrays.fill(leaps, SquareSet.of());
    Arrays.fill(sources, SquareSet.of());
    for (Path[][] byOrigin : paths) {
      Arrays.fill(byOrigin, NONE);
    }
    for (Ray ray : pattern) {
      for (Square from : ray.origins(layout)) {
        add(from, ray.paths(from, layout.side(), layout.size()));
      }
    }
  }

  private void add(Square from, List<Path> ray) {
    List<Path> blockable = new ArrayList<>();
    for (Path path : ray) {
      int target = path.target().index();
      sources[target] = sources[target].with(from);
      paths[target][from.index()] = ObjectArrays.concat(paths[target][from.index()], path);
      if (path.way().isEmpty()) {
        leaps[from.index()] = leaps[from.index()].with(path.target());
      } else {
        blockable.add(path);
      }
    }
    if (!blockable.isEmpty()) {
      Path[][] more = {blockable.toArray(NONE)};
      rays[from.index()] = ObjectArrays.concat(rays[from.index()], more, Path[].class);
    }
  }

  @Override
  public SquareSet from(Square square, Board board) {
    return from(square, board.occupied());
  }

  /** Returns every square reached, whatever stands on it. */
  public SquareSet from(Square square, SquareSet occupied) {
    long low = occupied.lowBits();
    long high = occupied.highBits();
    long reachedLow = leaps[square.index()].lowBits();
    long reachedHigh = leaps[square.index()].highBits();
    for (Path[] ray : rays[square.index()]) {
      for (Path path : ray) {
        if (path.isOpen(low, high)) {
          int target = path.target().index();
          reachedLow |= target < Long.SIZE ? 1L << target : 0;
          reachedHigh |= target < Long.SIZE ? 0 : 1L << target;
        } else if (!path.isHop() || path.excess(low, high) > 0) {
          break; // The longer paths are blocked too.
        }
      }
    }
    return SquareSet.ofBits(reachedLow, reachedHigh);
  }

  @Override
  public SquareSet sourcesOf(Square target) {
    return sources[target.index()];
  }

  /** Returns the paths between two squares. The caller must not change the array. */
  public Path[] between(Square from, Square target) {
    return paths[target.index()][from.index()];
  }
}
