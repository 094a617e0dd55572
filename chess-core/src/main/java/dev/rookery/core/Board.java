package dev.rookery.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Which piece stands on which square, and nothing else.
 *
 * <p>Any placement is a board, even one with no king or 63 pawns. It does not know whose turn it is
 * or how pieces move. Every change returns a new board.
 */
@SuppressWarnings("ReferenceEquality") // The standard piece types are singletons.
public final class Board {
  private static final Board EMPTY = new Board(0, 0, 0, 0, 0, 0, 0, 0, null);

  private final long white;
  private final long black;
  private final long pawns;
  private final long knights;
  private final long bishops;
  private final long rooks;
  private final long queens;
  private final long kings;
  private final @Nullable AddedPieces added;

  private Board(
      long white,
      long black,
      long pawns,
      long knights,
      long bishops,
      long rooks,
      long queens,
      long kings,
      @Nullable AddedPieces added) {
    this.white = white;
    this.black = black;
    this.pawns = pawns;
    this.knights = knights;
    this.bishops = bishops;
    this.rooks = rooks;
    this.queens = queens;
    this.kings = kings;
    this.added = added;
  }

  /** Returns the board with no pieces. */
  public static Board empty() {
    return EMPTY;
  }

  /** Returns the board with these pieces on these squares. */
  public static Board of(Map<Square, Piece> pieces) {
    Board board = EMPTY;
    for (Map.Entry<Square, Piece> entry : pieces.entrySet()) {
      board = board.with(entry.getKey(), entry.getValue());
    }
    return board;
  }

  /** Returns the piece on a square, or nothing if it is empty. */
  public Optional<Piece> pieceAt(Square square) {
    return occupied().contains(checkNotNull(square))
        ? Optional.of(occupant(square))
        : Optional.empty();
  }

  /** Returns every piece by its square, from a1 to h8. */
  public ImmutableMap<Square, Piece> pieces() {
    return Maps.toMap(occupied(), this::occupant);
  }

  /** Returns the squares that hold a piece. */
  public SquareSet occupied() {
    return SquareSet.ofBits(bits());
  }

  /** Returns the squares of one side's pieces. */
  public SquareSet squares(Color color) {
    return SquareSet.ofBits(bits(color));
  }

  /** Returns the squares of both sides' pieces of one type. */
  public SquareSet squares(PieceType type) {
    return SquareSet.ofBits(bits(type));
  }

  /** Returns the squares on which this piece stands. */
  public SquareSet squares(Piece piece) {
    return SquareSet.ofBits(bits(piece.color()) & bits(piece.type()));
  }

  /** Returns the squares of both sides' pieces of any of these types. */
  public SquareSet squares(Iterable<PieceType> types) {
    long squares = 0;
    for (PieceType type : types) {
      squares |= bits(type);
    }
    return SquareSet.ofBits(squares);
  }

  /**
   * Returns {@link #occupied} as {@linkplain SquareSet#bits bits}, for loops that must not
   * allocate.
   */
  public long bits() {
    return white | black;
  }

  /** Returns the squares of one side's pieces as bits. */
  public long bits(Color color) {
    return color.equals(WHITE) ? white : black;
  }

  /** Returns the squares of both sides' pieces of one type as bits. */
  public long bits(PieceType type) {
    if (!type.isStandard()) {
      return AddedPieces.squaresOf(added, type);
    } else if (type == PAWN) {
      return pawns;
    } else if (type == KNIGHT) {
      return knights;
    } else if (type == BISHOP) {
      return bishops;
    } else if (type == ROOK) {
      return rooks;
    }
    return type == QUEEN ? queens : kings;
  }

  /** Returns {@code bits(PAWN)}. This and the next five are plain field reads. */
  public long pawnBits() {
    return pawns;
  }

  /** Returns {@code bits(KNIGHT)}. */
  public long knightBits() {
    return knights;
  }

  /** Returns {@code bits(BISHOP)}. */
  public long bishopBits() {
    return bishops;
  }

  /** Returns {@code bits(ROOK)}. */
  public long rookBits() {
    return rooks;
  }

  /** Returns {@code bits(QUEEN)}. */
  public long queenBits() {
    return queens;
  }

  /** Returns {@code bits(KING)}. */
  public long kingBits() {
    return kings;
  }

  /** Returns the squares of both sides' pieces of any other type as bits. */
  public long addedBits() {
    return added == null ? 0 : bits() ^ (pawns | knights | bishops | rooks | queens | kings);
  }

  /** Returns this board with a piece on a square, in place of whatever stood there. */
  public Board with(Square square, Piece piece) {
    long bit = SquareSet.bit(square);
    PieceType type = piece.type();
    AddedPieces others = added == null ? null : added.without(bit);
    return new Board(
        set(white, bit, piece.color() == WHITE),
        set(black, bit, piece.color() == BLACK),
        set(pawns, bit, type == PAWN),
        set(knights, bit, type == KNIGHT),
        set(bishops, bit, type == BISHOP),
        set(rooks, bit, type == ROOK),
        set(queens, bit, type == QUEEN),
        set(kings, bit, type == KING),
        type.isStandard() ? others : AddedPieces.with(others, type, bit));
  }

  /** Returns this board with a square emptied. */
  public Board without(Square square) {
    return without(SquareSet.ofBits(SquareSet.bit(square)));
  }

  /** Returns this board with some squares emptied. */
  public Board without(SquareSet squares) {
    long keep = ~squares.bits();
    return new Board(
        white & keep,
        black & keep,
        pawns & keep,
        knights & keep,
        bishops & keep,
        rooks & keep,
        queens & keep,
        kings & keep,
        added == null ? null : added.without(~keep));
  }

  /**
   * Returns this board with a piece lifted from one square and put on another, in place of whatever
   * stood there. No rule of chess is consulted.
   *
   * @throws IllegalArgumentException if {@code from} is empty
   */
  public Board move(Square from, Square to) {
    long origin = SquareSet.bit(from);
    long target = SquareSet.bit(to);
    checkArgument((bits() & origin) != 0, "there is no piece on %s", from);
    return new Board(
        moved(white, origin, target),
        moved(black, origin, target),
        moved(pawns, origin, target),
        moved(knights, origin, target),
        moved(bishops, origin, target),
        moved(rooks, origin, target),
        moved(queens, origin, target),
        moved(kings, origin, target),
        added == null || (addedBits() & (origin | target)) == 0
            ? added
            : added.move(origin, target));
  }

  /** Returns this board with every piece in the other colour, each on its own square. */
  public Board withColorsSwapped() {
    return new Board(black, white, pawns, knights, bishops, rooks, queens, kings, added);
  }

  static long moved(long bits, long from, long to) {
    return (bits & from) == 0 ? bits & ~to : (bits ^ from) | to;
  }

  private static long set(long bits, long bit, boolean on) {
    return on ? bits | bit : bits & ~bit;
  }

  private Piece occupant(Square square) {
    long bit = SquareSet.bit(square);
    return Piece.of((white & bit) != 0 ? WHITE : BLACK, typeAt(bit));
  }

  private PieceType typeAt(long bit) {
    if ((pawns & bit) != 0) {
      return PAWN;
    } else if ((knights & bit) != 0) {
      return KNIGHT;
    } else if ((bishops & bit) != 0) {
      return BISHOP;
    } else if ((rooks & bit) != 0) {
      return ROOK;
    } else if ((queens & bit) != 0) {
      return QUEEN;
    } else if ((kings & bit) != 0) {
      return KING;
    }
    return AddedPieces.typeAt(added, bit);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board that
        && white == that.white
        && black == that.black
        && pawns == that.pawns
        && knights == that.knights
        && bishops == that.bishops
        && rooks == that.rooks
        && queens == that.queens
        && kings == that.kings
        && Objects.equals(added, that.added);
  }

  @Override
  public int hashCode() {
    long hash = Objects.hashCode(added);
    for (long bits : new long[] {white, black, pawns, knights, bishops, rooks, queens, kings}) {
      hash = (Long.rotateLeft(hash, 29) ^ bits) * 0x9E3779B97F4A7C15L;
    }
    return Long.hashCode(hash);
  }

  /** Returns the placement field of a FEN, such as {@code 8/8/8/8/3R4/8/8/8}. */
  @Override
  public String toString() {
    return FenText.placement(this, BoardSize.STANDARD, SquareSet.of());
  }
}
