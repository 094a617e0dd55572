package dev.rookery.notation.internal.pgn;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import dev.rookery.notation.internal.move.WrittenMove;
import dev.rookery.notation.pgn.PgnResult;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The accepted spellings of results, glyphs and quotes. Null moves are in {@link WrittenMove}. */
final class Spellings {
  /** The spellings of each result, after {@link #normalize}. */
  static final ImmutableMap<String, PgnResult> RESULTS =
      ImmutableMap.<String, PgnResult>builder()
          .putAll(each("1-0 1:0 +/- +:- +-- +-", PgnResult.WHITE_WINS))
          .putAll(each("0-1 0:1 -/+ -:+ --+ -+", PgnResult.BLACK_WINS))
          .putAll(
              each(
                  "1/2-1/2 1/2:1/2 1/2 ½-½ ½:½ 0.5-0.5 0.5:0.5 0,5-0,5 0,5:0,5 =-= =:= =/=",
                  PgnResult.DRAW))
          .putAll(each("* 0-0 0:0 -/- -:- ---", PgnResult.UNKNOWN))
          .buildOrThrow();

  /** The forfeits that could also be castling or a glyph, so the context must confirm them. */
  static final ImmutableSet<String> ALSO_MOVETEXT =
      ImmutableSet.of("0-0", "+/-", "-/+", "+--", "--+", "+-", "-+", "---");

  /** The results that need no warning. */
  static final ImmutableSet<String> USUAL =
      ImmutableSet.of("1-0", "0-1", "1/2-1/2", "*", "1/2", "½-½", "0.5-0.5");

  /** The number of the NAG that each glyph stands for. */
  static final ImmutableMap<String, Integer> GLYPHS =
      ImmutableMap.copyOf(
          Maps.transformValues(
              Splitter.on(CharMatcher.whitespace())
                  .omitEmptyStrings()
                  .withKeyValueSeparator('$')
                  .split(
                      """
              +/-$16 -/+$17 +/=$14 =/+$15 =/∞$44 +--$20 --+$21 !!$3 ??$4 !?$5 ?!$6 +=$14 =+$15
              +-$18 -+$19 +−$18 −+$19 +–$18 –+$19 !$1 ?$2 ‼$3 ⁇$4 ⁉$5 ⁈$6 □$7 =$10 ∞$13 ~$13
              ⩲$14 ⩱$15 ±$16 ∓$17 ⨀$22 ⊙$22 ⟳$32 ↑$36 →$40 ⇆$132 ⇄$132 ⊕$138 ⨁$138 ∆$140 Δ$140 ⌓$142
              """),
              Integer::valueOf));

  /** The pairs of opening and closing quotes that a tag may have instead of straight quotes. */
  private static final ImmutableList<String> QUOTES =
      ImmutableList.of("“”", "””", "““", "„“", "„”", "\"”", "“\"", "«»", "‘’", "''");

  private static final CharMatcher DASHES = CharMatcher.anyOf("–—−‑");

  private Spellings() {}

  private static Map<String, PgnResult> each(String spellings, PgnResult result) {
    return Maps.toMap(Splitter.on(' ').split(spellings), spelling -> result);
  }

  /** Returns a tag's value without its alternative quotes, or null if it is too odd to guess at. */
  static @Nullable String unquoted(String value) {
    int last = value.length() - 1;
    if (last > 0 && QUOTES.contains("" + value.charAt(0) + value.charAt(last))) {
      return value.substring(1, last);
    }
    return CharMatcher.anyOf("\"[]").matchesAnyOf(value) ? null : value;
  }

  /** Returns a result with its spaces removed and its dashes replaced by hyphens. */
  static String normalize(String result) {
    return RESULTS.containsKey(result)
        ? result
        : DASHES.replaceFrom(CharMatcher.whitespace().removeFrom(result), '-');
  }
}
