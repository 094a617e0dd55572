package dev.rookery.rules.internal.standard;

import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;
import static dev.rookery.rules.internal.standard.MutablePosition.BISHOP;
import static dev.rookery.rules.internal.standard.MutablePosition.KING;
import static dev.rookery.rules.internal.standard.MutablePosition.KNIGHT;
import static dev.rookery.rules.internal.standard.MutablePosition.PAWN;
import static dev.rookery.rules.internal.standard.MutablePosition.QUEEN;
import static dev.rookery.rules.internal.standard.MutablePosition.ROOK;
import static dev.rookery.rules.internal.standard.MutablePosition.TYPES;
import static dev.rookery.rules.internal.standard.StandardChess.rank;

import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Replay;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Plays moves without building positions, and finds the mover by looking back from the target.
 * Promotions and en passant are rare, so it leaves them to the ordinary replay.
 */
final class InPlaceReplay implements Replay {
  private static final int[] TYPE_BY_LETTER = new int['Z' + 1];

  /** Indexed by type and square: where a non-pawn piece could come from on an empty board. */
  private static final long[] LINES = new long[TYPES.size() * 64];

  static {
    TYPES.forEach(type -> TYPE_BY_LETTER[type.letter()] = TYPES.indexOf(type));
    for (int to = 0; to < 64; to++) {
      LINES[KNIGHT * 64 + to] = StandardAttacks.knight(to);
      LINES[BISHOP * 64 + to] = StandardAttacks.bishopLines(to);
      LINES[ROOK * 64 + to] = StandardAttacks.rookLines(to);
      LINES[QUEEN * 64 + to] = LINES[BISHOP * 64 + to] | LINES[ROOK * 64 + to];
      LINES[KING * 64 + to] = StandardAttacks.king(to);
    }
  }

  private final StandardChess chess;
  private final Function<Position, Replay> ordinary;
  private MutablePosition now = new MutablePosition();
  private MutablePosition before = new MutablePosition();
  private Position lastBuilt;
  private @Nullable Move lastMove;

  InPlaceReplay(StandardChess chess, Position start, Function<Position, Replay> ordinary) {
    this.chess = chess;
    this.ordinary = ordinary;
    this.lastBuilt = start;
    now.set(start);
    before.set(start);
  }

  @Override
  public boolean tryPlay(
      PieceType mover, SquareSet origins, Square target, Optional<PieceType> promotion) {
    int type = TYPE_BY_LETTER[mover.letter()];
    int to = target.index();
    if (promotion.isPresent()
        || to >= Long.SIZE
        || !mover.equals(TYPES.get(type))
        || (has(rank(8, turn()) | now.enPassant, to) && type == PAWN)) {
      return tryOrdinary(mover, origins, target, promotion);
    }
    long aimed = type == PAWN ? pawnOrigins(to) : LINES[type * 64 + to];
    int from = onlyLegalMover(origins.lowBits() & now.own & now.byType[type] & aimed, to);
    if (from < 0) {
      return false;
    } else if (has(besideEnemyPawns(), to) && type == PAWN && (from ^ to) == 16) {
      return tryOrdinary(mover, origins, target, promotion);
    }
    advance(from, to);
    now.put(type, to);
    return true;
  }

  private boolean tryOrdinary(
      PieceType mover, SquareSet origins, Square target, Optional<PieceType> promotion) {
    Replay once = ordinary.apply(position());
    boolean isPlayed = once.tryPlay(mover, origins, target, promotion);
    if (isPlayed) {
      follow(once);
    }
    return isPlayed;
  }

  private long pawnOrigins(int to) {
    Color enemy = turn().opposite();
    long behind = Bits.ahead(bit(to), enemy);
    long pushers = behind | (Bits.ahead(behind, enemy) & rank(2, turn()));
    long capturers = Bits.west(behind) | Bits.east(behind);
    return has(now.occupied, to) ? capturers : pushers;
  }

  private long besideEnemyPawns() {
    long pawns = now.byType[PAWN] & ~now.own;
    return Bits.west(pawns) | Bits.east(pawns);
  }

  /** Switches the side to move, with both squares of a move emptied. */
  private void advance(int from, int to) {
    lastMove = MoveCodes.plainMove(from, to);
    before.setAfter(
        now, bit(from) | bit(to), chess.endedRights(now.byType[KING], turn(), from, to));
    swap();
  }

  /** Returns the square of the only given piece that may move to a target, or else -1. */
  private int onlyLegalMover(long movers, int to) {
    long legal = 0;
    for (long each = movers; each != 0; each = withoutFirst(each)) {
      if ((StandardAttacks.between(first(each), to) & now.occupied) == 0
          && now.sets().keepsKingSafe(now.own, turn(), first(each), to, bit(to))) {
        legal |= Long.lowestOneBit(each);
      }
    }
    return Long.bitCount(legal) == 1 && !has(now.own | now.byType[KING], to) ? first(legal) : -1;
  }

  @Override
  public void play(Move move) {
    int from = move.from().index();
    int to = move.to().index();
    if (move.promotion().isEmpty()
        && move.placement().isEmpty()
        && MoveCodes.fits(move)
        && isLegalCastling(from, to)) {
      advance(from, to);
      now.put(KING, LegalMoves.kingTarget(from, to));
      now.put(ROOK, LegalMoves.rookTarget(from, to));
    } else {
      Replay once = ordinary.apply(position());
      once.play(move);
      follow(once);
    }
  }

  private boolean isLegalCastling(int from, int to) {
    long atHome = now.own & rank(1, turn());
    long rook = bit(to) & atHome & now.byType[ROOK] & now.castlingRooks;
    long king = bit(from) & atHome & now.byType[KING];
    return now.legal().castlings(chess.castlingRooks(rook, king, now.occupied), null) > 0;
  }

  @Override
  public Optional<Move> lastMove() {
    return Optional.ofNullable(lastMove);
  }

  @Override
  public SquareSet castlingRooks() {
    return SquareSet.ofBits(now.castlingRooks);
  }

  @Override
  public boolean hasLegalMove() {
    return now.legal().kingSteps() != 0 || chess.legalMoveCount(position()) > 0;
  }

  private void follow(Replay other) {
    lastMove = other.lastMove().orElseThrow();
    lastBuilt = other.position();
    before.set(lastBuilt);
    swap();
  }

  /** Swaps the two buffers. The next position overwrites the older one, which is not needed. */
  private void swap() {
    MutablePosition next = before;
    before = now;
    now = next;
  }

  @Override
  public SquareSet occupied() {
    return SquareSet.ofBits(now.occupied);
  }

  @Override
  public SquareSet pieceSquares() {
    return occupied();
  }

  @Override
  public Color turn() {
    return now.turn();
  }

  @Override
  public int fullmoveNumber() {
    return now.fullmoveNumber;
  }

  @Override
  public Position position() {
    lastBuilt = now.build(lastBuilt);
    return lastBuilt;
  }

  @Override
  public Position previous() {
    return before.build(lastBuilt);
  }
}
