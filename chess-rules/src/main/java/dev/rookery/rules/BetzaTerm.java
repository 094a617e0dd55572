package dev.rookery.rules;

import com.google.common.base.CharMatcher;
import dev.rookery.core.Direction;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one term of Betza text: modifiers, a capital, then a range. */
final class BetzaTerm {
  static final Pattern SHAPE =
      Pattern.compile(
          "(?<modifiers>[a-z]*+)(?<atom>[WFNDAHCZGKQRB])(?<again>\\k<atom>*+)(?<limit>[0-9]*+)");

  private final Matcher term;
  private final char letter;
  private final int steps;

  private BetzaTerm(Matcher term) {
    this.term = term;
    this.letter = term.group("atom").charAt(0);
    this.steps = steps();
  }

  static MovePattern read(Matcher term) {
    return new BetzaTerm(term).pattern();
  }

  private int steps() {
    int repeats = term.group("again").length();
    String limit = term.group("limit");
    boolean isShorthand = "KQRB".indexOf(letter) >= 0;
    if (repeats > (isShorthand ? 0 : 1)) {
      throw error(
          term.end("again") - 1,
          isShorthand
              ? letter + " cannot be doubled"
              : "three of " + letter + " in a row are ambiguous");
    }
    if (!limit.isEmpty() && !limit.matches("[1-9]")) {
      throw error(term.start("limit"), "a range is one digit from 1 to 9");
    }
    return !limit.isEmpty()
        ? Integer.parseInt(limit)
        : (repeats == 1 || (isShorthand && letter != 'K')) ? RayCast.UNLIMITED : 1;
  }

  private MovePattern pattern() {
    return switch (letter) {
      case 'R' -> pattern(BetzaAtom.W);
      case 'B' -> pattern(BetzaAtom.F);
      case 'K', 'Q' -> bothWays();
      default -> pattern(BetzaAtom.valueOf(String.valueOf(letter)));
    };
  }

  private MovePattern bothWays() {
    int sideways = CharMatcher.anyOf("lrsv").indexIn(term.group("modifiers"));
    if (sideways >= 0) {
      throw error(
          term.start() + sideways,
          letter
              + " takes only the directions f and b; write its straight and diagonal parts separately");
    }
    return pattern(BetzaAtom.W).or(pattern(BetzaAtom.F));
  }

  private MovePattern pattern(BetzaAtom atom) {
    Map<String, Set<Direction>> directions = atom.directions();
    Set<String> seen = new HashSet<>();
    Set<Direction> chosen = new HashSet<>();
    MovePattern pattern = null;
    for (int at = term.start(); at < term.start("atom"); ) {
      String rest = term.group("modifiers").substring(at - term.start());
      String modifier =
          rest.substring(
              0, rest.length() > 1 && directions.containsKey(rest.substring(0, 2)) ? 2 : 1);
      if (!seen.add(modifier)) {
        throw error(at, "the modifier " + modifier + " is repeated");
      } else if (directions.containsKey(modifier)) {
        chosen.addAll(directions.get(modifier));
      } else if ("npg".contains(modifier)) {
        if (pattern != null) {
          throw error(at, "a term takes only one of n, p and g");
        }
        pattern = obstructed(atom, modifier, at);
      } else if (!"mc".contains(modifier)) {
        throw error(
            at,
            "expected m, c, n, p, g or a direction of "
                + letter
                + " ("
                + String.join(" ", directions.keySet())
                + "), found '"
                + modifier
                + "'");
      }
      at += modifier.length();
    }
    pattern =
        pattern == null ? MovePattern.ride(atom.shortSide, atom.longSide).limit(steps) : pattern;
    pattern = chosen.isEmpty() ? pattern : pattern.toward(chosen.toArray(new Direction[0]));
    return seen.contains("m") == seen.contains("c")
        ? pattern
        : seen.contains("m") ? pattern.moveOnly() : pattern.captureOnly();
  }

  private MovePattern obstructed(BetzaAtom atom, String modifier, int at) {
    if (modifier.equals("n")) {
      if (atom.longSide != 2 || steps != 1) {
        throw error(at, "n (lame) applies only to a single leap of N, A or D");
      }
      return MovePattern.lameLeap(atom.shortSide, atom.longSide);
    }
    if (atom.longSide != 1 || steps < RayCast.UNLIMITED) {
      throw error(at, modifier + " (hopper) applies only to R, B and Q, with no range");
    }
    return modifier.equals("p")
        ? MovePattern.hopRide(atom.shortSide, 1)
        : MovePattern.hop(atom.shortSide, 1);
  }

  private static BetzaException error(int index, String message) {
    return new BetzaException(index + 1, message);
  }
}
