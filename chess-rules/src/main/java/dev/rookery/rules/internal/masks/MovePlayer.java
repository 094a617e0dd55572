package dev.rookery.rules.internal.masks;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.internal.LazyPly;
import dev.rookery.rules.internal.ResolvedMove;
import dev.rookery.rules.internal.ResolvedMove.Kind;
import dev.rookery.rules.internal.ResolvedPly;
import dev.rookery.rules.internal.definition.Definition;
import dev.rookery.rules.internal.definition.Pieces;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import dev.rookery.rules.internal.setup.PieceMovement;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.Stages;
import dev.rookery.rules.internal.standard.MoveCodes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays single moves, and tests their safety by inspecting the result. An <em>ordinary</em> move
 * changes only two squares and the clocks. A <em>simple</em> move may also drop, promote, end
 * castling rights, allow or make an en passant capture, and have effects and a placement. The
 * definition plays all other moves.
 */
final class MovePlayer {
  final MoveCodes codes;
  private final Definition definition;
  private final Stages stages;
  private final SidePieces white;
  private final SidePieces black;
  final PieceType castlingKing;
  final boolean capturesAreSimple;
  final boolean quietMovesHaveEffects;
  private final boolean hasTallies;
  private final boolean marksPromotions;
  private final Part<Board> originalTypes;
  private final long[] dropRegions = new long['z' + 1];
  private final @Nullable Piece[] piecesByLetter = new Piece['z' + 1];
  private final boolean hasStandardEnPassant;

  MovePlayer(Setup setup, Stages stages, Pieces pieces, Definition definition) {
    List<PieceMovement> movements = pieces.movements();
    this.codes = new MoveCodes(setup.types());
    this.definition = definition;
    this.stages = stages;
    this.white = new SidePieces(WHITE, setup, movements);
    this.black = new SidePieces(BLACK, setup, movements);
    this.castlingKing = setup.castlingKing();
    this.capturesAreSimple = stages.captures.isEmpty();
    this.quietMovesHaveEffects = stages.kinds.contains(RuleChange.Effect.class);
    this.hasTallies = stages.kinds.contains(RuleChange.Tally.class);
    this.hasStandardEnPassant =
        movements.stream().allMatch(each -> each.isStandard() || !each.takesEnPassant());
    this.originalTypes = setup.originalTypes();
    this.marksPromotions =
        setup.parts().contains(Part.PROMOTED) || setup.parts().contains(originalTypes);
    for (PieceMovement movement : movements) {
      piecesByLetter[movement.piece().letter()] = movement.piece();
      dropRegions[movement.piece().letter()] = pieces.dropRegion(movement.piece()).bits();
    }
  }

  long dropRegion(Piece piece) {
    return piece.equals(piecesByLetter[piece.letter()]) ? dropRegions[piece.letter()] : 0;
  }

  /** Returns the promoted pieces whose original types the position remembers. */
  private long marked(Position position) {
    return marksPromotions
        ? position.get(Part.PROMOTED).bits() | position.get(originalTypes).occupied().bits()
        : 0;
  }

  SidePieces side(Color color) {
    return color == WHITE ? white : black;
  }

  /** Returns the pieces that can capture en passant, ignoring pins. */
  long enPassantCapturers(Position position) {
    int passed = position.enPassant().orElseThrow().index();
    return side(position.turn()).enPassantCapturers(position.board(), passed);
  }

  /** Returns the square of the piece that a possible move captures, or null. */
  @Nullable Square victim(Position position, int move) {
    Square to = Square.ofIndex(MoveCodes.to(move));
    if (move == MoveCodes.PASS) {
      return null;
    } else if (has(position.board().bits(position.turn().opposite()), MoveCodes.to(move))) {
      return to;
    }
    return position.enPassant().orElse(null) == to
            && has(enPassantCapturers(position), MoveCodes.from(move))
        ? position.enPassantVictim().orElseThrow()
        : null;
  }

  /** Returns whether a move would be simple, if it is possible. */
  private boolean isSimple(Position position, int move, @Nullable Square victim) {
    Board board = position.board();
    SidePieces us = side(position.turn());
    if (!MoveCodes.isPlain(move)
        && (move == MoveCodes.PASS
            || has(us.royals(board), MoveCodes.from(move))
            || (codes.type(move).equals(castlingKing)
                && (position.castlingRooks().bits() & us.homeRank) != 0))) {
      return false;
    }
    long from = bit(MoveCodes.from(move));
    long to = bit(MoveCodes.to(move));
    long kings = board.bits(castlingKing);
    // Rights are tracked here only for a side's one king, and only while it is not captured.
    boolean upsetsRights =
        (kings & (from | to)) != 0
            && !position.castlingRooks().isEmpty()
            && (kings & (board.bits(us.color) | to)) != from;
    return (board.bits(us.color) & to) == 0
        && (MoveCodes.isPlain(move)
            || from == to
            || !marksPromotions
            || promotesAsPiece(position, move))
        && (victim == null || capturesAreSimple)
        && !(marksPromotions && (position.get(Part.PROMOTED).bits() & (from | to)) != 0)
        && !upsetsRights;
  }

  private boolean promotesAsPiece(Position position, int move) {
    return !has(side(position.turn()).pawns(position.board()), MoveCodes.from(move));
  }

  /** Updates the original types, which move with a piece and go when it is captured. */
  private Position withOriginalTypes(Position before, int move, Position next) {
    Board originals = before.get(originalTypes);
    Square from = Square.ofIndex(MoveCodes.from(move));
    Square to = Square.ofIndex(MoveCodes.to(move));
    if (!MoveCodes.isPlain(move)) {
      Piece original = Piece.of(WHITE, before.board().pieceAt(from).orElseThrow().type());
      return next.with(originalTypes, originals.without(from).with(to, original));
    } else if (originals.occupied().contains(from)) {
      return next.with(originalTypes, originals.move(from, to));
    }
    return originals.occupied().contains(to)
        ? next.with(originalTypes, originals.without(to))
        : next;
  }

  private Board boardAfter(Position position, int move, @Nullable Square victim) {
    Board board = position.board();
    Square to = Square.ofIndex(MoveCodes.to(move));
    Square from = Square.ofIndex(MoveCodes.from(move));
    board = victim == null || victim == to ? board : board.without(victim);
    return MoveCodes.isPlain(move)
        ? board.move(from, to)
        : board.without(from).with(to, Piece.of(position.turn(), codes.type(move)));
  }

  private Position afterSimpleMove(Position position, int move, @Nullable Square victim) {
    Board board = position.board();
    SidePieces us = side(position.turn());
    int from = MoveCodes.from(move);
    int to = MoveCodes.to(move);
    Board after = boardAfter(position, move, victim);
    boolean isPawn = has(us.pawns(after), to);
    Position next =
        position.next(after, isPawn || victim != null || !(MoveCodes.isPlain(move) || from == to));
    if (MoveCodes.isDrop(move)) {
      return next.with(
          Part.POCKETS, next.get(Part.POCKETS).minus(Piece.of(us.color, codes.type(move))));
    }
    next = marksPromotions ? withOriginalTypes(position, move, next) : next;
    long lost = bit(from) | bit(to) | (has(board.bits(castlingKing), from) ? us.homeRank : 0);
    long rights = position.castlingRooks().bits();
    if ((rights & lost) != 0) {
      next = next.withCastlingRooks(SquareSet.ofBits(rights & ~lost));
    }
    long passed = isPawn ? StandardAttacks.between(from, to) : 0;
    return passed != 0 && side(next.turn()).enPassantCapturers(next.board(), first(passed)) != 0
        ? withEnPassant(board, from, to, next)
        : next;
  }

  private Position withEnPassant(Board before, int from, int to, Position next) {
    Square target = Square.ofIndex(to);
    boolean isRoyal = has(side(next.turn().opposite()).royals(before), from);
    return !isRoyal && definition.isDoubleStep(before, Square.ofIndex(from), target)
        ? next.toBuilder().enPassant(Square.ofIndex((from + to) / 2), target).build()
        : next;
  }

  private boolean hasEffects(@Nullable Square victim) {
    return quietMovesHaveEffects || (victim != null && stages.hasEffects());
  }

  /** Returns the special squares. A step or capture that touches none of them is ordinary. */
  long specialSquares(Position position) {
    Board board = position.board();
    SidePieces us = side(position.turn());
    long enemies = board.bits(us.color.opposite());
    long rights = position.castlingRooks().bits();
    long enemyPawns = enemies & board.pawnBits();
    long doubleSteps =
        hasStandardEnPassant
            ? (Bits.west(enemyPawns) | Bits.east(enemyPawns))
                & Bits.ahead(Bits.ahead(us.doubleStepSquares, us.color), us.color)
            : us.pawns(board) & us.doubleStepSquares;
    return doubleSteps
        | (rights == 0 ? 0 : rights | board.bits(castlingKing))
        | (position.enPassant().isPresent() ? bit(position.enPassant().get()) : 0)
        | marked(position)
        | (quietMovesHaveEffects ? Bits.ALL : 0)
        | ((stages.hasEffects() || !capturesAreSimple) ? enemies : 0);
  }

  Position afterOrdinaryMove(Position position, Move move) {
    Board board = position.board();
    Square victim = has(board.bits(), move.to().index()) ? move.to() : null;
    boolean isPawn = has(side(position.turn()).pawns(board), move.from().index());
    Position next = position.next(board.move(move.from(), move.to()), isPawn || victim != null);
    return hasTallies ? stages.afterTallies(resolveSimple(position, move, victim), next) : next;
  }

  /** Equivalent to {@link Definition#resolve}, for a simple move. */
  private static ResolvedMove resolveSimple(Position position, Move move, @Nullable Square victim) {
    if (victim == null) {
      return ResolvedMove.quiet(
          position, move, move.from() == move.to() ? Kind.DROP : Kind.ORDINARY);
    }
    Kind kind = victim == move.to() ? Kind.ORDINARY : Kind.EN_PASSANT;
    return new ResolvedMove(position, move, kind, move.to(), SquareSet.ofBits(bit(victim)));
  }

  /** Equivalent to {@link Definition#after}. */
  Position after(Position position, int move) {
    int alone = MoveCodes.withoutPlacement(move);
    Square victim = victim(position, alone);
    if (!isSimple(position, alone, victim)) {
      return definition.after(definition.resolve(position, codes.decode(move)));
    }
    Position next = afterEffects(position, alone, victim);
    if (move != alone) {
      Ply ply =
          new ResolvedPly(stages.rules, resolveSimple(position, codes.decode(alone), victim), next);
      next = definition.afterPlacement(ply, codes.decode(move).placement().orElseThrow());
    }
    return hasTallies
        ? stages.afterTallies(resolveSimple(position, codes.decode(move), victim), next)
        : next;
  }

  private Position afterEffects(Position position, int move, @Nullable Square victim) {
    Position next = afterSimpleMove(position, move, victim);
    return hasEffects(victim)
        ? definition.afterEffects(resolveSimple(position, codes.decode(move), victim), next)
        : next;
  }

  /** Equivalent to {@link Definition#beforePlacement}, but computes the position lazily. */
  Ply beforePlacement(Position position, int move) {
    return new LazyPly(stages.rules, position, codes.decode(move)) {
      @Override
      protected Position findAfter() {
        Square victim = MovePlayer.this.victim(position, move);
        return isSimple(position, move, victim)
            ? afterEffects(position, move, victim)
            : definition.beforePlacement(resolved()).after();
      }

      @Override
      protected ResolvedMove resolved() {
        return definition.resolve(position, move());
      }
    };
  }

  /** Returns the squares that are occupied after a ply from {@link #beforePlacement}. */
  long occupiedAfter(Ply ply, int move) {
    Board board = ply.before().board();
    int to = MoveCodes.to(move);
    boolean changesTwoSquares =
        capturesAreSimple
            && !stages.hasEffects()
            && !has(board.bits(ply.mover()), to)
            && ply.before().enPassant().isEmpty();
    return changesTwoSquares
        ? (board.bits() & ~bit(MoveCodes.from(move))) | bit(to)
        : ply.after().board().bits();
  }

  /** Returns whether an arbitrary move without a placement is possible and safe. */
  boolean isSafe(Position position, Move move) {
    int code = MoveCodes.encode(move);
    Board board = position.board();
    SidePieces us = side(position.turn());
    Square victim = victim(position, code);
    boolean isEnPassant = victim != null && victim != move.to();
    long promoting = isEnPassant ? side(us.color.opposite()).homeRank : us.promotionSquares;
    boolean mayPromote =
        (has(promoting, move.to().index()) && has(us.pawns(board), move.from().index()))
            || has(us.withSpecialRoles(board), move.from().index());
    if (!MoveCodes.isPlain(code) || mayPromote || !isSimple(position, code, victim)) {
      return definition.isSafeAlone(position, move);
    }
    long mover = bit(move.from()) & board.bits(us.color) & ~stages.paralysed(position).lowBits();
    long target =
        bit(move.to())
            & us.area
            & ~board.obstacles().bits()
            & ~side(us.color.opposite()).royals(board);
    return (isEnPassant ? mover != 0 : us.generate(board, mover, target, null) > 0)
        && isSimpleMoveSafe(position, code, victim);
  }

  /** Returns whether a possible move that has no placement is safe. */
  boolean isSafe(Position position, int move) {
    Square victim = victim(position, move);
    return isSimple(position, move, victim)
        ? isSimpleMoveSafe(position, move, victim)
        : definition.isSafeAlone(position, codes.decode(move));
  }

  private boolean isSimpleMoveSafe(Position position, int move, @Nullable Square victim) {
    Board before = position.board();
    SidePieces us = side(position.turn());
    Board after =
        hasEffects(victim)
            ? stages
                .afterEffects(
                    resolveSimple(position, codes.decode(move), victim),
                    afterSimpleMove(position, move, victim))
                .board()
            : boardAfter(position, move, victim);
    if (Long.bitCount(us.royals(after)) < Long.bitCount(us.royals(before))) {
      return false;
    }
    return attackers(after, us) == 0
        || (stages.mayWaiveChecks && checkers(after(position, move), us) == 0);
  }

  /** Returns the enemies that attack any of a side's royal pieces. */
  private long attackers(Board board, SidePieces side) {
    long attackers = 0;
    for (long each = side.royals(board); each != 0; each = withoutFirst(each)) {
      attackers |= side(side.color.opposite()).attackers(board, first(each));
    }
    return attackers;
  }

  long checkers(Position position, SidePieces side) {
    long checkers = 0;
    for (long each = side.royals(position.board()); each != 0; each = withoutFirst(each)) {
      long attackers = side(side.color.opposite()).attackers(position.board(), first(each));
      checkers |=
          attackers != 0 && stages.mayWaiveChecks
              ? definition
                  .checkersOf(
                      position,
                      Square.ofIndex(first(each)),
                      side.color,
                      SquareSet.ofBits(attackers))
                  .bits()
              : attackers;
    }
    return checkers;
  }

  /** Returns whether a safe move gives check. */
  boolean givesCheck(Position position, int move) {
    SidePieces them = side(position.turn().opposite());
    Square victim = victim(position, move);
    return (stages.mayWaiveChecks
            || hasEffects(victim)
            || move != MoveCodes.withoutPlacement(move)
            || !isSimple(position, move, victim))
        ? checkers(after(position, move), them) != 0
        : attackers(boardAfter(position, move, victim), them) != 0;
  }
}
