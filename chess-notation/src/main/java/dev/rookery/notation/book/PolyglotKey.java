package dev.rookery.notation.book;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.io.ByteStreams;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Direction;
import dev.rookery.core.Game;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.stream.Stream;

/**
 * The 64-bit position key used by Polyglot books and many other programs. The key will never
 * change, so it may be stored. It ignores the clocks.
 *
 * <p>Keys are defined only for standard chess and Chess960. The rules are not checked: a variant
 * position that could also be a standard one gets the standard key, and any other is rejected. For
 * variants, use {@link Position#key}.
 */
public final class PolyglotKey {
  private static final ImmutableList<PieceType> TYPES =
      ImmutableList.of(PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING);
  private static final int CASTLING = 768;
  private static final int EN_PASSANT = 772;
  private static final int TURN = 780;
  private static final long A_FILE = 0x0101010101010101L;

  /** The 781 numbers of the format's specification, book_format.html. */
  private static final long[] NUMBERS = readNumbers();

  private PolyglotKey() {}

  private static long[] readNumbers() {
    try (InputStream in =
        requireNonNull(PolyglotKey.class.getResourceAsStream("polyglot-numbers.txt"))) {
      String text = new String(ByteStreams.toByteArray(in), UTF_8).strip();
      return Stream.of(text.split("\\s+"))
          .mapToLong(hex -> Long.parseUnsignedLong(hex, 16))
          .toArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Returns the key of a game's current position.
   *
   * @throws IllegalArgumentException if it has an added piece, or a part such as pockets
   */
  public static long of(Game game) {
    return of(game.position());
  }

  /**
   * Returns the key of a position. As Polyglot specifies, it includes the {@linkplain
   * Position#passedSquare passed square} whenever a pawn is placed to capture, even illegally.
   *
   * @throws IllegalArgumentException if it has an added piece, or a part such as pockets
   */
  public static long of(Position position) {
    Board board = position.board();
    checkArgument(
        board.size().equals(BoardSize.STANDARD)
            && board.addedBits() == 0
            && board.obstacles().isEmpty()
            && position.parts().isEmpty(),
        "only a position of standard chess has a Polyglot key, not %s",
        position);
    long key = position.turn() == WHITE ? NUMBERS[TURN] : 0;
    for (int kind = 0; kind < 2 * TYPES.size(); kind++) {
      long squares = board.bits(TYPES.get(kind / 2)) & board.bits(kind % 2 == 0 ? BLACK : WHITE);
      for (; squares != 0; squares &= squares - 1) {
        key ^= NUMBERS[64 * kind + Long.numberOfTrailingZeros(squares)];
      }
    }
    for (long rooks = position.castlingRooks().bits(); rooks != 0; rooks &= rooks - 1) {
      int rook = Long.numberOfTrailingZeros(rooks);
      Color side = rook < 8 ? WHITE : BLACK;
      long filesToTheRight = A_FILE * ((0xFE << (rook % 8)) & 0xFF);
      boolean isLong = (board.kingBits() & board.bits(side) & filesToTheRight) != 0;
      key ^= NUMBERS[CASTLING + (side == WHITE ? 0 : 2) + (isLong ? 1 : 0)];
    }
    Direction back = position.turn() == WHITE ? Direction.SOUTH : Direction.NORTH;
    Square victim =
        position.passedSquare().flatMap(passed -> passed.step(back, board.size())).orElse(null);
    if (victim == null) {
      return key;
    }
    long beside =
        ((2L << victim.index()) | ((1L << victim.index()) >>> 1)) & (0xFFL << (8 * victim.rank()));
    boolean hasCapturer = (board.pawnBits() & board.bits(position.turn()) & beside) != 0;
    return hasCapturer ? key ^ NUMBERS[EN_PASSANT + victim.file()] : key;
  }
}
