package dev.rookery.rules.internal.geometry;

import com.google.common.collect.ObjectArrays;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.geometry.LineTable.Hoppers;

/**
 * Lookup tables for one side's rays, on a board of up to 8×8. They give the results of {@link
 * Ray#cast} in a few reads.
 *
 * <p>Rides and hops along a line use shared tables, masked to their directions and ranges. Any
 * other target that can be blocked is stored as a {@link Path}.
 */
public final class AttackTable implements ReachTable {
  private final long[] leaps = new long[64];
  private final long[] rides = new long[64];
  private final long[] hops = new long[64];
  private final long[] hopRides = new long[64];
  private final Path[][] detours = new Path[64][0];
  private final long[] detourTargets = new long[64];
  private final long[] sources;
  private final long[] leapSources;
  private final long[] rideSources;

  private final boolean ridesOrthogonally;
  private final boolean ridesDiagonally;
  private final boolean isRegular;

  AttackTable(Iterable<Ray> rays, BoardLayout layout) {
    Color side = layout.side();
    boolean orthogonal = false;
    boolean diagonal = false;
    boolean regular = true;
    for (Ray ray : rays) {
      boolean isLeap = ray.kind() == Ray.Kind.RIDE && ray.steps() == 1;
      boolean isLineRide = ray.kind() == Ray.Kind.RIDE && !isLeap && ray.isUnitStep();
      boolean isDiagonal = ray.direction().files() != 0 && ray.direction().ranks() != 0;
      orthogonal |= isLineRide && !isDiagonal;
      diagonal |= isLineRide && isDiagonal;
      regular &= isLeap || isLineRide;
      for (Square from : ray.origins(layout)) {
        for (Path path : ray.paths(from, side, BoardSize.STANDARD)) {
          if (isLeap || isLineRide) {
            (isLeap ? leaps : rides)[from.index()] |= Bits.bit(path.target());
          } else {
            addIrregular(ray, from.index(), path);
          }
        }
      }
    }
    ridesOrthogonally = orthogonal;
    ridesDiagonally = diagonal;
    isRegular = regular;
    long[] targets = new long[64];
    for (int from = 0; from < 64; from++) {
      targets[from] = leaps[from] | rides[from] | irregularTargets(from);
    }
    sources = reversed(targets);
    leapSources = reversed(leaps);
    rideSources = reversed(rides);
  }

  /** Turns targets by origin into origins by target. */
  private static long[] reversed(long[] targets) {
    long[] origins = new long[64];
    for (int from = 0; from < 64; from++) {
      for (long each = targets[from]; each != 0; each = Bits.withoutFirst(each)) {
        origins[Bits.first(each)] |= Bits.bit(from);
      }
    }
    return origins;
  }

  private void addIrregular(Ray ray, int from, Path path) {
    long target = Bits.bit(path.target());
    if (path.way().isEmpty()) {
      leaps[from] |= target;
    } else if (ray.isHop() && ray.isUnitStep()) {
      (ray.kind() == Ray.Kind.HOP ? hops : hopRides)[from] |= target;
    } else {
      detourTargets[from] |= target;
      detours[from] = ObjectArrays.concat(detours[from], path);
    }
  }

  @Override
  public SquareSet from(Square square, Board board) {
    return SquareSet.ofBits(from(square.index(), board.bits()));
  }

  @Override
  public SquareSet sourcesOf(Square target) {
    return SquareSet.ofBits(sources[target.index()]);
  }

  /** Returns every square reached, whatever stands on it. */
  public long from(int square, long occupied) {
    long reached = regularFrom(square, occupied);
    return isRegular ? reached : reached | irregularFrom(square, occupied);
  }

  /** Returns the squares from which a target is reached on some board. */
  public long sourcesOf(int target) {
    return sources[target];
  }

  public boolean isRegular() {
    return isRegular;
  }

  public long leapSourcesOf(int target) {
    return leapSources[target];
  }

  public long rideSourcesOf(int target) {
    return rideSources[target];
  }

  /** Returns what the rays that are neither leaps nor unit-step rides could reach on some board. */
  public long irregularTargets(int square) {
    return isRegular ? 0 : hops[square] | hopRides[square] | detourTargets[square];
  }

  /** Returns the squares that decide whether those rays reach a target. */
  public long irregularWay(int square, int target) {
    long way =
        Bits.has(hops[square] | hopRides[square], target)
            ? StandardAttacks.between(square, target)
            : 0;
    for (Path detour : detours[square]) {
      way |= detour.target().index() == target ? detour.wayLow() : 0;
    }
    return way;
  }

  private long regularFrom(int square, long occupied) {
    long lines = ridesOrthogonally ? MagicBitboards.rook(square, occupied) : 0;
    if (ridesDiagonally) {
      lines |= MagicBitboards.bishop(square, occupied);
    }
    return leaps[square & 63] | (lines & rides[square & 63]);
  }

  private long irregularFrom(int square, long occupied) {
    long reached = 0;
    if (hops[square] != 0) {
      reached |= allLines(Hoppers.HOPS, square, occupied) & hops[square];
    }
    if (hopRides[square] != 0) {
      reached |= allLines(Hoppers.HOP_RIDES, square, occupied) & hopRides[square];
    }
    for (Path detour : detours[square]) {
      reached |= detour.isOpen(occupied, 0) ? Bits.bit(detour.target()) : 0;
    }
    return reached;
  }

  private static long allLines(long[] table, int square, long occupied) {
    return LineTable.orthogonal(table, square, occupied)
        | LineTable.diagonal(table, square, occupied);
  }
}
