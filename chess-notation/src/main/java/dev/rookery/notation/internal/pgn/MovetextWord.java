package dev.rookery.notation.internal.pgn;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.BoardSize;
import dev.rookery.notation.PieceLetters;
import dev.rookery.notation.internal.move.MoveSyntax;
import dev.rookery.notation.internal.move.WrittenMove;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The meaning of one word of movetext: an optional move, then any glyphs. A stray number and {@code
 * e.p.} have neither.
 *
 * @param text the move without its number and glyphs
 * @param offset the number of characters in the word before that text
 */
public record MovetextWord(
    String text,
    int offset,
    @Nullable WrittenMove move,
    ImmutableList<Integer> nags,
    boolean isUnderstood) {
  public static final int LAST_NAG = 255;

  private static final int LONGEST = 64;
  private static final int LONGEST_GLYPH = 3;
  private static final int NOVELTY_NAG = 146;

  private static final Pattern NAG = Pattern.compile("\\$\\d{1,3}");

  public static MovetextWord parse(String word, BoardSize size, PieceLetters letters) {
    boolean isNovelty = word.equals("N") || word.equals("TN");
    if (word.length() > LONGEST) {
      return new MovetextWord(word.substring(0, LONGEST), 0, null, ImmutableList.of(), false);
    } else if (isNovelty || (word.startsWith("$") && NAG.matcher(word).matches())) {
      int nag = isNovelty ? NOVELTY_NAG : Integer.parseInt(word.substring(1));
      return new MovetextWord(word, 0, null, ImmutableList.of(nag), nag <= LAST_NAG);
    }
    int start = numberLength(word);
    String text = word.substring(start);
    ImmutableList<Integer> nags = ImmutableList.of();
    for (String glyph = lastGlyph(text); !glyph.isEmpty(); glyph = lastGlyph(text)) {
      nags = prepend(requireNonNull(Spellings.GLYPHS.get(glyph)), nags);
      text = text.substring(0, text.length() - glyph.length());
    }
    WrittenMove move = WrittenMove.parse(letters.toEnglish(text).orElse(text), size);
    return new MovetextWord(
        text, start, move, nags, move != null || MoveSyntax.FILLER.matcher(text).matches());
  }

  /** Finds a move number in a form that the tokenizer leaves in the word, such as {@code 1…}. */
  private static int numberLength(String word) {
    if (word.isEmpty() || Syntax.isLetter(word.charAt(0))) {
      return 0;
    }
    Matcher number = MoveSyntax.NUMBER.matcher(word);
    return number.lookingAt() ? number.end() : 0;
  }

  /** Returns the longest glyph that a text ends with, or else the empty string. */
  private static String lastGlyph(String text) {
    boolean endsInSquare = !text.isEmpty() && Syntax.isDigit(text.charAt(text.length() - 1));
    String end = endsInSquare ? "" : text.substring(Math.max(0, text.length() - LONGEST_GLYPH));
    while (!end.isEmpty() && !Spellings.GLYPHS.containsKey(end)) {
      end = end.substring(1);
    }
    return end;
  }

  /** Reads this as a move followed by a novelty sign, for when {@code a3N} is not a promotion. */
  MovetextWord asNovelty(BoardSize size, PieceLetters letters) {
    MovetextWord bare = parse(text.replaceFirst("T?N$", ""), size, letters);
    return new MovetextWord(bare.text, offset, bare.move, prepend(NOVELTY_NAG, nags), true);
  }

  private static ImmutableList<Integer> prepend(int nag, List<Integer> nags) {
    return ImmutableList.<Integer>builder().add(nag).addAll(nags).build();
  }
}
