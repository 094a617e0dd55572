package dev.rookery.rules;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.rookery.core.Direction;
import dev.rookery.core.Symmetry;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The leaps that Betza notation names, and what its direction letters mean for each. */
enum BetzaAtom {
  W(0, 1),
  F(1, 1),
  N(1, 2),
  D(0, 2),
  A(2, 2),
  H(0, 3),
  C(1, 3),
  Z(2, 3),
  G(3, 3);

  private static final Predicate<Direction> FORWARD = step -> step.ranks() > 0;
  private static final Predicate<Direction> BACKWARD = step -> step.ranks() < 0;

  private static final Predicate<Direction> NARROW =
      step -> Math.abs(step.ranks()) > Math.abs(step.files());
  private static final Predicate<Direction> WIDE = NARROW.negate();

  // Wider groups come first, so that writing finds a short form.
  private static final ImmutableMap<String, Predicate<Direction>> ORTHOGONAL =
      ImmutableMap.of(
          "v",
          NARROW,
          "s",
          WIDE,
          "f",
          FORWARD,
          "b",
          BACKWARD,
          "l",
          BetzaAtom::isLeft,
          "r",
          BetzaAtom::isRight);
  private static final ImmutableMap<String, Predicate<Direction>> DIAGONAL =
      ImmutableMap.of(
          "f",
          FORWARD,
          "b",
          BACKWARD,
          "fl",
          FORWARD.and(BetzaAtom::isLeft),
          "fr",
          FORWARD.and(BetzaAtom::isRight),
          "bl",
          BACKWARD.and(BetzaAtom::isLeft),
          "br",
          BACKWARD.and(BetzaAtom::isRight));
  private static final ImmutableMap<String, Predicate<Direction>> OBLIQUE =
      ImmutableMap.of(
          "fh",
          FORWARD,
          "bh",
          BACKWARD,
          "lh",
          BetzaAtom::isLeft,
          "rh",
          BetzaAtom::isRight,
          "v",
          NARROW,
          "s",
          WIDE,
          "ff",
          FORWARD.and(NARROW),
          "bb",
          BACKWARD.and(NARROW),
          "fs",
          FORWARD.and(WIDE),
          "bs",
          BACKWARD.and(WIDE));

  final int shortSide;
  final int longSide;

  BetzaAtom(int shortSide, int longSide) {
    this.shortSide = shortSide;
    this.longSide = longSide;
  }

  private static boolean isLeft(Direction step) {
    return step.files() < 0;
  }

  private static boolean isRight(Direction step) {
    return step.files() > 0;
  }

  ImmutableSet<Direction> steps() {
    return Arrays.stream(Symmetry.values())
        .map(each -> each.apply(Direction.of(shortSide, longSide)))
        .collect(toImmutableSet());
  }

  /** Returns the direction modifiers that this atom takes, with the steps that each selects. */
  Map<String, Set<Direction>> directions() {
    return Maps.transformValues(
        shortSide == 0 ? ORTHOGONAL : shortSide == longSide ? DIAGONAL : OBLIQUE,
        selects -> Sets.filter(steps(), selects::test));
  }
}
