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
 * The arrangement of pieces on the squares.
 *
 * <p>Any arrangement is allowed, even one with no king or 63 pawns. A board does not know whose
 * turn it is or how pieces move. Every change returns a new board.
 *
 * <p>A square may also hold an {@linkplain #obstacles obstacle}, such as a wall or the duck of duck
 * chess. An obstacle blocks like a piece, belongs to nobody and cannot be captured.
 */
public final class Board {
  private static final Board EMPTY = new Board(0, 0, 0, 0, null);

  // Four bitboards encode the pieces, to keep the board that each move allocates small. A piece's
  // type is given by which of the last three contain its square, as the code of its PieceType says:
  //
  //              bishop  rook  queen  pawn  knight  king  added
  //   diagonal     x             x            x             x
  //   straight            x      x                   x      x
  //   stepper                           x     x      x      x
  //
  // An obstacle is a square that is in the first bitboard and in none of the others.
  private final long black;
  private final long diagonal;
  private final long straight;
  private final long stepper;
  private final @Nullable AddedPieces added;

  private Board(
      long black, long diagonal, long straight, long stepper, @Nullable AddedPieces added) {
    this.black = black;
    this.diagonal = diagonal;
    this.straight = straight;
    this.stepper = stepper;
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

  /** Returns the piece on a square, or nothing if it is empty or holds an obstacle. */
  public Optional<Piece> pieceAt(Square square) {
    return pieceSquares().contains(checkNotNull(square))
        ? Optional.of(occupant(square))
        : Optional.empty();
  }

  /** Returns every piece by its square, from a1 to h8. */
  public ImmutableMap<Square, Piece> pieces() {
    return Maps.toMap(pieceSquares(), this::occupant);
  }

  /** Returns the squares that hold a piece or an obstacle. */
  public SquareSet occupied() {
    return SquareSet.ofBits(bits());
  }

  /** Returns the squares that hold a piece of either side. */
  public SquareSet pieceSquares() {
    return SquareSet.ofBits(pieceBits());
  }

  /** Returns the squares that hold an obstacle. */
  public SquareSet obstacles() {
    return SquareSet.ofBits(black & ~pieceBits());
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

  /** Returns {@link #occupied} as a {@linkplain SquareSet#bits bitboard}, without allocating. */
  public long bits() {
    return black | pieceBits();
  }

  private long pieceBits() {
    return diagonal | straight | stepper;
  }

  /** Returns the squares of one side's pieces as bits. */
  public long bits(Color color) {
    return pieceBits() & (color.equals(WHITE) ? ~black : black);
  }

  /** Returns the squares of both sides' pieces of one type as bits. */
  public long bits(PieceType type) {
    return type.isStandard()
        ? ~((diagonal ^ type.codeMask(2))
            | (straight ^ type.codeMask(1))
            | (stepper ^ type.codeMask(0)))
        : AddedPieces.squaresOf(added, type);
  }

  /** Returns {@code bits(PAWN)}, but faster. The other standard types have similar methods. */
  public long pawnBits() {
    return stepper & ~(diagonal | straight);
  }

  /** Returns {@code bits(KNIGHT)}. */
  public long knightBits() {
    return stepper & diagonal & ~straight;
  }

  /** Returns {@code bits(BISHOP)}. */
  public long bishopBits() {
    return diagonal & ~(stepper | straight);
  }

  /** Returns {@code bits(ROOK)}. */
  public long rookBits() {
    return straight & ~(stepper | diagonal);
  }

  /** Returns {@code bits(QUEEN)}. */
  public long queenBits() {
    return diagonal & straight & ~stepper;
  }

  /** Returns {@code bits(KING)}. */
  public long kingBits() {
    return stepper & straight & ~diagonal;
  }

  /** Returns the squares of both sides' added pieces as bits. */
  public long addedBits() {
    return diagonal & straight & stepper;
  }

  /** Returns this board with a piece on a square, replacing whatever stood there. */
  public Board with(Square square, Piece piece) {
    long bit = SquareSet.bit(square);
    PieceType type = piece.type();
    AddedPieces others = added == null ? null : added.without(bit);
    return new Board(
        set(black, bit, piece.color() == BLACK ? bit : 0),
        set(diagonal, bit, type.codeMask(2)),
        set(straight, bit, type.codeMask(1)),
        set(stepper, bit, type.codeMask(0)),
        type.isStandard() ? others : AddedPieces.with(others, type, bit));
  }

  /** Returns this board with obstacles added on the given squares, replacing any pieces there. */
  public Board withObstacles(SquareSet squares) {
    Board rest = without(squares);
    return new Board(
        rest.black | squares.bits(), rest.diagonal, rest.straight, rest.stepper, rest.added);
  }

  /** Returns this board with a square emptied. */
  public Board without(Square square) {
    return without(SquareSet.ofBits(SquareSet.bit(square)));
  }

  /** Returns this board with the given squares emptied. */
  public Board without(SquareSet squares) {
    long keep = ~squares.bits();
    return new Board(
        black & keep,
        diagonal & keep,
        straight & keep,
        stepper & keep,
        added == null ? null : added.without(~keep));
  }

  /**
   * Returns this board with a piece moved to another square, replacing whatever stood there. The
   * move is not checked against any rules.
   *
   * @throws IllegalArgumentException if {@code from} is empty
   */
  public Board move(Square from, Square to) {
    int origin = from.index();
    int target = to.index();
    long touched = SquareSet.bit(from) | SquareSet.bit(to);
    checkArgument((bits() & SquareSet.bit(from)) != 0, "there is no piece on %s", from);
    return new Board(
        moved(black, origin, target),
        moved(diagonal, origin, target),
        moved(straight, origin, target),
        moved(stepper, origin, target),
        added == null || (addedBits() & touched) == 0 ? added : added.move(origin, target));
  }

  /** Returns this board with every piece in the other colour, each on its own square. */
  public Board withColorsSwapped() {
    return new Board(black ^ pieceBits(), diagonal, straight, stepper, added);
  }

  @Nullable AddedPieces added() {
    return added;
  }

  /** Moves one bit to another square, without a branch, which would often be mispredicted. */
  static long moved(long bits, int from, int to) {
    return (bits & ~(1L << from | 1L << to)) | (bits >>> from & 1) << to;
  }

  private static long set(long bits, long bit, long value) {
    return (bits & ~bit) | (value & bit);
  }

  private Piece occupant(Square square) {
    long bit = SquareSet.bit(square);
    return Piece.of((black & bit) != 0 ? BLACK : WHITE, typeAt(bit));
  }

  private PieceType typeAt(long bit) {
    if ((pawnBits() & bit) != 0) {
      return PAWN;
    } else if ((knightBits() & bit) != 0) {
      return KNIGHT;
    } else if ((bishopBits() & bit) != 0) {
      return BISHOP;
    } else if ((rookBits() & bit) != 0) {
      return ROOK;
    } else if ((queenBits() & bit) != 0) {
      return QUEEN;
    } else if ((kingBits() & bit) != 0) {
      return KING;
    }
    return AddedPieces.typeAt(added, bit);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Board that
            && black == that.black
            && diagonal == that.diagonal
            && straight == that.straight
            && stepper == that.stepper
            && Objects.equals(added, that.added));
  }

  @Override
  public int hashCode() {
    long hash = Objects.hashCode(added);
    for (long bits : new long[] {black, diagonal, straight, stepper}) {
      hash = (Long.rotateLeft(hash, 29) ^ bits) * 0x9E3779B97F4A7C15L;
    }
    return Long.hashCode(hash);
  }

  /** Returns the placement field of a FEN, such as {@code 8/8/8/8/3R4/8/8/8}. */
  @Override
  public String toString() {
    return FenText.placement(Position.of(this, WHITE));
  }
}
