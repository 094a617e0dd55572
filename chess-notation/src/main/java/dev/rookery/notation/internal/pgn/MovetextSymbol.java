package dev.rookery.notation.internal.pgn;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.rookery.core.BoardSize;
import dev.rookery.notation.internal.move.WrittenMove;
import dev.rookery.notation.internal.scanner.Spellings;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The meaning of one word of movetext: an optional move, then any glyphs. Move numbers and {@code
 * e.p.} are symbols with neither.
 *
 * @param text the move without its number and glyphs
 * @param offset the number of characters in the word before that text
 * @param hadInvisibles whether characters such as a soft hyphen were removed
 */
public record MovetextSymbol(
    String text,
    int offset,
    @Nullable WrittenMove move,
    ImmutableList<Integer> nags,
    boolean isUnderstood,
    boolean hadInvisibles,
    @Nullable MovetextSymbol next) {
  public static final int LAST_NAG = 255;

  private static final int LONGEST = 64;
  private static final Pattern PART = Pattern.compile("[^\\p{Z}\\uFEFF\\u200B]+");
  private static final Pattern NUMBER = Pattern.compile("\\d*+[.…]++|[1-9]\\d*+$|");
  private static final Pattern NAG = Pattern.compile("\\$(\\d{1,3})");
  private static final Pattern NO_MEANING = Pattern.compile("|\\(?e\\.?p\\.?\\)?[+#]?|[+#]");

  private static final Pattern NOVELTY = Pattern.compile("T?N");
  private static final int NOVELTY_NAG = 146;
  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");

  /** Returns the first symbol in a word. There are more only if Unicode spaces separate them. */
  static MovetextSymbol parse(String word, BoardSize size) {
    MovetextSymbol first = null;
    for (MatchResult part : Lists.reverse(PART.matcher(word).results().toList())) {
      first = parse(part.group(), part.start(), first, size);
    }
    return first == null ? parse("", 0, null, size) : first;
  }

  private static MovetextSymbol parse(
      String marked, int offset, @Nullable MovetextSymbol next, BoardSize size) {
    String part = INVISIBLE.matcher(marked).replaceAll("");
    boolean hadInvisibles = !part.equals(marked);
    if (part.length() > LONGEST) {
      return new MovetextSymbol(
          part.substring(0, LONGEST), offset, null, ImmutableList.of(), false, hadInvisibles, next);
    }
    Matcher nag = NAG.matcher(part);
    boolean isNovelty = NOVELTY.matcher(part).matches();
    if (nag.matches() || isNovelty) {
      int value = isNovelty ? NOVELTY_NAG : Integer.parseInt(nag.group(1));
      return new MovetextSymbol(
          part, offset, null, ImmutableList.of(value), value <= LAST_NAG, hadInvisibles, next);
    }
    Matcher number = NUMBER.matcher(part);
    int start = number.lookingAt() ? number.end() : 0;
    String text = part.substring(start);
    Deque<Integer> nags = new ArrayDeque<>();
    for (Optional<String> glyph = lastGlyph(text); glyph.isPresent(); glyph = lastGlyph(text)) {
      nags.push(requireNonNull(Spellings.GLYPHS.get(glyph.get())));
      text = text.substring(0, text.length() - glyph.get().length());
    }
    WrittenMove move = WrittenMove.parse(text, size);
    return new MovetextSymbol(
        text,
        offset + start,
        move,
        ImmutableList.copyOf(nags),
        move != null || NO_MEANING.matcher(text).matches(),
        hadInvisibles,
        next);
  }

  /** Reads this as a move followed by a novelty sign, for when {@code a3N} is not a promotion. */
  Optional<MovetextSymbol> asNovelty(BoardSize size) {
    String bare = text.replaceFirst("T?N$", "");
    WrittenMove written = bare.equals(text) ? null : WrittenMove.parse(bare, size);
    if (written == null) {
      return Optional.empty();
    }
    ImmutableList<Integer> all =
        ImmutableList.<Integer>builder().add(NOVELTY_NAG).addAll(nags).build();
    return Optional.of(new MovetextSymbol(bare, offset, written, all, true, hadInvisibles, next));
  }

  private static Optional<String> lastGlyph(String text) {
    boolean endsInSquare = !text.isEmpty() && Character.isDigit(text.charAt(text.length() - 1));
    return endsInSquare
        ? Optional.empty()
        : Spellings.GLYPHS.keySet().stream().filter(text::endsWith).findFirst();
  }
}
