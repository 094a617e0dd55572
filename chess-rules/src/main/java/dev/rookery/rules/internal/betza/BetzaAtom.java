package dev.rookery.rules.internal.betza;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.rookery.core.Direction;
import dev.rookery.core.Symmetry;
import java.util.Arrays;
import java.util.List;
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

  // Wider groups come first, so that writing finds a short form.
  private static final ImmutableMap<String, Predicate<Direction>> ORTHOGONAL =
      groups("v", "s", "f", "b", "l", "r");
  private static final ImmutableMap<String, Predicate<Direction>> DIAGONAL =
      groups("f", "b", "fl", "fr", "bl", "br", "l", "r", "lf", "rf", "lb", "rb");

  /**
   * In a pair of letters, the first selects half of the eight leaps, and the second selects those
   * that go furthest in its direction. A single letter does both. {@code hr} and {@code hl} are the
   * leaps that turn right and left.
   */
  private static final ImmutableMap<String, Predicate<Direction>> OBLIQUE =
      Maps.toMap(
          Splitter.on(' ')
              .split(
                  "fh bh lh rh v s ff bb fs bs ll rr lv rv hr hl fl fr bl br lf rf lb rb f b l r"),
          BetzaAtom::oblique);

  final int shortSide;
  final int longSide;

  BetzaAtom(int shortSide, int longSide) {
    this.shortSide = shortSide;
    this.longSide = longSide;
  }

  private static ImmutableMap<String, Predicate<Direction>> groups(String... names) {
    return Maps.toMap(
        List.of(names), name -> step -> name.chars().allMatch(letter -> goes(letter, step)));
  }

  private static Predicate<Direction> oblique(String name) {
    char first = name.charAt(0);
    char last = name.charAt(name.length() - 1);
    if (first == 'h') {
      return step -> (step.files() * step.ranks() > 0 == isNarrow(step)) == (last == 'r');
    }
    return step ->
        goes(first, step)
            && (last == 'h' || (goes(last, step) && isNarrow(step) == ("fbv".indexOf(last) >= 0)));
  }

  private static boolean goes(int letter, Direction step) {
    return switch (letter) {
      case 'f' -> step.ranks() > 0;
      case 'b' -> step.ranks() < 0;
      case 'l' -> step.files() < 0;
      case 'r' -> step.files() > 0;
      case 'v' -> step.ranks() != 0;
      default -> step.files() != 0;
    };
  }

  private static boolean isNarrow(Direction step) {
    return Math.abs(step.ranks()) > Math.abs(step.files());
  }

  boolean isOblique() {
    return shortSide != 0 && shortSide != longSide;
  }

  boolean canBeLame() {
    return longSide == 2 || isOblique();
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
