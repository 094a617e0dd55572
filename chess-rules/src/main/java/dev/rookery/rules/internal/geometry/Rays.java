package dev.rookery.rules.internal.geometry;

import static com.google.common.base.Preconditions.checkNotNull;
import static dev.rookery.core.Color.WHITE;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Sets;
import dev.rookery.core.Color;
import dev.rookery.core.Direction;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.internal.geometry.Ray.Kind;
import dev.rookery.rules.internal.geometry.Ray.Use;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The contents of a move pattern: a set of rays in which no ray covers another. */
public final class Rays {
  private final ImmutableSortedSet<Ray> rays;

  /** Filled on first use. Threads may race, since an {@link AttackTable} has only final fields. */
  private final @Nullable AttackTable[] tables = new AttackTable[6];

  private Rays(Collection<Ray> candidates) {
    ImmutableSortedSet.Builder<Ray> needed = ImmutableSortedSet.naturalOrder();
    for (Ray ray : candidates) {
      if (!isCovered(ray, candidates)) {
        needed.add(ray);
      }
    }
    rays = needed.build();
  }

  private static boolean isCovered(Ray ray, Collection<Ray> others) {
    for (Ray other : others) {
      if (other.covers(ray) && !ray.covers(other)) {
        return true;
      }
    }
    return false;
  }

  /** Returns a step in every rotation and reflection, both moving and capturing. */
  public static Rays everyWay(Kind kind, int a, int b, int steps) {
    List<Ray> rays = new ArrayList<>();
    for (Symmetry symmetry : Symmetry.values()) {
      Ray move = new Ray(Use.MOVE, kind, symmetry.apply(Direction.of(a, b)), steps, Ray.ANY_RANK);
      rays.add(move);
      rays.add(move.withUse(Use.CAPTURE));
    }
    return new Rays(rays);
  }

  public ImmutableSet<Ray> asSet() {
    return rays;
  }

  public Rays or(Rays other) {
    return new Rays(Sets.union(rays, other.rays));
  }

  public Rays keep(Predicate<Ray> wanted) {
    return new Rays(rays.stream().filter(wanted).toList());
  }

  public Rays map(UnaryOperator<Ray> change) {
    return new Rays(rays.stream().map(change).toList());
  }

  /** Returns these rays plus an en passant copy of each capturing ray. */
  public Rays withEnPassant() {
    return or(keep(ray -> ray.use() == Use.CAPTURE).map(ray -> ray.withUse(Use.EN_PASSANT)));
  }

  public Rays fromRank(int rank) {
    return keep(ray -> ray.rank() == Ray.ANY_RANK || ray.rank() == rank)
        .map(ray -> new Ray(ray.use(), ray.kind(), ray.direction(), ray.steps(), rank));
  }

  public Rays limit(int steps) {
    // A hop needs a step to its hurdle, and another past it.
    return keep(ray -> steps > 1 || !ray.isHop())
        .map(
            ray ->
                new Ray(
                    ray.use(),
                    ray.kind(),
                    ray.direction(),
                    Math.min(steps, ray.steps()),
                    ray.rank()));
  }

  public boolean has(Use use) {
    return rays.stream().anyMatch(ray -> ray.use() == use);
  }

  public boolean capturesAsItMoves() {
    return rays.stream()
        .allMatch(
            ray -> rays.contains(ray.withUse(Use.MOVE)) && rays.contains(ray.withUse(Use.CAPTURE)));
  }

  public boolean isSymmetric(Symmetry symmetry) {
    return rays.stream().allMatch(ray -> ray.under(symmetry).filter(rays::contains).isPresent());
  }

  /** The slow reference for what {@link #table} looks up. */
  public SquareSet cast(Use use, Square from, BoardLayout layout, SquareSet occupied) {
    SquareSet reached = SquareSet.of();
    for (Ray ray : rays) {
      if (ray.use() == use && ray.origins(layout).contains(from)) {
        reached = reached.union(ray.cast(from, layout.side(), occupied));
      }
    }
    return reached;
  }

  /** Returns the tables for the standard board. */
  public AttackTable table(Use use, Color side) {
    int slot =
        switch (use) {
              case MOVE -> 0;
              case CAPTURE -> 2;
              case EN_PASSANT -> 4;
            }
            + (checkNotNull(side) == WHITE ? 0 : 1);
    AttackTable table = tables[slot];
    if (table == null) {
      table = newTable(use, BoardLayout.standard(side));
      tables[slot] = table;
    }
    return table;
  }

  /** Returns the tables for any board. They may reach past the edge of a small one. */
  public AttackTable table(Use use, BoardLayout layout) {
    BoardLayout standard = BoardLayout.standard(layout.side());
    return rays.stream().allMatch(ray -> ray.origins(layout).equals(ray.origins(standard)))
        ? table(use, layout.side())
        : newTable(use, layout);
  }

  private AttackTable newTable(Use use, BoardLayout layout) {
    return new AttackTable(rays.stream().filter(ray -> ray.use() == use).toList(), layout);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rays that && rays.equals(that.rays);
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  @Override
  public String toString() {
    return rays.toString();
  }
}
