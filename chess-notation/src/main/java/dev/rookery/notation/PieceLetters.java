package dev.rookery.notation;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Rules;
import dev.rookery.notation.internal.text.Quoting;
import dev.rookery.notation.internal.text.Span;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The letters that a language uses for the king, queen, rook, bishop and knight. They are never
 * guessed, because the same letter may name different pieces: the French {@code R} is the king.
 *
 * <pre>{@code
 * Game opening = San.play(Game.of(RuleSet.standard()), "Sf3 Sc6", PieceLetters.of("KDTLS"));
 * PieceLetters.of("RDTFC").fromEnglish(San.formatMoves(opening)); // => 1. Cf3 Cc6
 * }</pre>
 */
public final class PieceLetters {
  private static final String STANDARD = "KQRBN";
  private static final Pattern LETTER = Pattern.compile("(?![OX])\\p{Lu}\\p{Ll}?|[♔-♟]");
  private static final Pattern PIECE_IN_SAN = Pattern.compile("P@|[A-Z]");

  /** An English piece letter in either case. Elsewhere in a move, b and k are files. */
  private static final Pattern ENGLISH_PIECE = Pattern.compile("[KQRBNqrn]|^k[a-hx]|[18=]b\\W*$");

  /** The letters K, Q, R, B and N. */
  public static final PieceLetters ENGLISH = of(STANDARD);

  /** The chess symbols, as in {@code ♘f3}. Every parser reads them, whatever its letters. */
  public static final PieceLetters FIGURINES = of("♔♕♖♗♘");

  private final ImmutableList<String> letters;
  private final String text;
  private final Pattern anyLetter;

  private PieceLetters(List<String> letters) {
    this.letters = ImmutableList.copyOf(letters);
    this.text = String.join("", letters);
    Comparator<String> longestFirst = Comparator.comparing(letter -> -letter.length());
    this.anyLetter =
        Pattern.compile(String.join("|", ImmutableList.sortedCopyOf(longestFirst, letters)));
  }

  /**
   * Returns the letters for the king, queen, rook, bishop and knight in that order, such as {@code
   * KDTLS} for German. A capital may have a small letter after it, as in the Russian {@code
   * КрФЛСК}.
   *
   * @throws IllegalArgumentException unless there are five different capitals other than O and X
   */
  public static PieceLetters of(String text) {
    List<String> letters = Span.of(text).findAll(LETTER).stream().map(Span::text).toList();
    checkArgument(
        letters.size() == STANDARD.length()
            && Set.copyOf(letters).size() == letters.size()
            && String.join("", letters).equals(text.replace(" ", "")),
        "expected five different capitals for the king, queen, rook, bishop and knight, such as KDTLS, found %s",
        Quoting.quote(text));
    return new PieceLetters(letters);
  }

  /**
   * Rewrites English algebraic notation, of one move or several, with these letters.
   *
   * @throws IllegalArgumentException if it has an added piece whose letter is one of these
   */
  public String fromEnglish(String moves) {
    return Span.replaceAll(
        moves,
        PIECE_IN_SAN,
        piece -> {
          int index = STANDARD.indexOf(piece.group());
          if (piece.group().equals("P@")) {
            return letters.contains("P") ? "@" : "P@";
          }
          checkArgument(
              index >= 0 || !letters.contains(piece.group()),
              "%s would stand for two different pieces",
              piece.group());
          return index < 0 ? piece.group() : letters.get(index);
        });
  }

  /**
   * Rewrites one move in English, or returns nothing if it uses an English letter that these lack.
   */
  public Optional<String> toEnglish(String move) {
    if (equals(ENGLISH)) {
      return Optional.of(move);
    }
    boolean isForeign = ENGLISH_PIECE.matcher(anyLetter.matcher(move).replaceAll("_")).find();
    return isForeign
        ? Optional.empty()
        : Optional.of(
            Span.replaceAll(
                move,
                anyLetter,
                piece -> String.valueOf(STANDARD.charAt(letters.indexOf(piece.group())))));
  }

  /**
   * Returns whether a move uses one of these letters that the rules also give to an added piece.
   */
  boolean clashWith(Rules rules, String move) {
    return !equals(ENGLISH)
        && letters.stream()
            .anyMatch(
                letter ->
                    letter.length() == 1
                        && move.contains(letter)
                        && !"KQRBNP".contains(letter)
                        && rules.pieceType(letter.charAt(0)).isPresent());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other == this || (other instanceof PieceLetters that && text.equals(that.text));
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  /** Returns the letters, such as {@code K D T L S}. */
  @Override
  public String toString() {
    return String.join(" ", letters);
  }
}
