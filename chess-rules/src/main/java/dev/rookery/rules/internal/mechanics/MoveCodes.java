package dev.rookery.rules.internal.mechanics;

import static java.util.Objects.requireNonNull;

import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import org.jspecify.annotations.Nullable;

/**
 * A move as an int: six bits for each square, five for the letter of a promotion or a drop, and one
 * that tells those two apart. An instance knows a rule set's letters.
 */
public final class MoveCodes {
  private static final int LETTER_SHIFT = 12;
  private static final int DROP = 1 << 17;

  /** The letter of any type that the rules do not have. */
  private static final int FOREIGN = 31;

  /** Every move with neither, by its code. */
  private static final Move[] PLAIN = new Move[64 * 64];

  static {
    for (int code = 0; code < PLAIN.length; code++) {
      PLAIN[code] = Move.of(Square.ofIndex(code & 63), Square.ofIndex(code >>> 6));
    }
  }

  private final @Nullable PieceType[] typesByLetter = new PieceType[FOREIGN + 1];

  MoveCodes(Iterable<PieceType> types) {
    for (PieceType type : types) {
      typesByLetter[number(type.letter())] = type;
    }
  }

  private static int number(char letter) {
    return letter - 'A' + 1;
  }

  public @Nullable PieceType typeOf(char letter) {
    return letter >= 'A' && letter <= 'Z' ? typesByLetter[number(letter)] : null;
  }

  public static int plain(int from, int to) {
    return from | to << 6;
  }

  public static int promoting(int move, PieceType type) {
    return move | number(type.letter()) << LETTER_SHIFT;
  }

  public static int drop(PieceType type, int to) {
    return promoting(plain(to, to), type) | DROP;
  }

  public static int from(int move) {
    return move & 63;
  }

  public static int to(int move) {
    return move >>> 6 & 63;
  }

  public static boolean isPlain(int move) {
    return move >>> LETTER_SHIFT == 0;
  }

  static boolean isDrop(int move) {
    return (move & DROP) != 0;
  }

  /** Returns what a move drops or promotes to, or null if that is nothing that the rules have. */
  @Nullable PieceType type(int move) {
    return typesByLetter[move >>> LETTER_SHIFT & FOREIGN];
  }

  public int encode(Move move) {
    int squares = plain(move.from().index(), move.to().index());
    if (move.promotion().isPresent()) {
      return withLetter(squares, move.promotion().get());
    }
    return move.dropped().isPresent() ? withLetter(squares | DROP, move.dropped().get()) : squares;
  }

  private int withLetter(int move, PieceType type) {
    return type.equals(typeOf(type.letter()))
        ? promoting(move, type)
        : move | FOREIGN << LETTER_SHIFT;
  }

  public Move decode(int move) {
    Move plain = PLAIN[move & (PLAIN.length - 1)];
    if (isPlain(move)) {
      return plain;
    }
    PieceType type = requireNonNull(type(move));
    return isDrop(move) ? Move.drop(type, plain.to()) : Move.of(plain.from(), plain.to(), type);
  }
}
