package dev.rookery.rules.internal.masks;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.rules.internal.masks.SidePieces.squaresOf;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.Movement;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.standard.LegalMoves;
import dev.rookery.rules.internal.standard.MoveBuffer;
import dev.rookery.rules.internal.standard.PieceSets;
import dev.rookery.rules.internal.standard.StandardChess;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds safe moves with the generator of standard chess, in a position that it {@link #accepts}.
 * That is possible if each side has a royal king, and every other piece is a standard one or a
 * compound of knight, bishop and rook.
 */
public final class StandardShortcut {
  private static final List<MovePattern> PARTS =
      List.of(MovePattern.KNIGHT, MovePattern.BISHOP, MovePattern.ROOK);

  /** Null if there is no castling. */
  private final @Nullable StandardChess castling;

  // A compound is listed under each of its parts.
  private final PieceType[] addedKnights;
  private final PieceType[] addedBishops;
  private final PieceType[] addedRooks;

  private StandardShortcut(@Nullable StandardChess castling, Map<PieceType, Movement> compounds) {
    this.castling = castling;
    this.addedKnights = typesWith(MovePattern.KNIGHT, compounds);
    this.addedBishops = typesWith(MovePattern.BISHOP, compounds);
    this.addedRooks = typesWith(MovePattern.ROOK, compounds);
  }

  private static PieceType[] typesWith(MovePattern part, Map<PieceType, Movement> compounds) {
    return Maps.filterValues(compounds, movement -> includes(movement, part))
        .keySet()
        .toArray(new PieceType[0]);
  }

  private static boolean includes(Movement movement, MovePattern part) {
    return movement instanceof MovePattern pattern && pattern.or(part).equals(pattern);
  }

  private static boolean isCompound(Movement movement) {
    return PARTS.stream()
        .filter(part -> includes(movement, part))
        .reduce(MovePattern::or)
        .equals(Optional.of(movement));
  }

  /** Returns null unless the pieces and their roles allow it. */
  public static @Nullable StandardShortcut of(StandardChess standard, Setup setup) {
    Map<PieceType, Movement> unusual = setup.unusualMovements(WHITE);
    boolean fits =
        Sets.intersection(unusual.keySet(), PieceType.STANDARD).isEmpty()
            && unusual.values().stream().allMatch(StandardShortcut::isCompound)
            && unusual.equals(setup.unusualMovements(BLACK))
            && setup.pawns().equals(Sets.intersection(Set.of(PAWN), setup.types()))
            && setup.hasOnlyRoyalKings()
            && !setup.hasSpecialRoles();
    if (setup.castlingPartners().isEmpty()) {
      return fits ? new StandardShortcut(null, unusual) : null;
    }
    return fits && setup.hasStandardCastlingPieces()
        ? new StandardShortcut(standard, unusual)
        : null;
  }

  static boolean accepts(Position position) {
    Board board = position.board();
    return position.enPassant().isEmpty()
        && board.obstacles().isEmpty()
        && (board.kingBits() & board.bits(position.turn())) != 0;
  }

  /** Counts the safe moves on the board, and adds them to a buffer unless that is null. */
  int generate(Position position, SidePieces us, @Nullable MoveBuffer out) {
    Board board = position.board();
    long own = board.bits(us.color);
    int count = count(board, us, Bits.ALL);
    long castlingRooks = castling == null ? 0 : castling.castlingRooks(position);
    if (out == null && castlingRooks == 0) {
      return count;
    }
    LegalMoves legal = new LegalMoves(sets(board), own, us.standardMoves);
    if (out != null) {
      legal.listOrdinary(Bits.ALL, out);
    }
    return count + legal.castlings(castlingRooks, out);
  }

  /** Counts the moves from the given squares, except castling. */
  int countFrom(Position position, SidePieces us, long origins) {
    Board board = position.board();
    return count(board, us, origins)
        - ((origins & board.kingBits()) == 0 ? count(board, us, 0) : 0);
  }

  /** Counts the steps of the king, and the moves of the other pieces from the given squares. */
  private int count(Board board, SidePieces us, long origins) {
    PieceSets sets = sets(board);
    long own = board.bits(us.color);
    long kept = origins | ~own;
    return us.standardMoves.countLegal(
        own,
        sets.occupied(),
        sets.pawns() & kept,
        sets.knights() & kept,
        sets.bishops() & kept,
        sets.rooks() & kept,
        sets.kings());
  }

  /** Keep this short: unless the JIT inlines it, every count allocates its result. */
  private PieceSets sets(Board board) {
    return new PieceSets(
        board.bits(),
        board.pawnBits(),
        board.knightBits() | squaresOf(addedKnights, board),
        board.bishopBits() | board.queenBits() | squaresOf(addedBishops, board),
        board.rookBits() | board.queenBits() | squaresOf(addedRooks, board),
        board.kingBits());
  }
}
