package dev.rookery.core;

import static dev.rookery.core.Square.B1;

import java.util.Arrays;
import java.util.Map;

/**
 * The eight ways to rotate or mirror the board onto itself.
 *
 * <p>They are purely geometric: pieces keep their colours, and the result need not be a position
 * that chess allows. Swapping colours is {@link Board#withColorsSwapped}.
 */
public enum Symmetry {
  /** Leaves every square where it is. */
  IDENTITY(false, false, false),
  /** A quarter turn clockwise: a1 goes to a8. */
  QUARTER_TURN(true, false, true),
  /** A half turn: a1 goes to h8. */
  HALF_TURN(false, true, true),
  /** Three quarter turns clockwise: a1 goes to h1. */
  THREE_QUARTER_TURN(true, true, false),
  /** Reverses the files: a1 goes to h1, and h1 to a1. */
  FILE_MIRROR(false, true, false),
  /** Reverses the ranks: a1 goes to a8, and a8 to a1. */
  RANK_MIRROR(false, false, true),
  /** Mirrors in the diagonal from a1 to h8. */
  DIAGONAL_MIRROR(true, false, false),
  /** Mirrors in the diagonal from a8 to h1. */
  ANTIDIAGONAL_MIRROR(true, true, true);

  private final boolean swapsAxes;
  private final boolean reversesFiles;
  private final boolean reversesRanks;

  Symmetry(boolean swapsAxes, boolean reversesFiles, boolean reversesRanks) {
    this.swapsAxes = swapsAxes;
    this.reversesFiles = reversesFiles;
    this.reversesRanks = reversesRanks;
  }

  /**
   * Returns whether a board can be transformed, which a wide one cannot if its files would become
   * more than ten ranks.
   */
  public boolean fits(BoardSize size) {
    return !swapsAxes || size.files() <= Square.RANKS;
  }

  /** Returns where a square of the 8×8 board goes. */
  public Square apply(Square square) {
    return apply(square, BoardSize.STANDARD);
  }

  /**
   * Returns where a square of a board of any size goes. That board keeps its corner at a1.
   *
   * @throws IllegalArgumentException if the square is not on it
   */
  public Square apply(Square square, BoardSize size) {
    size.requireSquare(square);
    int file = swapsAxes ? square.rank() : square.file();
    int rank = swapsAxes ? square.file() : square.rank();
    int lastFile = (swapsAxes ? size.ranks() : size.files()) - 1;
    int lastRank = (swapsAxes ? size.files() : size.ranks()) - 1;
    return Square.of(
        reversesFiles ? lastFile - file : file, reversesRanks ? lastRank - rank : rank);
  }

  /** Returns where a step points afterwards. */
  public Direction apply(Direction direction) {
    int files = swapsAxes ? direction.ranks() : direction.files();
    int ranks = swapsAxes ? direction.files() : direction.ranks();
    return Direction.of(reversesFiles ? -files : files, reversesRanks ? -ranks : ranks);
  }

  /** Returns where these squares of the 8×8 board go. Any other square is left out. */
  public SquareSet apply(SquareSet squares) {
    return apply(squares, BoardSize.STANDARD);
  }

  /** Returns where these squares of a board of any size go. Any other square is left out. */
  public SquareSet apply(SquareSet squares, BoardSize size) {
    SquareSet image = SquareSet.of();
    for (Square square : squares.intersection(size.squares())) {
      image = image.with(apply(square, size));
    }
    return image;
  }

  /**
   * Returns the board with every piece and obstacle moved to the image of its square. A quarter
   * turn makes a 10×8 board 8×10.
   *
   * @throws IllegalArgumentException unless this symmetry {@link #fits} the board
   */
  public Board apply(Board board) {
    BoardSize size = board.size();
    BoardSize turned =
        swapsAxes ? BoardSize.of(/* files= */ size.ranks(), /* ranks= */ size.files()) : size;
    Board image = Board.empty(turned).withObstacles(apply(board.obstacles(), size));
    for (Map.Entry<Square, Piece> entry : board.pieces().entrySet()) {
      image = image.with(apply(entry.getKey(), size), entry.getValue());
    }
    return image;
  }

  /** Returns the move between the images of its squares. A pass stays a pass. */
  public Move apply(Move move) {
    return apply(move, BoardSize.STANDARD);
  }

  /** Returns the move between the images of its squares on a board of any size. */
  public Move apply(Move move, BoardSize size) {
    return move.on(square -> apply(square, size));
  }

  /**
   * Returns the position with its board, castling rooks, en passant square and parts transformed.
   *
   * @throws IllegalArgumentException if a castling rook would leave the first and last ranks
   */
  public Position apply(Position position) {
    BoardSize size = position.size();
    return position.toBuilder()
        .changeParts(
            new StoredParts.Change() {
              @Override
              public <T> T of(Part<T> part, T value) {
                return part.turned(value, Symmetry.this, size);
              }
            })
        .board(apply(position.board()))
        .castlingRooks(apply(position.castlingRooks(), size))
        .moveDoubleStep(square -> apply(square, size))
        .build();
  }

  /** Returns the symmetry that has the effect of this one followed by {@code next}. */
  public Symmetry andThen(Symmetry next) {
    // Only the identity leaves b1 in place, so the image of b1 identifies a symmetry.
    return mapping(B1, next.apply(apply(B1)));
  }

  /** Returns the symmetry that undoes this one. */
  public Symmetry inverse() {
    return mapping(apply(B1), B1);
  }

  private static Symmetry mapping(Square from, Square to) {
    return Arrays.stream(values()).filter(each -> each.apply(from) == to).findFirst().orElseThrow();
  }
}
