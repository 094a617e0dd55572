package dev.rookery.rules.internal.geometry;

import com.google.common.collect.ObjectArrays;
import com.google.common.collect.Sets;
import dev.rookery.core.Color;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.geometry.LineTable.Hoppers;

/**
 * Lookup tables for one side's rays. They give the results of {@link Ray#cast} in a few reads.
 *
 * <p>Rides and hops along a line use shared tables, masked to their directions and ranges. Any
 * other target that can be blocked is stored as a {@link Detour}.
 */
public final class AttackTable {
  /** A target and its path. The path must be empty, except for exactly one hurdle in a hop. */
  private record Detour(long target, long way, long hurdles) {
    boolean isOpen(long occupied) {
      long onTheWay = way & occupied;
      return hurdles == 0 ? onTheWay == 0 : Bits.isSingle(onTheWay) && (onTheWay & hurdles) != 0;
    }
  }

  private final long[] leaps = new long[64];
  private final long[] rides = new long[64];
  private final long[] hops = new long[64];
  private final long[] hopRides = new long[64];
  private final Detour[][] detours = new Detour[64][0];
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
        SquareSet open = ray.cast(from, side, SquareSet.of());
        if (isLeap || isLineRide) {
          (isLeap ? leaps : rides)[from.index()] |= open.bits();
        } else if (!ray.isHop()) {
          addDetours(ray, from, side, open);
        } else if (ray.isUnitStep()) {
          addHops(ray, from, side);
        } else {
          addHopDetours(ray, from, side);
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

  private void addHops(Ray ray, Square from, Color side) {
    long[] table = ray.kind() == Ray.Kind.HOP ? hops : hopRides;
    for (Square hurdle : RayCast.ride(from, ray.heading(side), RayCast.UNLIMITED, SquareSet.of())) {
      table[from.index()] |= ray.cast(from, side, SquareSet.of(hurdle)).bits();
    }
  }

  private void addDetours(Ray ray, Square from, Color side, SquareSet open) {
    for (Square target : open) {
      SquareSet way =
          ray.kind() == Ray.Kind.RIDE
              ? landingsBefore(ray, from, side, target)
              : RayCast.legs(from, target);
      if (way.isEmpty()) {
        leaps[from.index()] |= Bits.bit(target);
      } else {
        add(from, new Detour(Bits.bit(target), way.bits(), 0));
      }
    }
  }

  private void addHopDetours(Ray ray, Square from, Color side) {
    for (Square target : RayCast.ride(from, ray.heading(side), RayCast.UNLIMITED, SquareSet.of())) {
      SquareSet way = landingsBefore(ray, from, side, target);
      SquareSet hurdles =
          SquareSet.copyOf(
              Sets.filter(
                  way, hurdle -> ray.cast(from, side, SquareSet.of(hurdle)).contains(target)));
      if (!hurdles.isEmpty()) {
        add(from, new Detour(Bits.bit(target), way.bits(), hurdles.bits()));
      }
    }
  }

  private static SquareSet landingsBefore(Ray ray, Square from, Color side, Square target) {
    return RayCast.ride(from, ray.heading(side), RayCast.UNLIMITED, SquareSet.of(target))
        .without(target);
  }

  private void add(Square from, Detour detour) {
    detourTargets[from.index()] |= detour.target;
    detours[from.index()] = ObjectArrays.concat(detours[from.index()], detour);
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
    for (Detour detour : detours[square]) {
      way |= Bits.has(detour.target, target) ? detour.way : 0;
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
    for (Detour detour : detours[square]) {
      reached |= detour.isOpen(occupied) ? detour.target : 0;
    }
    return reached;
  }

  private static long allLines(long[] table, int square, long occupied) {
    return LineTable.orthogonal(table, square, occupied)
        | LineTable.diagonal(table, square, occupied);
  }
}
