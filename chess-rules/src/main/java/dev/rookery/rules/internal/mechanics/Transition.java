package dev.rookery.rules.internal.mechanics;

import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static java.util.Objects.requireNonNull;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import java.util.Optional;

/**
 * The definition of what a possible move does, in three steps: the move itself, the effects, and
 * the tallies. Whether the move is safe is not asked here.
 */
public final class Transition {
  private final Sides sides;
  private final Stages stages;
  private final MoveCodes codes;
  private final Castling castling;
  private final EnPassant enPassant;
  private final Checks checks;
  private final boolean marksPromotions;

  /** Whether anything follows the move itself. A second king may also upset a castling right. */
  private final boolean hasAftermath;

  public Transition(Mechanics mechanics) {
    sides = mechanics.sides();
    stages = mechanics.stages();
    codes = mechanics.codes();
    castling = mechanics.castling();
    enPassant = mechanics.enPassant();
    checks = mechanics.checks();
    marksPromotions = mechanics.setup().parts().contains(Part.PROMOTED);
    hasAftermath = stages.changesCaptures || (mechanics.setup().chess960() && castling.isAllowed());
  }

  private static boolean isCastling(Board board, Color side, int move) {
    return has(board.bits(side), MoveCodes.to(move));
  }

  /** Returns the square of the piece that a move takes, or {@link Checks#NONE}. */
  public int victim(Position position, int move) {
    int to = MoveCodes.to(move);
    if (has(position.board().bits(position.turn().opposite()), to)) {
      return to;
    }
    return enPassant.isCapture(position, MoveCodes.from(move), to)
        ? position.enPassantVictim().orElseThrow().index()
        : Checks.NONE;
  }

  /** Returns where the moving piece ends, or {@link Checks#NONE} if its capture is forbidden. */
  public int landing(Position position, int move) {
    int victim = stages.captures.length == 0 ? Checks.NONE : victim(position, move);
    return victim == Checks.NONE
        ? MoveCodes.to(move)
        : checks.landing(position.board(), MoveCodes.from(move), victim, MoveCodes.to(move));
  }

  /** Returns the board after the move itself. */
  public Board board(Position position, int move) {
    Board board = position.board();
    int to = MoveCodes.to(move);
    boolean isSimple =
        MoveCodes.isPlain(move)
            && !isCastling(board, position.turn(), move)
            && stages.captures.length == 0
            && position.enPassant().orElse(null) != Square.ofIndex(to);
    return isSimple
        ? board.move(Square.ofIndex(MoveCodes.from(move)), Square.ofIndex(to))
        : boardAfterAnyMove(position, move);
  }

  private Board boardAfterAnyMove(Position position, int move) {
    Board board = position.board();
    if (isCastling(board, position.turn(), move)) {
      return castling.after(board, MoveCodes.from(move), MoveCodes.to(move));
    }
    Square landing = Square.ofIndex(landing(position, move));
    if (!MoveCodes.isDrop(move)) {
      int victim = victim(position, move);
      board = victim == Checks.NONE ? board : board.without(Square.ofIndex(victim));
      board = board.move(Square.ofIndex(MoveCodes.from(move)), landing);
    }
    PieceType type = codes.type(move);
    return type == null ? board : board.with(landing, Piece.of(position.turn(), type));
  }

  /**
   * Returns the position after the move itself, which leaves this board. It has an en passant
   * square if a piece stands ready to use it, pinned or not.
   */
  public Position moved(Position position, int move, Board after) {
    Board before = position.board();
    Side us = sides.toMove(position);
    int from = MoveCodes.from(move);
    int to = MoveCodes.to(move);
    boolean isPawn = has(us.pawns(before), from);
    Position.Builder builder =
        position
            .next()
            .board(after)
            .castlingRooks(
                SquareSet.ofBits(castling.rightsAfter(position, sides, bit(from) | bit(to))));
    if (isPawn || Long.bitCount(after.bits()) < Long.bitCount(before.bits())) {
      builder.halfmoveClock(0);
    }
    // What is rare is added afterwards, since the JIT keeps a builder that a rare call is given.
    Position next = builder.build();
    if (isPawn && offersEnPassant(position, from, to, after)) {
      next =
          next.toBuilder().enPassant(Square.ofIndex((from + to) / 2), Square.ofIndex(to)).build();
    }
    if (MoveCodes.isDrop(move)) {
      Piece piece = Piece.of(us.color, requireNonNull(codes.type(move)));
      return next.with(Part.POCKETS, next.get(Part.POCKETS).minus(piece));
    }
    return marksPromotions ? marked(position, move, next) : next;
  }

  private boolean offersEnPassant(Position position, int from, int to, Board after) {
    return StandardAttacks.between(from, to) != 0
        && EnPassant.capturersOn((from + to) / 2, after, sides.waiting(position)) != 0
        && enPassant.isDoubleStep(position.board(), sides.toMove(position), from, to)
        && has(sides.toMove(position).pawns(after), to);
  }

  /** A promoted piece takes its mark along, and a captured one loses it. */
  private Position marked(Position position, int move, Position next) {
    long marks = position.get(Part.PROMOTED).bits();
    if (marks == 0 && MoveCodes.isPlain(move)) {
      return next;
    }
    int from = MoveCodes.from(move);
    int to = MoveCodes.to(move);
    long carried;
    if (isCastling(position.board(), position.turn(), move)) {
      carried =
          (has(marks, from) ? bit(castling.kingTarget(from, to)) : 0)
              | (has(marks, to) ? bit(castling.rookTarget(from, to)) : 0);
    } else {
      carried = has(marks, from) || !MoveCodes.isPlain(move) ? bit(landing(position, move)) : 0;
    }
    return next.with(Part.PROMOTED, SquareSet.ofBits((marks & ~bit(from) & ~bit(to)) | carried));
  }

  /** Returns the position after the effects, given that after the move itself. */
  public Position affected(Position position, int move, Position moved) {
    if (!hasAftermath) {
      return moved;
    }
    int victim = victim(position, move);
    Position next = moved;
    for (RuleChange.Effect effect : stages.effects) {
      if (victim != Checks.NONE || !(effect instanceof RuleChange.CaptureEffect)) {
        next = next.withBoard(effect.affect(new StagePly(this, position, move, next)));
      }
    }
    return trimmed(next, moved.board());
  }

  /** Takes away the rights, the marks and the en passant square that no longer fit the board. */
  private Position trimmed(Position position, Board unaffected) {
    Position next = position;
    long rights = next.castlingRooks().bits();
    long usable =
        rights == 0 ? 0 : castling.rooks(next, sides.white()) | castling.rooks(next, sides.black());
    if (usable != rights) {
      next = next.withCastlingRooks(SquareSet.ofBits(usable));
    }
    Board board = next.board();
    if (marksPromotions) {
      long officers =
          board.bits()
              & unaffected.bits()
              & ~sides.white().pawns(board)
              & ~sides.black().pawns(board);
      next = next.with(Part.PROMOTED, SquareSet.ofBits(next.get(Part.PROMOTED).bits() & officers));
    }
    return next.enPassant().isPresent() && enPassant.capturers(next) == 0
        ? next.withoutEnPassant()
        : next;
  }

  /** Returns the position after the tallies, given that after the effects. */
  public Position tallied(Position position, int move, Position affected) {
    Position next = affected;
    for (RuleChange.Tally tally : stages.tallies) {
      next = tally.tally(new StagePly(this, position, move, next));
    }
    return next;
  }

  /**
   * A ply as an effect or a tally sees it: the position after is what the stages so far have made.
   */
  private static final class StagePly extends CodedPly {
    private final Position after;

    StagePly(Transition transition, Position before, int move, Position after) {
      super(transition, before, move);
      this.after = after;
    }

    @Override
    public Position after() {
      return after;
    }
  }

  /** A ply of a rule set, but for how the position after it is found. */
  public abstract static class CodedPly extends Ply {
    private final Transition transition;
    private final Position before;
    public final int code;

    public CodedPly(Transition transition, Position before, int code) {
      this.transition = transition;
      this.before = before;
      this.code = code;
    }

    @Override
    public final Rules rules() {
      return transition.stages.rules;
    }

    @Override
    public final Position before() {
      return before;
    }

    @Override
    public final Move move() {
      return transition.codes.decode(code);
    }

    @Override
    public final Optional<Square> victim() {
      int victim = transition.victim(before, code);
      return victim == Checks.NONE ? Optional.empty() : Optional.of(Square.ofIndex(victim));
    }

    @Override
    public final boolean isCapture() {
      return transition.victim(before, code) != Checks.NONE;
    }

    @Override
    public boolean givesCheck() {
      return transition.checks.checkers(after(), mover().opposite()) != 0;
    }
  }
}
