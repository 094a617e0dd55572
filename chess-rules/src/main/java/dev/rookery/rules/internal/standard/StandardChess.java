package dev.rookery.rules.internal.standard;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.has;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.Implementation;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Standard chess and Chess960, which differ only in the squares that castling may start from. */
public final class StandardChess implements Implementation {
  private static final long E_FILE = Bits.A_FILE << 4;

  private final Rules rules;
  private final long castlingKingSquares;
  private final long castlingRookSquares;

  private StandardChess(Rules rules, long castlingKingSquares, long castlingRookSquares) {
    this.rules = rules;
    this.castlingKingSquares = castlingKingSquares;
    this.castlingRookSquares = castlingRookSquares;
  }

  /** Returns standard chess. The rules are only passed on to its plies. */
  public static StandardChess standard(Rules rules) {
    return new StandardChess(rules, E_FILE, Bits.A_FILE | Bits.H_FILE);
  }

  /** Returns Chess960. The rules are only passed on to its plies. */
  public static StandardChess chess960(Rules rules) {
    return new StandardChess(rules, Bits.ALL, Bits.ALL);
  }

  @Override
  public boolean accepts(Position position) {
    Board board = position.board();
    long kings = board.kingBits();
    return board.addedBits() == 0
        && Long.bitCount(kings) == 2
        && Bits.isSingle(kings & board.bits(BLACK));
  }

  /** Counts the legal moves, and adds them to a buffer unless that is null. */
  public int generate(Position position, @Nullable MoveBuffer out) {
    return StandardMoves.generate(
        position.board(), position.turn(), castlingRooks(position), enPassant(position), out);
  }

  private long castlingRooks(Position position) {
    return castlingRooks(position.board(), position.turn(), position.castlingRooks().bits());
  }

  /** Returns those of some rights that belong to one side and fit the board. */
  long castlingRooks(Board board, Color side, long rights) {
    long atHome = board.bits(side) & StandardMoves.homeRank(side);
    return (atHome & board.kingBits() & castlingKingSquares) == 0
        ? 0
        : rights & atHome & board.rookBits() & castlingRookSquares;
  }

  /** Returns the castling rights that a legal move leaves. */
  long rightsAfter(Board board, Color side, long rights, int from, int to) {
    long home = StandardMoves.homeRank(side);
    boolean movesTheKing = has(board.kingBits() & home & castlingKingSquares, from);
    return rights & ~(bit(from) | bit(to) | (movesTheKing ? home : 0));
  }

  /** A pawn's double step is straight, so a square with a victim on another file is of no use. */
  static int enPassant(Position position) {
    Square passed = position.enPassant().orElse(null);
    return passed != null && isStraight(passed, position) ? passed.index() : StandardMoves.NONE;
  }

  private static boolean isStraight(Square passed, Position position) {
    return position.enPassantVictim().orElse(passed).file() == passed.file();
  }

  private MoveBuffer list(Position position, @Nullable CheckCandidates candidates) {
    MoveBuffer moves = new MoveBuffer(candidates);
    generate(position, moves);
    return moves;
  }

  @Override
  public List<Move> legalMoves(Position position) {
    return list(position, null).toMoves(StandardMoves.CODES);
  }

  @Override
  public List<Ply> legalPlies(Position position) {
    return plies(position, list(position, null));
  }

  private List<Ply> plies(Position position, MoveBuffer moves) {
    return new MoveBuffer.MoveList<>(moves) {
      @Override
      protected Ply element(int move) {
        return new StandardPly(position, move);
      }
    };
  }

  @Override
  public int legalMoveCount(Position position) {
    return generate(position, null);
  }

  @Override
  public boolean hasLegalMove(Position position) {
    return StandardMoves.kingSteps(position.board(), position.turn()) != 0
        || legalMoveCount(position) > 0;
  }

  @Override
  public boolean isLegal(Position position, Move move) {
    return move.dropped().isEmpty()
        && (move.promotion().isEmpty() || StandardMoves.PROMOTIONS.contains(move.promotion().get()))
        && StandardMoves.isLegal(
            position.board(),
            position.turn(),
            castlingRooks(position),
            enPassant(position),
            MoveCodes.encode(move));
  }

  @Override
  public @Nullable Position tryPlay(Position position, Move move) {
    return isLegal(position, move) ? after(position, MoveCodes.encode(move)) : null;
  }

  private Position after(Position position, int move) {
    Board board = position.board();
    Color side = position.turn();
    int from = MoveCodes.from(move);
    int to = MoveCodes.to(move);
    Position.Builder next = position.next().board(StandardMoves.boardAfter(board, side, move));
    long rights = position.castlingRooks().bits();
    if (((rights | board.kingBits()) & (bit(from) | bit(to))) != 0) {
      next.castlingRooks(SquareSet.ofBits(rightsAfter(board, side, rights, from, to)));
    }
    if (StandardMoves.resetsClock(board, side, from, to)) {
      next.halfmoveClock(0);
    }
    int passed = StandardMoves.enPassantAfter(board, side, from, to);
    if (passed != StandardMoves.NONE) {
      next.enPassant(Square.ofIndex(passed));
    }
    return next.build();
  }

  @Override
  public SquareSet checkers(Position position) {
    return SquareSet.ofBits(StandardMoves.checkers(position.board(), position.turn()));
  }

  @Override
  public Optional<Outcome> ending(Position position) {
    return Optional.empty();
  }

  @Override
  public List<Ply> pliesThatMayCheck(Position position) {
    Board board = position.board();
    Color side = position.turn();
    int king = StandardMoves.king(board, side.opposite());
    long riders = board.bits(side) & StandardAttacks.ridersAimedAt(board, king);
    return plies(position, list(position, new CheckCandidates(board, side, king, riders, 0, 0)));
  }

  @Override
  public List<Ply> pliesThatMayWin(Position position) {
    return pliesThatMayCheck(position);
  }

  private final class StandardPly extends Ply {
    private final Position before;
    private final int move;

    /** Threads may race to fill it, since a position has only final fields. */
    private @Nullable Position after;

    StandardPly(Position before, int move) {
      this.before = before;
      this.move = move;
    }

    @Override
    public Rules rules() {
      return rules;
    }

    @Override
    public Position before() {
      return before;
    }

    @Override
    public Move move() {
      return StandardMoves.CODES.decode(move);
    }

    @Override
    public Position after() {
      Position known = after;
      if (known == null) {
        known = StandardChess.this.after(before, move);
        after = known;
      }
      return known;
    }

    @Override
    public Optional<Square> victim() {
      int to = MoveCodes.to(move);
      if (has(before.board().bits(mover().opposite()), to)) {
        return Optional.of(Square.ofIndex(to));
      }
      return StandardMoves.isEnPassant(before.board(), MoveCodes.from(move), to)
          ? before.enPassantVictim()
          : Optional.empty();
    }
  }
}
