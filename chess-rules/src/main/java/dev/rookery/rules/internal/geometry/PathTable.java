package dev.rookery.rules.internal.geometry;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.ObjectArrays;
import dev.rookery.core.Board;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import java.util.Arrays;
import java.util.List;

/** The {@linkplain Path paths} of one side's rays, for a board of any size. */
public final class PathTable implements ReachTable {
  private static final int SQUARES = Square.values().length;
  private static final Path[] NONE = {};

  private final PathsFromSquare[] byOrigin = new PathsFromSquare[SQUARES];

  /** The targets of all the paths from each origin, as a low word followed by a high word. */
  private final long[] targets = new long[2 * SQUARES];

  /** By target: the origins of its paths. */
  private final SquareSet[] sources = new SquareSet[SQUARES];

  /** By target and origin. */
  private final Path[][][] paths = new Path[SQUARES][SQUARES][];

  PathTable(Iterable<Ray> pattern, BoardLayout layout) {
    Arrays.fill(sources, SquareSet.of());
    for (Path[][] toOneTarget : paths) {
      Arrays.fill(toOneTarget, NONE);
    }
    ListMultimap<Square, List<Path>> rays = ArrayListMultimap.create();
    for (Ray ray : pattern) {
      for (Square from : ray.origins(layout)) {
        rays.put(from, ray.paths(from, layout.side(), layout.size()));
      }
    }
    rays.entries().forEach(ray -> addPaths(ray.getKey(), ray.getValue()));
    for (Square from : Square.values()) {
      byOrigin[from.index()] = new PathsFromSquare(rays.get(from));
    }
  }

  private void addPaths(Square from, List<Path> ray) {
    for (Path path : ray) {
      int target = path.target().index();
      targets[2 * from.index() + target / Long.SIZE] |= 1L << target;
      sources[target] = sources[target].with(from);
      paths[target][from.index()] = ObjectArrays.concat(paths[target][from.index()], path);
    }
  }

  @Override
  public SquareSet from(Square square, Board board) {
    SquareBuffer reached = new SquareBuffer();
    addReached(square, board.occupied(), SquareSet.all(), reached);
    return reached.toSet();
  }

  /** Adds to a buffer those of the wanted squares that are reached. */
  public void addReached(Square square, SquareSet occupied, SquareSet wanted, SquareBuffer out) {
    int origin = square.index();
    if (((targets[2 * origin] & wanted.lowBits()) | (targets[2 * origin + 1] & wanted.highBits()))
        != 0) {
      byOrigin[origin].addReached(occupied, wanted, out);
    }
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
