package dev.rookery.rules.internal.standard;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;
import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Replay;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.Implementation;
import dev.rookery.rules.internal.LazyPly;
import dev.rookery.rules.internal.ResolvedMove;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Standard chess and Chess960, which differ only in the squares that castling may start from. */
public final class StandardChess implements Implementation {
  private static final MoveCodes CODES = new MoveCodes(PieceType.STANDARD);
  static final List<PieceType> PROMOTIONS = List.of(QUEEN, ROOK, BISHOP, KNIGHT);
  private static final PieceMoves WHITE_MOVES =
      new PieceMoves(WHITE, Bits.ALL, rank(2, WHITE), rank(8, WHITE), PROMOTIONS);
  private static final PieceMoves BLACK_MOVES =
      new PieceMoves(BLACK, Bits.ALL, rank(2, BLACK), rank(8, BLACK), PROMOTIONS);

  private final Rules rules;
  private final BiFunction<Position, Move, ResolvedMove> resolver;
  private final long castlingKingSquares;
  private final long castlingRookSquares;

  /** The rules and the resolver are only passed on to the plies. */
  public StandardChess(
      Rules rules, boolean isChess960, BiFunction<Position, Move, ResolvedMove> resolver) {
    this.resolver = resolver;
    this.rules = rules;
    this.castlingKingSquares = isChess960 ? Bits.ALL : Bits.A_FILE << 4;
    this.castlingRookSquares = isChess960 ? Bits.ALL : Bits.A_FILE | Bits.H_FILE;
  }

  /** Returns a rank as one side counts it. */
  static long rank(int number, Color side) {
    return Bits.FIRST_RANK << (8 * (side == WHITE ? number - 1 : 8 - number));
  }

  static PieceMoves pieces(Color side) {
    return side == WHITE ? WHITE_MOVES : BLACK_MOVES;
  }

  static LegalMoves legal(Board board, Color side) {
    return new LegalMoves(PieceSets.of(board), board.bits(side), pieces(side));
  }

  @Override
  public boolean accepts(Position position) {
    return position.size().equals(BoardSize.STANDARD) && hasStandardPieces(position.board());
  }

  /** Returns whether a board has one king a side, and no added piece or obstacle. */
  public static boolean hasStandardPieces(Board board) {
    long kings = board.kingBits();
    return (board.addedBits() | board.obstacles().bits()) == 0
        && Long.bitCount(kings) == 2
        && Bits.isSingle(kings & board.bits(BLACK));
  }

  /** Returns the rooks that have a right to castle and nothing between them and their king. */
  public long castlingRooks(Position position) {
    Board board = position.board();
    long own = board.bits(position.turn()) & rank(1, position.turn());
    long rights = position.castlingRooks().bits() & own;
    return rights == 0
        ? 0
        : castlingRooks(rights & board.rookBits(), own & board.kingBits(), board.bits());
  }

  long castlingRooks(long rooksWithRights, long kingOnFirstRank, long occupied) {
    long king = kingOnFirstRank & castlingKingSquares;
    return king == 0
        ? 0
        : rooksWithRights & Bits.nearestOnEachSide(king, occupied) & castlingRookSquares;
  }

  /** Counts the castling and en passant moves, and adds them to the buffer, if any. */
  private int specialMoves(Position position, @Nullable MoveBuffer out) {
    LegalMoves legal = legal(position.board(), position.turn());
    return legal.castlings(castlingRooks(position), out) + enPassant(position, legal, out);
  }

  private static int enPassant(Position position, LegalMoves legal, @Nullable MoveBuffer out) {
    int count = 0;
    Square passed = enPassantSquare(position);
    if (passed != null) {
      for (long each = legal.enPassantCapturers(passed); each != 0; each = withoutFirst(each)) {
        count += MoveBuffer.addMove(MoveCodes.plain(first(each), passed.index()), out);
      }
    }
    return count;
  }

  /** A standard double step is straight, so a victim on another file cannot have made one. */
  static @Nullable Square enPassantSquare(Position position) {
    Square passed = position.enPassant().orElse(null);
    return passed != null && position.enPassantVictim().orElse(passed).file() == passed.file()
        ? passed
        : null;
  }

  private MoveBuffer list(Position position, @Nullable CheckCandidates candidates) {
    MoveBuffer moves = new MoveBuffer(candidates);
    legal(position.board(), position.turn()).listOrdinary(Bits.ALL, moves);
    if (position.enPassant().isPresent() || castlingRooks(position) != 0) {
      specialMoves(position, moves);
    }
    return moves;
  }

  @Override
  public int legalMoveCount(Position position) {
    boolean isSpecial = position.enPassant().isPresent() || castlingRooks(position) != 0;
    int count = isSpecial ? specialMoves(position, null) : 0;
    PieceMoves pieces = pieces(position.turn());
    long own = position.board().bits(position.turn());
    PieceSets all = PieceSets.of(position.board());
    return count
        + pieces.countLegal(
            own,
            all.occupied(),
            all.pawns(),
            all.knights(),
            all.bishops(),
            all.rooks(),
            all.kings());
  }

  @Override
  public boolean hasLegalMove(Position position) {
    return legal(position.board(), position.turn()).kingSteps() != 0
        || legalMoveCount(position) > 0;
  }

  @Override
  public List<Move> legalMoves(Position position) {
    return list(position, null).toList(CODES::decode);
  }

  @Override
  public List<Move> legalCaptures(Position position) {
    LegalMoves legal = legal(position.board(), position.turn());
    MoveBuffer captures = new MoveBuffer(8);
    legal.listOrdinary(position.board().bits(), captures);
    enPassant(position, legal, captures);
    return captures.toList(CODES::decode);
  }

  @Override
  public List<Ply> legalPlies(Position position) {
    return plies(position, list(position, null));
  }

  @Override
  public List<Ply> pliesThatMayCheckOrWin(Position position) {
    Board board = position.board();
    Color side = position.turn();
    int king = first(board.kingBits() & board.bits(side.opposite()));
    long riders = board.bits(side) & PieceSets.of(board).ridersAimedAt(king);
    return plies(
        position, list(position, new CheckCandidates(board, side, king, riders, 0, 0, 0, 0)));
  }

  private List<Ply> plies(Position position, MoveBuffer moves) {
    long special = specialSquares(position);
    return moves.toList(
        code ->
            new LazyPly(rules, position, CODES.decode(code)) {
              @Override
              protected Position findAfter() {
                return MoveCodes.avoids(code, special)
                    ? afterOrdinaryMove(before(), move())
                    : afterAnyMove(before(), move());
              }

              @Override
              protected ResolvedMove resolved() {
                return resolver.apply(before(), move());
              }

              @Override
              public boolean isCapture() {
                return victimOf(before(), move()) != null;
              }
            });
  }

  @Override
  public boolean isLegal(Position position, Move move) {
    Board board = position.board();
    Color side = position.turn();
    int from = move.from().index();
    int to = move.to().index();
    boolean promotes = has(board.pawnBits(), from) && has(rank(8, side), to);
    if (move.placement().isPresent() || !MoveCodes.fits(move)) {
      return false;
    } else if (move.promotion().isPresent()
        ? !promotes || !PROMOTIONS.contains(move.promotion().get())
        : promotes) {
      return false;
    } else if (isLegalStepOrCapture(board, side, from, to)) {
      return true;
    } else if (position.enPassant().orElse(null) != move.to()
        && !position.castlingRooks().contains(move.to())) {
      return false;
    }
    MoveBuffer special = new MoveBuffer(2);
    specialMoves(position, special);
    return special.toList(CODES::decode).contains(move);
  }

  private static boolean isLegalStepOrCapture(Board board, Color side, int from, int to) {
    return pieces(side).isLegalStepOrCapture(PieceSets.of(board), board.bits(side), from, to);
  }

  @Override
  public @Nullable Position tryPlay(Position position, Move move) {
    int from = move.from().index();
    int to = move.to().index();
    if (move.promotion().isPresent()
        || move.placement().isPresent()
        || (from | to) >= Long.SIZE
        || ((bit(from) | bit(to)) & specialSquares(position)) != 0) {
      return isLegal(position, move) ? afterAnyMove(position, move) : null;
    }
    // A drop or a pass goes nowhere, and so is rejected here too.
    return isLegalStepOrCapture(position.board(), position.turn(), from, to)
        ? afterOrdinaryMove(position, move)
        : null;
  }

  /**
   * Returns the special squares. A move that touches none of them is <em>ordinary</em>: it does not
   * promote or castle, and does not affect castling rights or en passant.
   */
  private static long specialSquares(Position position) {
    Board board = position.board();
    Color side = position.turn();
    long rights = position.castlingRooks().bits();
    long ownPawns = board.pawnBits() & board.bits(side);
    long enemyPawns = board.pawnBits() ^ ownPawns;
    return (rights == 0 ? 0 : rights | board.kingBits())
        | (position.enPassant().isPresent() ? bit(position.enPassant().get()) : 0)
        | (ownPawns & rank(7, side))
        | ((Bits.west(enemyPawns) | Bits.east(enemyPawns)) & rank(4, side));
  }

  private static Position afterOrdinaryMove(Position position, Move move) {
    Board board = position.board();
    boolean resetsClock =
        ((board.pawnBits() & bit(move.from())) | (board.bits() & bit(move.to()))) != 0;
    return position.next(board.move(move.from(), move.to()), resetsClock);
  }

  private Position afterAnyMove(Position position, Move move) {
    Board before = position.board();
    Color side = position.turn();
    int from = move.from().index();
    int to = move.to().index();
    Square victim = victimOf(position, move);
    Board board = victim == null || victim == move.to() ? before : before.without(victim);
    if (has(before.bits(side), to)) {
      board =
          board
              .without(move.to())
              .move(move.from(), Square.ofIndex(LegalMoves.kingTarget(from, to)));
      board = board.with(Square.ofIndex(LegalMoves.rookTarget(from, to)), Piece.of(side, ROOK));
    } else if (move.promotion().isPresent()) {
      board = board.without(move.from()).with(move.to(), Piece.of(side, move.promotion().get()));
    } else {
      board = board.move(move.from(), move.to());
    }
    boolean isPawn = has(before.pawnBits(), from);
    Position next = position.next(board, isPawn || victim != null);
    long lost = position.castlingRooks().bits() & endedRights(before.kingBits(), side, from, to);
    if (lost != 0) {
      next = next.withCastlingRooks(SquareSet.ofBits(position.castlingRooks().bits() ^ lost));
    }
    return isPawn && (from ^ to) == 16
        ? afterDoubleStep(next, Square.ofIndex((from + to) / 2))
        : next;
  }

  /** Records the square that a pawn has just passed, if an enemy pawn attacks it. */
  static Position afterDoubleStep(Position next, Square passed) {
    Board board = next.board();
    Color side = next.turn();
    if ((StandardAttacks.pawn(passed.index(), side.opposite())
            & board.pawnBits()
            & board.bits(side))
        == 0) {
      return next;
    }
    return legal(board, side).enPassantCapturers(passed) != 0
        ? next.withEnPassant(passed)
        : next.withEnPassant(passed).withEnPassantForbidden();
  }

  /** Returns the squares on which a rook may no longer castle after a move. */
  long endedRights(long kings, Color side, int from, int to) {
    boolean isKing = has(kings & rank(1, side) & castlingKingSquares, from);
    return bit(from) | bit(to) | (isKing ? rank(1, side) : 0);
  }

  @Override
  public Replay inPlaceReplay(Position start) {
    return new InPlaceReplay(this, rules, start);
  }

  private static @Nullable Square victimOf(Position position, Move move) {
    if (has(position.board().bits(position.turn().opposite()), move.to().index())) {
      return move.to();
    }
    boolean isEnPassant =
        has(position.board().pawnBits(), move.from().index())
            && move.from().file() != move.to().file();
    return isEnPassant ? position.enPassantVictim().orElseThrow() : null;
  }

  @Override
  public SquareSet checkers(Position position) {
    return SquareSet.ofBits(legal(position.board(), position.turn()).checkers());
  }

  @Override
  public Optional<Outcome> ending(Position position) {
    return Optional.empty();
  }
}
