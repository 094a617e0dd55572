package dev.rookery.rules;

import static java.util.stream.Collectors.joining;

import dev.rookery.core.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Writes a pattern as Betza text that reads back as an equal pattern. */
final class BetzaWriter {
  /** Rays that differ only in direction. {@code use} is m, c, or empty for both. */
  private record Group(String use, Ray.Kind kind, BetzaAtom atom, int steps) {}

  /** Unmodified terms lead, since an N after nN would read as doubling it. */
  private record Term(String modifiers, String body, int precedence) {
    static final Comparator<Term> ORDER =
        Comparator.comparing((Term term) -> !term.modifiers.isEmpty())
            .thenComparing(Term::precedence)
            .thenComparing(Term::body)
            .thenComparing(Term::modifiers);
  }

  private BetzaWriter() {}

  static Optional<String> write(MovePattern pattern) {
    Map<Group, Set<Direction>> groups = new LinkedHashMap<>();
    for (Ray ray : pattern.rays()) {
      Optional<BetzaAtom> atom =
          Arrays.stream(BetzaAtom.values())
              .filter(each -> each.steps().contains(ray.direction()))
              .findFirst();
      if (atom.isEmpty() || ray.rank() != Ray.ANY_RANK) {
        return Optional.empty();
      }
      String use =
          pattern.rays().contains(ray.withOtherUse()) ? "" : ray.use() == Ray.Use.MOVE ? "m" : "c";
      groups
          .computeIfAbsent(
              new Group(use, ray.kind(), atom.get(), ray.steps()), group -> new HashSet<>())
          .add(ray.direction());
    }
    List<Term> terms = new ArrayList<>();
    for (Map.Entry<Group, Set<Direction>> group : groups.entrySet()) {
      Optional<String> directions = directions(group.getKey().atom, group.getValue());
      if (directions.isEmpty()) {
        return Optional.empty();
      }
      terms.add(term(group.getKey(), directions.get()));
    }
    return Optional.of(
        withShorthands(terms).stream()
            .sorted(Term.ORDER)
            .map(term -> term.modifiers + term.body)
            .collect(joining()));
  }

  /** Returns the modifiers that select exactly these steps, if any do. */
  private static Optional<String> directions(BetzaAtom atom, Set<Direction> steps) {
    if (steps.equals(atom.steps())) {
      return Optional.of("");
    }
    List<String> names = new ArrayList<>();
    Set<Direction> left = new HashSet<>(steps);
    atom.directions()
        .forEach(
            (name, selected) -> {
              if (steps.containsAll(selected) && left.removeAll(selected)) {
                names.add(name);
              }
            });
    return left.isEmpty() ? Optional.of(String.join("", names)) : Optional.empty();
  }

  private static Term term(Group group, String directions) {
    String obstruction =
        switch (group.kind) {
          case RIDE -> "";
          case LAME_LEAP -> "n";
          case HOP -> "g";
          case HOP_RIDE -> "p";
        };
    boolean isUnlimited =
        group.kind == Ray.Kind.HOP || group.steps == RayCast.UNLIMITED / group.atom.longSide;
    String leap = group.atom.name();
    String rider = group.atom == BetzaAtom.W ? "R" : group.atom == BetzaAtom.F ? "B" : leap;
    String body =
        isUnlimited
            ? (rider.equals(leap) ? leap + leap : rider)
            : group.steps == 1 ? leap : rider + group.steps;
    int precedence = (group.use.equals("c") ? 2 : 0) + (body.equals(leap) ? 1 : 0);
    return new Term(directions + group.use + obstruction, body, precedence);
  }

  /** Joins W and F into K, and R and B into Q, where their modifiers agree. */
  private static List<Term> withShorthands(List<Term> terms) {
    List<Term> shortened = new ArrayList<>(terms);
    for (Term term : terms) {
      Term diagonal =
          new Term(term.modifiers, term.body.replace('W', 'F').replace('R', 'B'), term.precedence);
      if (!diagonal.equals(term)
          && term.modifiers.matches("[fb]?[mc]?[pg]?")
          && shortened.remove(diagonal)) {
        shortened.set(
            shortened.indexOf(term),
            new Term(
                term.modifiers, term.body.replace('W', 'K').replace('R', 'Q'), term.precedence));
      }
    }
    return shortened;
  }
}
