package dev.rookery.notation.internal.text;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The piece types that a text may name, by letter. */
public final class Alphabet {
  public static final Alphabet STANDARD = new Alphabet(PieceType.STANDARD);

  /** The letters of the Unicode chess symbols, in the order of their code points. */
  private static final String SYMBOL_LETTERS = "KQRBNPkqrbnp";

  private final Map<Character, PieceType> byLetter = new LinkedHashMap<>();

  private final boolean hasObstacles;

  public Alphabet(Iterable<PieceType> types) {
    this(types, false);
  }

  public Alphabet(Iterable<PieceType> types, boolean hasObstacles) {
    this.hasObstacles = hasObstacles;
    for (PieceType type : types) {
      char letter = type.letter();
      PieceType other = byLetter.put(letter, type);
      boolean isUnique = other == null || other.equals(type);
      checkArgument(
          isUnique, "the letter %s stands for both the %s and the %s", letter, other, type);
    }
    types.forEach(type -> byLetter.putIfAbsent(type.sanLetter(), type));
  }

  /** Returns whether {@code *} in a grid is an obstacle. People also use it as a mark. */
  public boolean hasObstacles() {
    return hasObstacles;
  }

  /** Returns the piece for a FEN letter or a chess symbol. */
  public Optional<Piece> piece(char symbol) {
    char letter = toLetter(symbol);
    return Optional.ofNullable(byLetter.get(Ascii.toUpperCase(letter)))
        .map(type -> Piece.of(Ascii.isUpperCase(letter) ? WHITE : BLACK, type));
  }

  /** Returns the FEN letter of a Unicode chess symbol, and any other character unchanged. */
  public static char toLetter(char symbol) {
    return symbol >= '♔' && symbol <= '♟' ? SYMBOL_LETTERS.charAt(symbol - '♔') : symbol;
  }

  public Optional<PieceType> named(String name) {
    return byLetter.values().stream()
        .filter(type -> type.name().equalsIgnoreCase(name))
        .findFirst();
  }

  /** Returns text such as {@code one of P N B R Q K}, for an error message. */
  public String letters() {
    return "one of " + Joiner.on(' ').join(byLetter.keySet());
  }
}
