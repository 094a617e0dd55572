package dev.rookery.rules.internal.betza;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import dev.rookery.core.Direction;
import dev.rookery.rules.internal.geometry.Ray;
import dev.rookery.rules.internal.geometry.RayCast;
import dev.rookery.rules.internal.geometry.Rays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one term of Betza text: modifiers, a capital, then a range. */
final class BetzaTerm {
  static final Pattern SHAPE =
      Pattern.compile(
          "(?<modifiers>[a-z]*+)(?<atom>[WFNDAHCZGKQRBLJ])(?<again>\\k<atom>*+)(?<limit>[0-9]*+)");

  private static final ImmutableMap<String, Ray.Kind> OBSTRUCTIONS =
      ImmutableMap.of("n", Ray.Kind.LAME_LEAP, "p", Ray.Kind.HOP_RIDE, "g", Ray.Kind.HOP);

  /** Pairs that XBoard and Fairy-Stockfish read differently on oblique atoms, with safe forms. */
  private static final ImmutableMap<String, String> DISPUTED =
      ImmutableMap.of("sf", "fs", "sb", "bs", "vl", "lv", "vr", "rv", "hf", "fh", "hb", "bh");

  private final Matcher term;
  private final BetzaReader.Errors errors;
  private final char letter;
  private final int steps;

  BetzaTerm(Matcher term, BetzaReader.Errors errors) {
    this.term = term;
    this.errors = errors;
    this.letter = term.group("atom").charAt(0);
    this.steps = steps();
  }

  private int steps() {
    int repeats = term.group("again").length();
    String limit = term.group("limit");
    boolean isShorthand = "KQRB".indexOf(letter) >= 0;
    int lastRepeat = term.end("again") - 1;
    if (isShorthand && repeats > 0) {
      throw error(
          lastRepeat, letter + " cannot be doubled: write " + (letter == 'K' ? 'Q' : letter));
    } else if (repeats > 1) {
      throw error(lastRepeat, "three of " + letter + " in a row are ambiguous");
    } else if (limit.length() > 1) {
      throw error(term.start("limit"), "a range is one digit, where 0 is no limit");
    } else if (!limit.isEmpty()) {
      return limit.equals("0") ? RayCast.UNLIMITED : Integer.parseInt(limit);
    }
    return (repeats == 1 || (isShorthand && letter != 'K')) ? RayCast.UNLIMITED : 1;
  }

  Rays rays() {
    return switch (letter) {
      case 'R' -> rays(BetzaAtom.W);
      case 'B' -> rays(BetzaAtom.F);
      case 'L' -> rays(BetzaAtom.C);
      case 'J' -> rays(BetzaAtom.Z);
      case 'K', 'Q' -> straightAndDiagonal();
      default -> rays(BetzaAtom.valueOf(String.valueOf(letter)));
    };
  }

  private Rays straightAndDiagonal() {
    int unusable = CharMatcher.anyOf("fbmceinpg").negate().indexIn(term.group("modifiers"));
    if (unusable >= 0) {
      throw error(
          term.start() + unusable,
          letter
              + " takes only the directions f and b; write its straight and diagonal parts separately, as in "
              + (letter == 'K' ? "lWlF" : "lRlB"));
    }
    return rays(BetzaAtom.W).or(rays(BetzaAtom.F));
  }

  private Rays rays(BetzaAtom atom) {
    Map<String, Set<Direction>> directions = atom.directions();
    Map<String, Integer> modifiers = modifiers(atom);
    Set<Direction> chosen = new HashSet<>();
    for (String modifier : modifiers.keySet()) {
      chosen.addAll(directions.getOrDefault(modifier, Set.of()));
    }
    boolean moves = modifiers.containsKey("m") || !modifiers.containsKey("c");
    boolean captures = modifiers.containsKey("c") || !modifiers.containsKey("m");
    Rays rays =
        Rays.everyWay(kind(atom, modifiers), atom.shortSide, atom.longSide, steps)
            .keep(ray -> chosen.isEmpty() || chosen.contains(ray.direction()))
            .keep(ray -> ray.use() == Ray.Use.MOVE ? moves : captures);
    Integer enPassant = modifiers.get("e");
    if (enPassant != null && !modifiers.containsKey("c")) {
      throw error(enPassant, "e (en passant) goes with a capture: write ce");
    }
    rays = enPassant == null ? rays : rays.withEnPassant();
    return modifiers.containsKey("i") ? rays.fromRank(Ray.DOUBLE_STEP_RANK) : rays;
  }

  /** Returns each modifier, of one letter or two, with its index in the text. */
  private Map<String, Integer> modifiers(BetzaAtom atom) {
    Set<String> directions = atom.directions().keySet();
    Map<String, Integer> modifiers = new LinkedHashMap<>();
    for (int at = term.start(); at < term.start("atom"); ) {
      String rest = term.group("modifiers").substring(at - term.start());
      String pair = firstTwo(rest);
      String modifier = directions.contains(pair) ? pair : rest.substring(0, 1);
      String next = firstTwo(rest.substring(1));
      if (atom.isOblique() && DISPUTED.containsKey(pair) && !next.matches("[fb][hs]|ff|bb|[lr]h")) {
        throw error(at, "programs disagree on " + pair + ": write " + DISPUTED.get(pair) + letter);
      } else if (modifiers.put(modifier, at) != null) {
        throw error(at, "the modifier " + modifier + " is repeated");
      } else if (!directions.contains(modifier) && !"mceinpg".contains(modifier)) {
        String known = letter + " (" + String.join(" ", directions) + ")";
        throw error(
            at,
            "expected m, c, e, i, n, p, g or a direction of "
                + known
                + ", found '"
                + modifier
                + "'");
      }
      at += modifier.length();
    }
    return modifiers;
  }

  private static String firstTwo(String text) {
    return text.substring(0, Math.min(2, text.length()));
  }

  private Ray.Kind kind(BetzaAtom atom, Map<String, Integer> modifiers) {
    Ray.Kind kind = Ray.Kind.RIDE;
    for (Map.Entry<String, Integer> modifier : modifiers.entrySet()) {
      Ray.Kind named = OBSTRUCTIONS.get(modifier.getKey());
      if (named != null && kind != Ray.Kind.RIDE) {
        throw error(modifier.getValue(), "a term takes only one of n, p and g");
      } else if (named != null) {
        checkObstruction(named, atom, modifier.getValue());
        kind = named;
      }
    }
    return kind;
  }

  private void checkObstruction(Ray.Kind kind, BetzaAtom atom, int index) {
    if (kind == Ray.Kind.LAME_LEAP && (!atom.canBeLame() || steps != 1)) {
      throw error(index, "n (lame) applies only to a single leap of N, A, D, C or Z");
    } else if (kind != Ray.Kind.LAME_LEAP && steps == 1) {
      throw error(index, "a hopper needs a ride, as in pR or gNN");
    } else if (kind == Ray.Kind.HOP && steps < RayCast.UNLIMITED / atom.longSide) {
      throw error(index, "programs disagree on g with a range: leave the range out, or write p");
    }
  }

  private RuntimeException error(int index, String message) {
    return errors.at(index + 1, message);
  }
}
