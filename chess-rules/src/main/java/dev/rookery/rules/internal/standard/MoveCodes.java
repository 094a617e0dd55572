package dev.rookery.rules.internal.standard;

import static dev.rookery.rules.internal.geometry.Bits.bit;
import static java.util.Objects.requireNonNull;

import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Placement;
import dev.rookery.core.Square;
import org.jspecify.annotations.Nullable;

/**
 * Packs a move into an int: six bits for each square, five for the letter of a promotion or a drop,
 * one that marks a drop and one a pass, and eleven for the square and the letter of a placement. An
 * instance knows the types that the letters stand for.
 */
public final class MoveCodes {
  private static final int LETTER_SHIFT = 12;
  private static final int DROP = 1 << 17;
  public static final int PASS = 1 << 18;
  private static final int PLACEMENT_SHIFT = 19;

  /** The letter code that stands for an obstacle. */
  private static final int OBSTACLE = 31;

  /** Every move that names no piece, by its code. */
  private static final Move[] PLAIN = new Move[64 * 64];

  static {
    for (int code = 0; code < PLAIN.length; code++) {
      PLAIN[code] = Move.of(Square.ofIndex(from(code)), Square.ofIndex(to(code)));
    }
  }

  private final @Nullable PieceType[] typesByLetter = new PieceType[32];

  public MoveCodes(Iterable<PieceType> types) {
    for (PieceType type : types) {
      typesByLetter[number(type)] = type;
    }
  }

  private static int number(PieceType type) {
    return type.letter() - 'A' + 1;
  }

  public static int plain(int from, int to) {
    return from | to << 6;
  }

  public static int promoting(int move, PieceType type) {
    return move | number(type) << LETTER_SHIFT;
  }

  public static int drop(PieceType type, int to) {
    return promoting(plain(to, to), type) | DROP;
  }

  /** Adds the placement of a piece, or of an obstacle if the type is null. */
  public static int placing(int move, @Nullable PieceType type, int square) {
    return move | (square | (type == null ? OBSTACLE : number(type)) << 6) << PLACEMENT_SHIFT;
  }

  public static int withoutPlacement(int move) {
    return move & ((1 << PLACEMENT_SHIFT) - 1);
  }

  public static int from(int move) {
    return move & 63;
  }

  public static int to(int move) {
    return move >>> 6 & 63;
  }

  /** Returns whether a move only goes from one square to another. */
  public static boolean isPlain(int move) {
    return move >>> LETTER_SHIFT == 0;
  }

  public static boolean isDrop(int move) {
    return (move & DROP) != 0;
  }

  /** Returns whether a move is plain, and neither starts nor ends on any of the given squares. */
  public static boolean avoids(int move, long squares) {
    return isPlain(move) && ((bit(from(move)) | bit(to(move))) & squares) == 0;
  }

  /** Returns whether a move has only squares from a1 to h8, as it must to have a code. */
  public static boolean fits(Move move) {
    int placed = move.placement().isPresent() ? move.placement().get().square().index() : 0;
    return (move.from().index() | move.to().index() | placed) < Long.SIZE;
  }

  /** Encodes a move. Two types with the same letter get the same code. */
  public static int encode(Move move) {
    Placement placement = move.placement().orElse(null);
    if (placement != null) {
      return placing(
          encode(move.withoutPlacement()),
          placement.type().orElse(null),
          placement.square().index());
    } else if (move.isPass()) {
      return PASS;
    }
    int squares = plain(move.from().index(), move.to().index());
    if (move.promotion().isPresent()) {
      return promoting(squares, move.promotion().get());
    }
    return move.dropped().isPresent() ? drop(move.dropped().get(), to(squares)) : squares;
  }

  /** Returns the type that a move drops or promotes to. */
  public PieceType type(int move) {
    return requireNonNull(typesByLetter[move >>> LETTER_SHIFT & 31]);
  }

  static Move plainMove(int from, int to) {
    return PLAIN[plain(from, to)];
  }

  public Move decode(int move) {
    Move plain = PLAIN[move & (PLAIN.length - 1)];
    return isPlain(move) ? plain : decodeSpecial(move, plain);
  }

  private Move decodeSpecial(int move, Move plain) {
    int placement = move >>> PLACEMENT_SHIFT;
    if (placement != 0) {
      Square square = Square.ofIndex(placement & 63);
      PieceType type = typesByLetter[placement >>> 6];
      return decode(withoutPlacement(move))
          .with(type == null ? Placement.obstacle(square) : Placement.of(type, square));
    } else if (move == PASS) {
      return Move.PASS;
    }
    return isDrop(move)
        ? Move.drop(type(move), plain.to())
        : Move.of(plain.from(), plain.to(), type(move));
  }
}
