package dev.rookery.core;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The arrangement of pieces on the squares of a board of some {@linkplain #size size}.
 *
 * <p>Any arrangement is allowed, even one with no king or 63 pawns. A board does not know whose
 * turn it is or how pieces move. Every change returns a new board.
 *
 * <p>A square may also hold an {@linkplain #obstacles obstacle}, such as a wall or the duck of duck
 * chess. An obstacle blocks like a piece, belongs to nobody and cannot be captured.
 *
 * <pre>{@code
 * Board board = Board.empty().with(Square.D4, Piece.of(Color.WHITE, PieceType.ROOK));
 * board.move(Square.D4, Square.D8).pieces(); // => {d8=white rook}
 * }</pre>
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

  /** Null if the board is 8×8 and has no added piece. */
  private final @Nullable BoardExtras extras;

  private Board(
      long black, long diagonal, long straight, long stepper, @Nullable BoardExtras extras) {
    this.black = black;
    this.diagonal = diagonal;
    this.straight = straight;
    this.stepper = stepper;
    this.extras = extras;
  }

  /** Returns the 8×8 board with no pieces. */
  public static Board empty() {
    return EMPTY;
  }

  /** Returns the board of the given size with no pieces. */
  public static Board empty(BoardSize size) {
    return new Board(0, 0, 0, 0, extras(size, null, EMPTY));
  }

  /** Returns the 8×8 board with these pieces on these squares. */
  public static Board of(Map<Square, Piece> pieces) {
    Board board = EMPTY;
    for (Map.Entry<Square, Piece> entry : pieces.entrySet()) {
      board = board.with(entry.getKey(), entry.getValue());
    }
    return board;
  }

  private static @Nullable BoardExtras extras(
      BoardSize size, @Nullable AddedPieces added, Board outer) {
    return added == null && size.equals(BoardSize.STANDARD)
        ? null
        : new BoardExtras(size, added, outer, size.isLarge());
  }

  /** Returns the number of files and ranks. */
  public BoardSize size() {
    return extras == null ? BoardSize.STANDARD : extras.size();
  }

  @Nullable AddedPieces added() {
    return extras == null ? null : extras.added();
  }

  Board outer() {
    return extras == null ? EMPTY : extras.outer();
  }

  /** Returns the piece on a square, or nothing if it is empty or holds an obstacle. */
  public Optional<Piece> pieceAt(Square square) {
    Board half = square.index() < Long.SIZE ? this : outer();
    long bit = bit(square);
    return (half.pieceBits() & bit) == 0 ? Optional.empty() : Optional.of(half.occupant(bit));
  }

  /** Returns every piece by its square, in the order of {@link Square}. */
  public ImmutableMap<Square, Piece> pieces() {
    return Maps.toMap(pieceSquares(), square -> pieceAt(square).orElseThrow());
  }

  /** Returns the squares that hold a piece or an obstacle. */
  public SquareSet occupied() {
    return SquareSet.ofBits(black | pieceBits(), outer().black | outer().pieceBits());
  }

  /** Returns the squares that hold a piece of either side. */
  public SquareSet pieceSquares() {
    return SquareSet.ofBits(pieceBits(), outer().pieceBits());
  }

  /** Returns the squares that hold an obstacle. */
  public SquareSet obstacles() {
    return SquareSet.ofBits(black & ~pieceBits(), outer().black & ~outer().pieceBits());
  }

  /** Returns the squares of one side's pieces. */
  public SquareSet squares(Color color) {
    return SquareSet.ofBits(lowBits(color), outer().lowBits(color));
  }

  /** Returns the squares of both sides' pieces of one type. */
  public SquareSet squares(PieceType type) {
    return SquareSet.ofBits(lowBits(type), outer().lowBits(type));
  }

  /** Returns the squares on which this piece stands. */
  public SquareSet squares(Piece piece) {
    return SquareSet.ofBits(
        lowBits(piece.color()) & lowBits(piece.type()),
        outer().lowBits(piece.color()) & outer().lowBits(piece.type()));
  }

  /** Returns the squares of both sides' pieces of any of these types. */
  public SquareSet squares(Iterable<PieceType> types) {
    long low = 0;
    long high = 0;
    for (PieceType type : types) {
      low |= lowBits(type);
      high |= outer().lowBits(type);
    }
    return SquareSet.ofBits(low, high);
  }

  /** Returns the squares of one side's pieces of any of these types. */
  public SquareSet squares(Color color, Iterable<PieceType> types) {
    return squares(color).intersection(squares(types));
  }

  /** Returns the squares of the pieces whose types are not among the six standard ones. */
  public SquareSet addedSquares() {
    Board outer = outer();
    return SquareSet.ofBits(
        diagonal & straight & stepper, outer.diagonal & outer.straight & outer.stepper);
  }

  private long pieceBits() {
    return diagonal | straight | stepper;
  }

  long lowBits(Color color) {
    return pieceBits() & (color.equals(WHITE) ? ~black : black);
  }

  long lowBits(PieceType type) {
    return type.isStandard()
        ? ~((diagonal ^ type.codeMask(2))
            | (straight ^ type.codeMask(1))
            | (stepper ^ type.codeMask(0)))
        : AddedPieces.squaresOf(added(), type);
  }

  /** Java would silently read i1 as a1, because it takes a shift modulo 64. */
  private long checked(long bits) {
    if (extras != null && extras.isLarge()) {
      throw new IllegalStateException("64 bits cannot hold a board that is larger than 8x8");
    }
    return bits;
  }

  /**
   * Returns {@link #occupied} as a {@linkplain SquareSet#bits bitboard}, without allocating.
   *
   * @throws IllegalStateException if the board is {@linkplain BoardSize#isLarge large}, as does
   *     every method that returns bits
   */
  public long bits() {
    return checked(black | pieceBits());
  }

  /** Returns the squares of one side's pieces as bits. */
  public long bits(Color color) {
    return checked(lowBits(color));
  }

  /** Returns the squares of both sides' pieces of one type as bits. */
  public long bits(PieceType type) {
    return checked(lowBits(type));
  }

  /** Returns {@code bits(PAWN)}, but faster. The other standard types have similar methods. */
  public long pawnBits() {
    return checked(stepper & ~(diagonal | straight));
  }

  /** Returns {@code bits(KNIGHT)}. */
  public long knightBits() {
    return checked(stepper & diagonal & ~straight);
  }

  /** Returns {@code bits(BISHOP)}. */
  public long bishopBits() {
    return checked(diagonal & ~(stepper | straight));
  }

  /** Returns {@code bits(ROOK)}. */
  public long rookBits() {
    return checked(straight & ~(stepper | diagonal));
  }

  /** Returns {@code bits(QUEEN)}. */
  public long queenBits() {
    return checked(diagonal & straight & ~stepper);
  }

  /** Returns {@code bits(KING)}. */
  public long kingBits() {
    return checked(stepper & straight & ~diagonal);
  }

  /** Returns the squares of both sides' added pieces as bits. */
  public long addedBits() {
    return checked(diagonal & straight & stepper);
  }

  /**
   * Returns this board with a piece on a square, replacing whatever stood there.
   *
   * @throws IllegalArgumentException if the square is not on this board
   */
  public Board with(Square square, Piece piece) {
    size().requireSquare(square);
    return square.index() < Long.SIZE
        ? with(bit(square), piece)
        : withOuter(outer().with(bit(square), piece));
  }

  private Board with(long bit, Piece piece) {
    PieceType type = piece.type();
    AddedPieces others = AddedPieces.without(added(), bit);
    return new Board(
        set(black, bit, piece.color() == BLACK ? bit : 0),
        set(diagonal, bit, type.codeMask(2)),
        set(straight, bit, type.codeMask(1)),
        set(stepper, bit, type.codeMask(0)),
        extrasWith(type.isStandard() ? others : AddedPieces.with(others, type, bit)));
  }

  @SuppressWarnings("ReferenceEquality") // An untouched list is shared, not copied.
  private @Nullable BoardExtras extrasWith(@Nullable AddedPieces added) {
    return added == added() ? extras : extras(size(), added, outer());
  }

  private Board withOuter(Board outer) {
    return new Board(black, diagonal, straight, stepper, extras(size(), added(), outer));
  }

  /**
   * Returns this board with obstacles added on the given squares, replacing any pieces there.
   *
   * @throws IllegalArgumentException if a square is not on this board
   */
  public Board withObstacles(SquareSet squares) {
    squares.difference(size().squares()).forEach(size()::requireSquare);
    Board rest = without(squares);
    Board outer = rest.outer().withBlack(rest.outer().black | squares.highBits());
    return rest.withBlack(rest.black | squares.lowBits()).withOuter(outer);
  }

  private Board withBlack(long newBlack) {
    return new Board(newBlack, diagonal, straight, stepper, extras);
  }

  /** Returns this board with a square emptied. */
  public Board without(Square square) {
    return square.index() < Long.SIZE
        ? without(bit(square))
        : withOuter(outer().without(bit(square)));
  }

  /** Returns this board with the given squares emptied. */
  public Board without(SquareSet squares) {
    Board rest = without(squares.lowBits());
    return squares.highBits() == 0 ? rest : rest.withOuter(outer().without(squares.highBits()));
  }

  private Board without(long bits) {
    return new Board(
        black & ~bits,
        diagonal & ~bits,
        straight & ~bits,
        stepper & ~bits,
        extrasWith(AddedPieces.without(added(), bits)));
  }

  /**
   * Returns this board with a piece moved to another square, replacing whatever stood there. The
   * move is not checked against any rules.
   *
   * @throws IllegalArgumentException if {@code from} is empty, or {@code to} is not on this board
   */
  public Board move(Square from, Square to) {
    int origin = from.index();
    int target = to.index();
    if (extras != null) {
      size().requireSquare(to);
    }
    if ((origin | target) >= Long.SIZE) {
      return moveOuter(from, to);
    }
    checkArgument(((black | pieceBits()) & bit(from)) != 0, "there is no piece on %s", from);
    boolean touchesAdded = (diagonal & straight & stepper & (bit(from) | bit(to))) != 0;
    return new Board(
        moved(black, origin, target),
        moved(diagonal, origin, target),
        moved(straight, origin, target),
        moved(stepper, origin, target),
        touchesAdded ? extrasWith(AddedPieces.move(added(), origin, target)) : extras);
  }

  private Board moveOuter(Square from, Square to) {
    checkArgument(occupied().contains(from), "there is no piece on %s", from);
    Piece piece = pieceAt(from).orElse(null);
    return piece == null
        ? without(from).withObstacles(SquareSet.of(to))
        : without(from).with(to, piece);
  }

  /** Returns this board with every piece in the other colour, each on its own square. */
  public Board withColorsSwapped() {
    return withBlack(black ^ pieceBits())
        .withOuter(outer().withBlack(outer().black ^ outer().pieceBits()));
  }

  /** Returns this board with another size, and without whatever then falls off its edge. */
  public Board withSize(BoardSize size) {
    if (size.equals(size())) {
      return this;
    }
    Board rest = without(size().squares().difference(size.squares()));
    return new Board(
        rest.black,
        rest.diagonal,
        rest.straight,
        rest.stepper,
        extras(size, rest.added(), rest.outer()));
  }

  /** Returns the bit of a square in its own half of the board, since a shift is taken modulo 64. */
  private static long bit(Square square) {
    return 1L << square.index();
  }

  /** Moves one bit to another square, without a branch, which would often be mispredicted. */
  static long moved(long bits, int from, int to) {
    return (bits & ~(1L << from | 1L << to)) | (bits >>> from & 1) << to;
  }

  private static long set(long bits, long bit, long value) {
    return (bits & ~bit) | (value & bit);
  }

  private Piece occupant(long bit) {
    int code =
        ((diagonal & bit) != 0 ? 4 : 0)
            | ((straight & bit) != 0 ? 2 : 0)
            | ((stepper & bit) != 0 ? 1 : 0);
    PieceType type =
        code == PieceType.ADDED ? AddedPieces.typeAt(added(), bit) : PieceType.ofCode(code);
    return Piece.of((black & bit) != 0 ? BLACK : WHITE, type);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Board that
            && black == that.black
            && diagonal == that.diagonal
            && straight == that.straight
            && stepper == that.stepper
            && Objects.equals(extras, that.extras));
  }

  @Override
  public int hashCode() {
    long hash = Objects.hashCode(extras);
    for (long bits : new long[] {black, diagonal, straight, stepper}) {
      hash = (Long.rotateLeft(hash, 29) ^ bits) * 0x9E3779B97F4A7C15L;
    }
    return Long.hashCode(hash);
  }

  /** Returns the placement field of a FEN, such as {@code 8/8/8/8/3R4/8/8/8}. */
  @Override
  @JsonValue
  public String toString() {
    return FenText.placement(Position.of(this, WHITE));
  }
}
