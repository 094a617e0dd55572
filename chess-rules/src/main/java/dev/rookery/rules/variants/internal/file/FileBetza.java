package dev.rookery.rules.variants.internal.file;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.Square.D4;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Board;
import dev.rookery.rules.Betza;
import dev.rookery.rules.BetzaException;
import dev.rookery.rules.MovePattern;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Betza notation in variants.ini, rejecting what Fairy-Stockfish would read differently. */
final class FileBetza {
  private static final Pattern TERM = Pattern.compile("[a-z]*+([A-Z])\\1?+[0-9]*+");
  private static final Pattern RIDER = Pattern.compile(".*(?:[RBQ0-9]|WW|FF|NN)");
  private static final CharMatcher HOPS = CharMatcher.anyOf("pg");
  private static final CharMatcher NARROWING = CharMatcher.anyOf("fblrsvhi123456789");

  /** Terms that {@link Betza} accepts but Fairy-Stockfish reads differently or not at all. */
  private static final ImmutableMap<Pattern, String> UNSUPPORTED_TERMS =
      ImmutableMap.of(
          Pattern.compile(".*([DAHCZGLJ])(?:\\1|[0-9]).*"),
          "only W, F and N ride or have a range",
          Pattern.compile(".*(?:vs|sv).*[NCZLJ].*"),
          "vs selects no leaps; leave it out for all of them",
          Pattern.compile(".*([A-Z])\\1[0-9]"),
          "a range goes with a single letter",
          Pattern.compile(".*[pg].*N.*"),
          "only W and F hop",
          Pattern.compile("(?=.*i).*c.*"),
          "a first move cannot capture",
          Pattern.compile(".*n.*[CL].*"),
          "only N, A, D and Z can be lame");

  private FileBetza() {}

  /** Splits a text into terms. Drops {@code e}, which in variants.ini marks the whole piece. */
  static List<String> terms(String text) {
    StringBuffer ranged = new StringBuffer();
    Matcher term = TERM.matcher(text.replace("e", ""));
    while (term.find()) {
      term.appendReplacement(ranged, applyRange(term.group()));
    }
    String betza = term.appendTail(ranged).toString();
    MovePattern unused = parse(betza); // Throws if the text is not Betza notation at all.
    List<String> terms = new ArrayList<>();
    for (term.reset(betza); term.find(); ) {
      terms.add(quietIfFirst(term.group()));
    }
    List<String> distinct = ImmutableSet.copyOf(terms).asList();
    for (int i = 0; i < distinct.size(); i++) {
      requireSupported(distinct.get(i), distinct.subList(0, i));
    }
    return terms;
  }

  /** In Fairy-Stockfish a range overrides what {@code g} and {@code n} say about the path. */
  private static String applyRange(String term) {
    return term.matches(".*[0-9]") ? term.replace('g', 'p').replaceFirst("n(?=.*N1)", "") : term;
  }

  /** A first move never captures. */
  private static String quietIfFirst(String term) {
    return term.matches("[^mc]*i[^mc]*") ? "m" + term : term;
  }

  private static MovePattern parse(String betza) {
    try {
      return Betza.parse(betza);
    } catch (BetzaException e) {
      String error = String.valueOf(e.getMessage()).replaceFirst("line 1, ", "");
      String text = Ascii.truncate(betza, 80, "...");
      throw new IllegalArgumentException("in " + text + ", " + error, e);
    }
  }

  private static void requireSupported(String term, List<String> earlier) {
    UNSUPPORTED_TERMS.forEach(
        (form, rule) ->
            checkArgument(!form.matcher(term).matches(), "%s: in a variant file %s", term, rule));
    for (String other : earlier) {
      boolean areRiders = RIDER.matcher(term).matches() && RIDER.matcher(other).matches();
      boolean hopAlike = HOPS.retainFrom(term).equals(HOPS.retainFrom(other));
      // Fairy-Stockfish stores one range per direction, whether the piece slides or hops along it.
      boolean clash =
          hopAlike
              ? term.matches(".*[1-9]") && overlap(term, other)
              : (NARROWING.matchesAnyOf(term + other) || HOPS.countIn(term + other) == 2)
                  && overlap(widened(term), widened(other));
      boolean onlyOneIsLame =
          term.contains("n") != other.contains("n")
              && term.contains("i") == other.contains("i")
              && overlap(term, other);
      boolean canJoin = !(areRiders && clash) && !onlyOneIsLame;
      checkArgument(canJoin, "a variant file cannot join %s and %s on the same lines", other, term);
    }
  }

  /** Returns the term without its directions, range and hops. */
  private static String widened(String term) {
    return NARROWING.or(HOPS).removeFrom(term);
  }

  private static boolean overlap(String term, String otherTerm) {
    MovePattern one = parse(HOPS.removeFrom(term));
    MovePattern other = parse(HOPS.removeFrom(otherTerm));
    Board empty = Board.empty();
    return !Collections.disjoint(one.moves(empty, D4, WHITE), other.moves(empty, D4, WHITE))
        || !Collections.disjoint(one.attacks(empty, D4, WHITE), other.attacks(empty, D4, WHITE));
  }
}
