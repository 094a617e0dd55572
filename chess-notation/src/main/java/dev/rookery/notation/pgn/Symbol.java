package dev.rookery.notation.pgn;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.rookery.notation.internal.move.WrittenMove;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What one word of movetext means: perhaps a move, then any glyphs. Move numbers, {@code e.p.} and
 * results are symbols with neither.
 *
 * @param text the move without its number and glyphs
 * @param offset the characters in the word before that text
 */
record Symbol(
    String text,
    int offset,
    @Nullable WrittenMove move,
    ImmutableList<Integer> nags,
    boolean isUnderstood,
    @Nullable Symbol next) {
  static final int LAST_NAG = 255;

  private static final int LONGEST = 64;
  private static final Pattern PART = Pattern.compile("[^\\p{Z}\\uFEFF\\u200B]+");
  private static final Pattern NUMBER = Pattern.compile("\\d*+[.…]++|[1-9]\\d*+$|");
  private static final Pattern NAG = Pattern.compile("\\$(\\d{1,3})");
  private static final Pattern NO_MEANING = Pattern.compile("|\\(?e\\.?p\\.?\\)?[+#]?|[+#]");

  /** Longer glyphs come before those that they end with. */
  private static final ImmutableMap<String, Integer> GLYPHS =
      glyphs(
          "+/- 16 -/+ 17 +/= 14 =/+ 15 =/∞ 44 +-- 20 --+ 21 !! 3 ?? 4 !? 5 ?! 6 += 14 =+ 15 +- 18 -+ 19 +− 18 −+ 19 +– 18 –+ 19 "
              + "! 1 ? 2 ‼ 3 ⁇ 4 ⁉ 5 ⁈ 6 □ 7 = 10 ∞ 13 ~ 13 ⩲ 14 ⩱ 15 ± 16 ∓ 17 ⨀ 22 ⟳ 32 ↑ 36 → 40 ⇆ 132 ∆ 140 ⌓ 142");

  private static ImmutableMap<String, Integer> glyphs(String pairs) {
    ImmutableMap.Builder<String, Integer> glyphs = ImmutableMap.builder();
    Lists.partition(Splitter.on(' ').splitToList(pairs), 2)
        .forEach(pair -> glyphs.put(pair.get(0), Integer.valueOf(pair.get(1))));
    return glyphs.buildOrThrow();
  }

  /** Returns the first symbol in a word. Others follow it only if unusual spaces part them. */
  static Symbol parse(String word) {
    Symbol first = null;
    for (MatchResult part : Lists.reverse(PART.matcher(word).results().toList())) {
      first = parse(part.group(), part.start(), first);
    }
    return first == null ? parse("", 0, null) : first;
  }

  private static Symbol parse(String part, int offset, @Nullable Symbol next) {
    if (part.length() > LONGEST) {
      return new Symbol(part.substring(0, LONGEST), offset, null, ImmutableList.of(), false, next);
    }
    Matcher nag = NAG.matcher(part);
    if (nag.matches() || part.equals("N")) {
      int value = part.equals("N") ? 146 : Integer.parseInt(nag.group(1));
      return new Symbol(part, offset, null, ImmutableList.of(value), value <= LAST_NAG, next);
    }
    Matcher number = NUMBER.matcher(part);
    int start = number.lookingAt() ? number.end() : 0;
    String text = PgnResult.parse(part) == null ? part.substring(start) : "";
    Deque<Integer> nags = new ArrayDeque<>();
    for (Optional<String> glyph = lastGlyph(text); glyph.isPresent(); glyph = lastGlyph(text)) {
      nags.push(requireNonNull(GLYPHS.get(glyph.get())));
      text = text.substring(0, text.length() - glyph.get().length());
    }
    WrittenMove move = WrittenMove.parse(text);
    return new Symbol(
        text,
        offset + start,
        move,
        ImmutableList.copyOf(nags),
        move != null || NO_MEANING.matcher(text).matches(),
        next);
  }

  private static Optional<String> lastGlyph(String text) {
    boolean endsInSquare = !text.isEmpty() && Character.isDigit(text.charAt(text.length() - 1));
    return endsInSquare
        ? Optional.empty()
        : GLYPHS.keySet().stream().filter(text::endsWith).findFirst();
  }
}
