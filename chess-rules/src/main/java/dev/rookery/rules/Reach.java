package dev.rookery.rules;

import com.google.common.collect.ObjectArrays;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.LineTable.Hoppers;

/**
 * Some rays of one side, as lookup tables filled by casting them. It answers as {@link Ray#cast}
 * does, in a few array reads.
 *
 * <p>Rides and hops along a line cut their directions and limits out of the shared {@link
 * LineTable}. Any other target is reached when the squares on the way to it are empty.
 */
final class Reach {
  /** A target of a lame leap or a long-stepped ride, and the squares that must be empty. */
  private record Detour(long target, long way) {}

  private final long[] leaps = new long[64];
  private final long[] rides = new long[64];
  private final long[] hops = new long[64];
  private final long[] hopRides = new long[64];
  private final Detour[][] detours = new Detour[64][0];
  private final long[] detourTargets = new long[64];
  private final long[] targets = new long[64];
  private final long[] sources;
  private final long[] leapSources;
  private final long[] rideSources;

  private final boolean ridesOrthogonally;
  private final boolean ridesDiagonally;
  private final boolean isRegular;

  Reach(Iterable<Ray> rays, Color side) {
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
      for (Square from : Square.values()) {
        SquareSet open = ray.cast(from, side, SquareSet.of());
        if (isLeap || isLineRide) {
          (isLeap ? leaps : rides)[from.index()] |= open.bits();
        } else if (ray.isHop()) {
          addHops(ray, from, side);
        } else {
          addDetours(ray, from, side, open);
        }
      }
    }
    ridesOrthogonally = orthogonal;
    ridesDiagonally = diagonal;
    isRegular = regular;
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

  private void addHops(Ray ray, Square from, Color side) {
    long[] table = ray.kind() == Ray.Kind.HOP ? hops : hopRides;
    for (Square hurdle : RayCast.ride(from, ray.heading(side), RayCast.UNLIMITED, SquareSet.of())) {
      table[from.index()] |= ray.cast(from, side, SquareSet.of(hurdle)).bits();
    }
  }

  private void addDetours(Ray ray, Square from, Color side, SquareSet open) {
    SquareSet suspects =
        ray.kind() == Ray.Kind.RIDE ? open : MovePattern.KING.attacks(Board.empty(), from, side);
    for (Square target : open) {
      long way = 0;
      for (Square blocker : suspects) {
        way |=
            ray.cast(from, side, SquareSet.of(blocker)).contains(target)
                ? 0
                : 1L << blocker.index();
      }
      if (way == 0) {
        leaps[from.index()] |= Bits.bit(target);
      } else {
        detourTargets[from.index()] |= Bits.bit(target);
        detours[from.index()] =
            ObjectArrays.concat(detours[from.index()], new Detour(Bits.bit(target), way));
      }
    }
  }

  /** Returns every square reached, whatever stands on it. */
  long from(int square, long occupied) {
    long reached = regularFrom(square, occupied);
    return isRegular ? reached : reached | irregularFrom(square, occupied);
  }

  /** Returns the squares that are reached from a square on some board. */
  long targetsOf(int square) {
    return targets[square];
  }

  /** Returns the squares from which a target is reached on some board. */
  long sourcesOf(int target) {
    return sources[target];
  }

  boolean isRegular() {
    return isRegular;
  }

  boolean reaches(int square, int target, long occupied) {
    return Bits.has(sources[target], square) && Bits.has(from(square, occupied), target);
  }

  long leapSourcesOf(int target) {
    return leapSources[target];
  }

  long rideSourcesOf(int target) {
    return rideSources[target];
  }

  /** Returns what the rays that are neither leaps nor unit-step rides could reach on some board. */
  long irregularTargets(int square) {
    return isRegular ? 0 : hops[square] | hopRides[square] | detourTargets[square];
  }

  /** Returns the squares that decide whether those rays reach a target. */
  long irregularWay(int square, int target) {
    long way =
        Bits.has(hops[square] | hopRides[square], target) ? Orthodox.between(square, target) : 0;
    for (Detour detour : detours[square]) {
      way |= Bits.has(detour.target, target) ? detour.way : 0;
    }
    return way;
  }

  private long regularFrom(int square, long occupied) {
    long lines = ridesOrthogonally ? LineTable.orthogonal(LineTable.RIDES, square, occupied) : 0;
    if (ridesDiagonally) {
      lines |= LineTable.diagonal(LineTable.RIDES, square, occupied);
    }
    return leaps[square] | (lines & rides[square]);
  }

  private long irregularFrom(int square, long occupied) {
    long reached = 0;
    if (hops[square] != 0) {
      reached |= allLines(Hoppers.HOPS, square, occupied) & hops[square];
    }
    if (hopRides[square] != 0) {
      reached |= allLines(Hoppers.HOP_RIDES, square, occupied) & hopRides[square];
    }
    for (Detour detour : detours[square]) {
      reached |= (detour.way & occupied) == 0 ? detour.target : 0;
    }
    return reached;
  }

  private static long allLines(long[] table, int square, long occupied) {
    return LineTable.orthogonal(table, square, occupied)
        | LineTable.diagonal(table, square, occupied);
  }
}
