package dev.rookery.notation;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.notation.internal.text.Alphabet;
import dev.rookery.notation.internal.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lists of one side's pieces, such as {@code P P R K}. */
public final class PieceLists {
  private static final Pattern WORD =
      Pattern.compile("[^" + Span.SPACES + Span.QUOTES + ",;\\[\\](){}]+");
  private static final Pattern COLOR_AND_LETTER = Pattern.compile("[wb][a-zA-Z]");
  private static final Pattern EMPTY_LIST = Pattern.compile("\\[\\s*+]");

  private PieceLists() {}

  /**
   * Reads standard pieces written as letters, chess symbols or English names, in the order given.
   * Pieces are separated by spaces or commas, and may form a JSON or Python list. Letters may also
   * be run together. Pairs such as {@code bp} and {@code wK} are accepted if every piece is written
   * that way. The empty list is {@code []}.
   *
   * @throws NotationException for an unknown piece, a blank text, or pieces of both sides: letters
   *     in both cases, or symbols in both colours
   */
  public static ImmutableList<PieceType> parse(CharSequence text) {
    return parse(text, PieceType.STANDARD);
  }

  /** Reads a list as {@link #parse(CharSequence)} does, accepting only the given piece types. */
  public static ImmutableList<PieceType> parse(CharSequence text, Iterable<PieceType> types) {
    Alphabet alphabet = new Alphabet(types);
    Span whole = Span.of(text);
    List<Span> words = whole.findAll(WORD);
    if (words.isEmpty() && !whole.matcher(EMPTY_LIST).find()) {
      throw whole.expected("a list of pieces, or [] for none", "nothing");
    }

    // Some programs write "bp" for a black pawn. A lone "bk" is still a bishop and a king.
    boolean arePairs =
        words.stream().allMatch(word -> word.matches(COLOR_AND_LETTER))
            && (words.size() > 1 || whole.text().contains("w"));
    if (arePairs) {
      return ImmutableList.copyOf(
          Lists.transform(words, word -> pair(word, words.get(0), alphabet)));
    }
    ImmutableList.Builder<PieceType> pieces = ImmutableList.builder();
    Color side = null;
    for (Span word : words) {
      Optional<PieceType> named = alphabet.named(word.text());
      if (named.isPresent() && word.length() > 1) {
        pieces.add(named.get());
      } else {
        for (Piece piece : readLetters(word, alphabet, side)) {
          side = piece.color();
          pieces.add(piece.type());
        }
      }
    }
    return pieces.build();
  }

  private static PieceType pair(Span word, Span first, Alphabet alphabet) {
    if (word.text().charAt(0) != first.text().charAt(0)) {
      throw word.expected("pieces of one side only, like the first");
    }
    Optional<Piece> piece = alphabet.piece(word.text().charAt(1));
    return piece.orElseThrow(() -> word.expected("w or b, and then " + alphabet.letters())).type();
  }

  private static List<Piece> readLetters(Span word, Alphabet alphabet, @Nullable Color side) {
    List<Span> symbols = word.characters();
    List<Piece> pieces = new ArrayList<>();
    for (Span symbol : symbols) {
      Optional<Piece> piece = alphabet.piece(symbol.text().charAt(0));
      pieces.add(piece.orElseThrow(() -> unknown(word, symbol, alphabet)));
    }
    Color expected = side == null ? pieces.get(0).color() : side;
    for (int i = 0; i < pieces.size(); i++) {
      if (pieces.get(i).color() != expected) {
        throw symbols.get(i).expected("pieces of one side only, " + expected + " like the first");
      }
    }
    return pieces;
  }

  /** A word with lower-case letters was probably meant as a name, so all of it is quoted. */
  private static NotationException unknown(Span word, Span symbol, Alphabet alphabet) {
    return word.length() > 1 && word.text().chars().anyMatch(Character::isLowerCase)
        ? word.expected("the name of a piece or " + alphabet.letters())
        : symbol.expected(alphabet.letters());
  }

  /** Writes upper-case letters with spaces between them, or {@code []} for no pieces. */
  public static String format(Iterable<PieceType> pieces) {
    return Iterables.isEmpty(pieces)
        ? "[]"
        : Joiner.on(' ').join(Iterables.transform(pieces, PieceType::letter));
  }
}
