package dev.rookery.rules.internal.geometry;

import static com.google.common.base.Preconditions.checkNotNull;
import static dev.rookery.core.Color.WHITE;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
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
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The contents of a move pattern: a set of rays in which no ray covers another. */
public final class Rays {
  private final ImmutableSortedSet<Ray> rays;

  /** Filled on first use. Threads may race, since an {@link AttackTable} has only final fields. */
  private final @Nullable AttackTable[] tables = new AttackTable[6];

  private final Map<Key, ReachTable> otherSizes = new ConcurrentHashMap<>();

  private record Key(Use use, Color side, BoardSize size) {}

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
  public SquareSet cast(Use use, Square from, BoardLayout layout, Board board) {
    SquareSet reached = SquareSet.of();
    for (Ray ray : rays) {
      if (ray.use() == use && ray.origins(layout).contains(from)) {
        reached = reached.union(ray.cast(from, layout.side(), board));
      }
    }
    return reached;
  }

  /** Returns the table for a board on which first moves start from the second rank. */
  public ReachTable table(Use use, Color side, BoardSize size) {
    if (size.equals(BoardSize.STANDARD)) {
      return standardTable(use, side);
    }
    return otherSizes.computeIfAbsent(
        new Key(use, side, size), key -> sharedOrNewTable(use, BoardLayout.usual(side, size)));
  }

  private AttackTable standardTable(Use use, Color side) {
    int slot =
        switch (use) {
              case MOVE -> 0;
              case CAPTURE -> 2;
              case EN_PASSANT -> 4;
            }
            + (checkNotNull(side) == WHITE ? 0 : 1);
    AttackTable table = tables[slot];
    if (table == null) {
      table = new AttackTable(only(use), BoardLayout.usual(side, BoardSize.STANDARD));
      tables[slot] = table;
    }
    return table;
  }

  /** Returns a {@link PathTable} for a large board, and otherwise an {@link AttackTable}. */
  public ReachTable table(Use use, BoardLayout layout) {
    return startAlike(layout, BoardLayout.usual(layout.side(), layout.size()))
        ? table(use, layout.side(), layout.size())
        : sharedOrNewTable(use, layout);
  }

  private ReachTable sharedOrNewTable(Use use, BoardLayout layout) {
    if (layout.size().isLarge()) {
      return new PathTable(only(use), layout);
    }
    return startAlike(layout, BoardLayout.usual(layout.side(), BoardSize.STANDARD))
        ? standardTable(use, layout.side())
        : new AttackTable(only(use), layout);
  }

  /** Returns whether each ray starts from the same squares of the first layout's board in both. */
  private boolean startAlike(BoardLayout layout, BoardLayout other) {
    return rays.stream()
        .allMatch(
            ray ->
                ray.origins(layout)
                    .equals(ray.origins(other).intersection(layout.size().squares())));
  }

  private List<Ray> only(Use use) {
    return rays.stream().filter(ray -> ray.use() == use).toList();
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
