package dev.rookery.notation.internal.scanner;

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

/**
 * The spellings that are accepted, one table for each kind. Those of a null move are in {@link
 * WrittenMove}.
 */
public final class Spellings {
  /** A result as it may be written, once its spaces are gone and its dashes are hyphens. */
  private static final ImmutableMap<String, PgnResult> RESULTS =
      ImmutableMap.<String, PgnResult>builder()
          .putAll(each("1-0 1:0 +/- +:- +-- +-", PgnResult.WHITE_WINS))
          .putAll(each("0-1 0:1 -/+ -:+ --+ -+", PgnResult.BLACK_WINS))
          .putAll(
              each(
                  "1/2-1/2 1/2:1/2 1/2 ½-½ ½:½ 0.5-0.5 0.5:0.5 0,5-0,5 0,5:0,5 =-= =:= =/=",
                  PgnResult.DRAW))
          .putAll(each("* 0-0 0:0 -/- -:- ---", PgnResult.UNKNOWN))
          .buildOrThrow();

  /** The forfeits that are also castling or a glyph, and so need the tag's word for it. */
  private static final ImmutableSet<String> ALSO_MOVETEXT =
      ImmutableSet.of("0-0", "+/-", "-/+", "+--", "--+", "+-", "-+", "---");

  /** The results that need no warning. */
  private static final ImmutableSet<String> USUAL =
      ImmutableSet.of("1-0", "0-1", "1/2-1/2", "*", "1/2", "½-½", "0.5-0.5");

  /** Longer glyphs come before those that they end with. */
  public static final ImmutableMap<String, Integer> GLYPHS =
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

  /** What may stand round a tag's value in place of straight quotes, opening and then closing. */
  private static final ImmutableList<String> QUOTES =
      ImmutableList.of("“”", "””", "““", "„“", "„”", "\"”", "“\"", "«»", "‘’", "''");

  private static final CharMatcher DASHES = CharMatcher.anyOf("–—−‑");

  private Spellings() {}

  private static Map<String, PgnResult> each(String spellings, PgnResult result) {
    return Maps.toMap(Splitter.on(' ').split(spellings), spelling -> result);
  }

  /** Returns the value of a tag without any such quotes. */
  public static String unquoted(String value) {
    int last = value.length() - 1;
    boolean isQuoted = last > 0 && QUOTES.contains("" + value.charAt(0) + value.charAt(last));
    return isQuoted ? value.substring(1, last) : value;
  }

  /** Returns the text of a result as the tables have it. */
  public static String plain(String result) {
    return RESULTS.containsKey(result)
        ? result
        : DASHES.replaceFrom(CharMatcher.whitespace().removeFrom(result), '-');
  }

  public static @Nullable PgnResult result(String plain) {
    return RESULTS.get(plain);
  }

  static boolean isAlsoMovetext(String plain) {
    return ALSO_MOVETEXT.contains(plain);
  }

  public static boolean isUsual(String plain) {
    return USUAL.contains(plain);
  }
}
