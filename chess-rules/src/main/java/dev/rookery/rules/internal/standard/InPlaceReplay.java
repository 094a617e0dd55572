package dev.rookery.rules.internal.standard;

import static dev.rookery.core.Color.WHITE;
import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;
import static dev.rookery.rules.internal.standard.MutablePosition.BISHOP;
import static dev.rookery.rules.internal.standard.MutablePosition.KING;
import static dev.rookery.rules.internal.standard.MutablePosition.KNIGHT;
import static dev.rookery.rules.internal.standard.MutablePosition.PAWN;
import static dev.rookery.rules.internal.standard.MutablePosition.ROOK;
import static dev.rookery.rules.internal.standard.MutablePosition.TYPES;
import static dev.rookery.rules.internal.standard.StandardChess.rank;

import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Replay;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays moves on one mutable position, and finds the mover by looking back from the target. */
final class InPlaceReplay implements Replay {
  private static final int[] TYPE_BY_LETTER = new int['Z' + 1];

  /** The squares that a piece could come from if nothing stood in its way. See {@link #entry}. */
  private static final long[] ORIGINS = new long[TYPES.size() * 4 * 64];

  static {
    for (int type = PAWN; type <= KING; type++) {
      TYPE_BY_LETTER[TYPES.get(type).letter()] = type;
      for (int to = 0; to < 64; to++) {
        for (Color side : Color.values()) {
          ORIGINS[entry(type, side == WHITE, to, 0)] = origins(type, side, to, false);
          ORIGINS[entry(type, side == WHITE, to, bit(to))] = origins(type, side, to, true);
        }
      }
    }
  }

  private final StandardChess chess;
  private final Rules rules;
  private MutablePosition now;

  InPlaceReplay(StandardChess chess, Rules rules, Position start) {
    this.chess = chess;
    this.rules = rules;
    this.now = new MutablePosition(start);
  }

  /** A table spares a branch on the type, which a processor cannot predict. */
  private static int entry(int type, boolean isWhite, int to, long victims) {
    return (type * 4 + (isWhite ? 2 : 0) + (int) (victims >>> to & 1)) * 64 + to;
  }

  private static long origins(int type, Color side, int to, boolean captures) {
    long behind = Bits.ahead(bit(to), side.opposite());
    return switch (type) {
      case PAWN ->
          captures
              ? StandardAttacks.pawn(to, side.opposite())
              : behind | (Bits.ahead(behind, side.opposite()) & rank(2, side));
      case KNIGHT -> StandardAttacks.knight(to);
      case BISHOP -> StandardAttacks.bishopLines(to);
      case ROOK -> StandardAttacks.rookLines(to);
      case KING -> StandardAttacks.king(to);
      default -> StandardAttacks.bishopLines(to) | StandardAttacks.rookLines(to);
    };
  }

  @Override
  public @Nullable Move tryPlay(
      PieceType mover, SquareSet origins, Square target, Optional<PieceType> promotion) {
    MutablePosition now = this.now;
    int type = TYPE_BY_LETTER[mover.letter()];
    int to = target.index();
    if (to >= Long.SIZE || !mover.equals(TYPES.get(type)) || has(now.own | now.byType[KING], to)) {
      return null;
    }
    long movers = origins.lowBits() & now.own & now.byType[type];
    long legal =
        legalMovers(movers & ORIGINS[entry(type, now.isWhiteToMove, to, now.occupied)], to);
    long victim = bit(to);
    if (has(now.passed, to) && type == PAWN) {
      legal = movers & now.legal().enPassantCapturers(target);
      victim = Bits.ahead(bit(to), turn().opposite());
    }
    long pawn = legal & now.byType[PAWN];
    boolean promotes = (pawn & rank(7, turn())) != 0;
    if (!Bits.isSingle(legal)
        || promotes != promotion.isPresent()
        || (promotes && !StandardChess.PROMOTIONS.contains(promotion.get()))) {
      return null;
    }
    int from = first(legal);
    now.advance(legal | victim, chess.endedRights(now.byType[KING], turn(), from, to));
    now.put(promotes ? TYPE_BY_LETTER[promotion.get().letter()] : type, to);
    now.passed = StandardAttacks.between(from, to) & (pawn << 8 | pawn >>> 8);
    return promotes
        ? Move.of(Square.ofIndex(from), target, promotion.get())
        : MoveCodes.plainMove(from, to);
  }

  /** Returns the given pieces whose way to a target is free, and whose move leaves no check. */
  private long legalMovers(long movers, int to) {
    long legal = 0;
    for (long each = movers; each != 0; each = withoutFirst(each)) {
      if ((StandardAttacks.between(first(each), to) & now.occupied) == 0
          && now.sets().keepsKingSafe(now.own, turn(), first(each), to, bit(to))) {
        legal |= Long.lowestOneBit(each);
      }
    }
    return legal;
  }

  @Override
  public void play(Move move) {
    int from = move.from().index();
    int to = move.to().index();
    if (move.promotion().isEmpty()
        && move.placement().isEmpty()
        && MoveCodes.fits(move)
        && isLegalCastling(from, to)) {
      now.advance(bit(from) | bit(to), chess.endedRights(now.byType[KING], turn(), from, to));
      now.put(KING, LegalMoves.kingTarget(from, to));
      now.put(ROOK, LegalMoves.rookTarget(from, to));
    } else {
      now =
          new MutablePosition(
              move.isPass() ? rules.pass(position()) : rules.play(position(), move));
    }
  }

  private boolean isLegalCastling(int from, int to) {
    long atHome = now.own & rank(1, turn());
    long rook = bit(to) & atHome & now.byType[ROOK] & now.castlingRooks;
    long king = bit(from) & atHome & now.byType[KING];
    return now.legal().castlings(chess.castlingRooks(rook, king, now.occupied), null) > 0;
  }

  @Override
  public SquareSet castlingRooks() {
    return SquareSet.ofBits(now.castlingRooks);
  }

  @Override
  public boolean isCheck() {
    return now.legal().checkers() != 0;
  }

  @Override
  public boolean hasLegalMove() {
    PieceSets all = now.sets();
    int ordinary =
        StandardChess.pieces(turn())
            .countLegal(
                now.own,
                now.occupied,
                all.pawns(),
                all.knights(),
                all.bishops(),
                all.rooks(),
                all.kings());
    boolean mayHaveSpecial = ordinary == 0 && (now.passed != 0 || !isCheck());
    return ordinary > 0 || (mayHaveSpecial && chess.legalMoveCount(position()) > 0);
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
    return now.build();
  }
}
