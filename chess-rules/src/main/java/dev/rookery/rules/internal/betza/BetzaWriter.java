package dev.rookery.rules.internal.betza;

import static java.util.stream.Collectors.joining;

import dev.rookery.core.Direction;
import dev.rookery.rules.internal.geometry.Ray;
import dev.rookery.rules.internal.geometry.RayCast;
import dev.rookery.rules.internal.geometry.Rays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Writes a pattern as Betza text that reads back as an equal pattern. */
public final class BetzaWriter {
  /** Rays that differ only in direction. {@code use} is their modifiers, such as m, ce or i. */
  private record Group(String use, Ray.Kind kind, BetzaAtom atom, int steps) {}

  /** Unmodified terms come first, since an N after nN would read as doubling it. */
  private record Term(String modifiers, String body, int precedence) {
    static final Comparator<Term> ORDER =
        Comparator.comparing((Term term) -> !term.modifiers.isEmpty())
            .thenComparing(Term::precedence)
            .thenComparing(Term::body)
            .thenComparing(Term::modifiers);
  }

  private BetzaWriter() {}

  public static Optional<String> write(Rays rays) {
    Map<Group, Set<Direction>> groups = new LinkedHashMap<>();
    for (Ray ray : rays.asSet()) {
      Optional<BetzaAtom> atom =
          Arrays.stream(BetzaAtom.values())
              .filter(each -> each.steps().contains(ray.direction()))
              .findFirst();
      if (atom.isEmpty() || !canBeWritten(ray, atom.get())) {
        return Optional.empty();
      }
      String use = (ray.rank() == Ray.ANY_RANK ? "" : "i") + uses(ray, rays.asSet());
      Group group = new Group(use, ray.kind(), atom.get(), ray.steps());
      groups.computeIfAbsent(group, key -> new HashSet<>()).add(ray.direction());
    }
    List<Term> terms = new ArrayList<>();
    for (Map.Entry<Group, Set<Direction>> group : groups.entrySet()) {
      Optional<String> directions = directions(group.getKey().atom, group.getValue());
      if (directions.isEmpty()) {
        return Optional.empty();
      }
      terms.add(term(group.getKey(), directions.get()));
    }
    Stream<Term> sorted = withShorthands(terms).stream().sorted(Term.ORDER);
    return Optional.of(sorted.map(term -> term.modifiers + term.body).collect(joining()));
  }

  private static boolean canBeWritten(Ray ray, BetzaAtom atom) {
    return (ray.rank() == Ray.ANY_RANK || ray.rank() == Ray.DOUBLE_STEP_RANK)
        && (ray.kind() != Ray.Kind.LAME_LEAP || atom.canBeLame())
        && (ray.isUnlimited() || (ray.kind() != Ray.Kind.HOP && ray.steps() <= 9));
  }

  private static String uses(Ray ray, Set<Ray> all) {
    String move = all.contains(ray.withUse(Ray.Use.MOVE)) ? "m" : "";
    if (all.contains(ray.withUse(Ray.Use.EN_PASSANT))) {
      return move + "ce";
    }
    String both = move + (all.contains(ray.withUse(Ray.Use.CAPTURE)) ? "c" : "");
    return both.equals("mc") ? "" : both;
  }

  /** Returns the modifiers that select exactly these steps, if any do. */
  private static Optional<String> directions(BetzaAtom atom, Set<Direction> steps) {
    if (steps.equals(atom.steps())) {
      return Optional.of("");
    }
    List<String> names = new ArrayList<>();
    Set<Direction> left = new HashSet<>(steps);
    for (Map.Entry<String, Set<Direction>> modifier : atom.directions().entrySet()) {
      if (steps.containsAll(modifier.getValue()) && left.removeAll(modifier.getValue())) {
        names.add(modifier.getKey());
      }
    }
    if (atom.isOblique()) {
      // A single letter would pair with the one after it.
      names.sort(Comparator.comparing(name -> name.length() == 1));
    }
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
    boolean isUnlimited = group.steps == RayCast.UNLIMITED / group.atom.longSide;
    String leap = group.atom.name();
    String rider = group.atom == BetzaAtom.W ? "R" : group.atom == BetzaAtom.F ? "B" : leap;
    String unlimited = rider.equals(leap) ? leap + leap : rider;
    String limited = group.steps == 1 ? leap : rider + group.steps;
    String body = isUnlimited ? unlimited : limited;
    int precedence = (group.use.contains("c") ? 2 : 0) + (body.equals(leap) ? 1 : 0);
    return new Term(directions + group.use + obstruction, body, precedence);
  }

  /** Joins W and F into K, and R and B into Q, where their modifiers agree. */
  private static List<Term> withShorthands(List<Term> terms) {
    List<Term> shortened = new ArrayList<>(terms);
    for (Term term : terms) {
      Term diagonal =
          new Term(term.modifiers, term.body.replace('W', 'F').replace('R', 'B'), term.precedence);
      if (!diagonal.equals(term)
          && term.modifiers.matches("[fb]?[imcepg]*")
          && shortened.remove(diagonal)) {
        // XBoard reads a direction on K or Q differently, so both terms are written out.
        String body =
            term.modifiers.matches("[fb].*")
                ? term.body + diagonal.modifiers + diagonal.body
                : term.body.replace('W', 'K').replace('R', 'Q');
        shortened.set(shortened.indexOf(term), new Term(term.modifiers, body, term.precedence));
      }
    }
    return shortened;
  }
}
