package dev.rookery.rules.internal.legality;

import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Board;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import dev.rookery.rules.internal.mechanics.Castling;
import dev.rookery.rules.internal.mechanics.Checks;
import dev.rookery.rules.internal.mechanics.Drops;
import dev.rookery.rules.internal.mechanics.EnPassant;
import dev.rookery.rules.internal.mechanics.Mechanics;
import dev.rookery.rules.internal.mechanics.MoveCodes;
import dev.rookery.rules.internal.mechanics.Placements;
import dev.rookery.rules.internal.mechanics.Side;
import dev.rookery.rules.internal.mechanics.Sides;
import dev.rookery.rules.internal.mechanics.Stages;
import dev.rookery.rules.internal.mechanics.Transition;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds all safe moves at once, for listing and for counting alike: each step returns how many
 * moves it found, and also adds them to {@code out} unless that is null.
 *
 * <p>The masks of {@link Threats} settle nearly every move without playing it. They cannot describe
 * several royal pieces, an effect, a check that a change may waive, or the attack of a hopper, a
 * lame leaper, a nightrider or a user's own movement. The moves that any of those may touch are put
 * on trial: played and looked at, as the definition does for any move.
 */
final class MoveGenerator {
  private final Sides sides;
  private final Stages stages;
  private final Checks checks;
  private final Castling castling;
  private final EnPassant enPassant;
  private final Drops drops;
  private final Transition transition;
  private final PossibleMoves possible;
  private final Safety safety;

  /** Whether nothing but an irregular attack can put a move on trial, given one king or none. */
  private final boolean trustsMasks;

  private final boolean promotesToRoyal;
  private final boolean countsAsStandard;

  MoveGenerator(
      Mechanics mechanics,
      Drops drops,
      Transition transition,
      PossibleMoves possible,
      Safety safety) {
    this.sides = mechanics.sides();
    this.stages = mechanics.stages();
    this.checks = mechanics.checks();
    this.castling = mechanics.castling();
    this.enPassant = mechanics.enPassant();
    this.drops = drops;
    this.transition = transition;
    this.possible = possible;
    this.safety = safety;
    promotesToRoyal =
        Placements.promotesToRoyal(sides.white()) || Placements.promotesToRoyal(sides.black());
    trustsMasks = stages.keepsMovesAndChecks() && !promotesToRoyal;
    countsAsStandard =
        trustsMasks
            && !drops.areAllowed()
            && Stream.of(sides.white(), sides.black())
                .allMatch(
                    side ->
                        side.hasStandardPiecesAndRoles(mechanics.setup())
                            && side.promotions.length == StandardMoveCount.PROMOTIONS);
  }

  int count(Position position) {
    Board board = position.board();
    if (!countsAsStandard
        || !OrdinaryMoves.hasStandardPieces(board)
        || position.enPassant().isPresent()) {
      return generate(position, Bits.ALL, null);
    }
    int count = StandardMoveCount.of(board, position.turn());
    return castling.hasRoom(position, sides.toMove(position))
        ? count + castlings(position, Bits.ALL, null)
        : count;
  }

  /** Returns whether the masks alone show a safe step for the king, as they do in most checks. */
  boolean showsAKingsStep(Position position) {
    Board board = position.board();
    Side us = sides.toMove(position);
    Side them = sides.waiting(position);
    long king = us.royals(board);
    if (!trustsMasks || !us.hasUsualKing || !Bits.isSingle(king) || them.hasUntabledFairy) {
      return false;
    }
    long steps =
        StandardAttacks.king(first(king)) & us.area & ~us.pieces(board) & ~them.royals(board);
    return steps != Threats.attacked(steps, board, them, first(king));
  }

  int countCaptures(Position position) {
    return generate(position, sides.waiting(position).pieces(position.board()), null);
  }

  /** Lists the safe moves, leaving out most of those that are not candidates, if any are given. */
  MoveBuffer list(Position position, @Nullable CheckCandidates only) {
    MoveSets sets = new MoveSets();
    int count = generate(position, Bits.ALL, sets);
    if (only != null) {
      sets.keepOnly(only, sides.toMove(position));
    }
    return sets.expand(position.board(), sides.toMove(position), count);
  }

  /** Finds the moves onto some squares, which are all of them or the enemy's, and en passant. */
  private int generate(Position position, long wanted, @Nullable MoveSets out) {
    Board board = position.board();
    Side us = sides.toMove(position);
    Side them = sides.waiting(position);
    long royals = us.royals(board);
    boolean hasKing = us.hasUsualKing && Bits.isSingle(royals);
    if (!trustsMasks
        || position.enPassant().isPresent()
        || (hasKing ? them.squaresToWatch(board, first(royals)) : royals) != 0) {
      return withTrials(position, wanted, out);
    }
    Threats threats = hasKing ? Threats.of(board, them, first(royals)) : Threats.NONE;
    long own = us.pieces(board);
    int count =
        byMasks(board, us, them, threats, own, wanted & us.area & ~own & ~them.royals(board), out);
    if (wanted != Bits.ALL) {
      return count;
    } else if (castling.hasRoom(position, us)) {
      count += castlings(position, own, out);
    }
    return drops.areAllowed() ? count + drops(position, threats.checkMask(), 0, out) : count;
  }

  private int withTrials(Position position, long wanted, @Nullable MoveSets out) {
    Board board = position.board();
    Side us = sides.toMove(position);
    Side them = sides.waiting(position);
    long royals = us.royals(board);
    Threats threats = Bits.isSingle(royals) ? Threats.of(board, them, first(royals)) : Threats.NONE;
    long watched = Bits.isSingle(royals) ? them.squaresToWatch(board, first(royals)) : 0;
    long movers = us.pieces(board) & ~checks.paralysed(position);
    long open = wanted & us.area & ~us.pieces(board) & ~them.royals(board);
    long origins = watched | unmaskableOrigins(board, us, threats);
    long targets = watched | unmaskableTargets(position, us);
    long masked = movers & ~origins;
    int count = byMasks(board, us, them, threats, masked, open & ~targets, out);
    count += byTrial(position, movers & origins, open, out);
    count +=
        byTrial(
            position, thoseThatMayReach(open & targets, masked, board, us), open & targets, out);
    if (stages.waivesChecks) {
      count += stepsIntoAttack(position, masked & royals, open & ~targets, out);
    }
    if (position.enPassant().isPresent()) {
      count += enPassantCaptures(position, movers, out);
    }
    if (wanted != Bits.ALL) {
      return count;
    }
    if (castling.hasRoom(position, us)) {
      count += castlings(position, movers, out);
    }
    long dropsOnTrial = origins == Bits.ALL ? Bits.ALL : targets;
    return drops.areAllowed()
        ? count + drops(position, threats.checkMask(), dropsOnTrial, out)
        : count;
  }

  /**
   * Returns the pieces whose moves the masks cannot judge, or every square if that goes for drops
   * too.
   */
  private long unmaskableOrigins(Board board, Side us, Threats threats) {
    long royals = us.royals(board);
    long unusualRoyal = royals & (us.fairySquares(board) | ~board.kingBits());
    if (us.royalTypes.isEmpty()) {
      return 0;
    } else if (!Bits.isSingle(royals) || stages.changesQuietMoves) {
      return Bits.ALL;
    } else if (stages.waivesChecks) {
      return threats.isCheck() ? Bits.ALL : unusualRoyal | threats.pinned();
    }
    return unusualRoyal;
  }

  private long unmaskableTargets(Position position, Side us) {
    Board board = position.board();
    boolean triesCaptures =
        us.royalTypes.isEmpty() ? stages.captures.length > 0 : stages.changesCaptures;
    // A fairy that can both step onto the en passant square and take there, takes.
    boolean triesEnPassant = position.enPassant().isPresent() && us.fairySquares(board) != 0;
    return (triesCaptures ? board.bits() : 0)
        | (promotesToRoyal ? us.promotionSquares : 0)
        | (triesEnPassant ? bit(position.enPassant().get()) : 0);
  }

  private static int byMasks(
      Board board,
      Side us,
      Side them,
      Threats threats,
      long movers,
      long open,
      @Nullable MoveSets out) {
    long royal = us.royals(board);
    int king = first(royal);
    int count =
        PieceMoves.of(
            board, us, movers & ~royal & ~threats.pinned(), open & threats.checkMask(), out);
    for (long pinned = movers & threats.pinned(); pinned != 0; pinned = withoutFirst(pinned)) {
      count +=
          PieceMoves.ofOne(
              board, us, first(pinned), open & threats.allowedWhenPinned(king, first(pinned)), out);
    }
    long steps = (movers & royal) == 0 ? 0 : StandardAttacks.king(king) & open;
    return steps == 0
        ? count
        : count + PieceMoves.add(king, steps & ~Threats.attacked(steps, board, them, king), out);
  }

  /** The masks keep a king off every attacked square, but a change may waive that check. */
  private int stepsIntoAttack(Position position, long king, long open, @Nullable MoveSets out) {
    long steps = king == 0 ? 0 : StandardAttacks.king(first(king)) & open;
    return steps == 0
        ? 0
        : byTrial(
            position,
            king,
            Threats.attacked(steps, position.board(), sides.waiting(position), first(king)),
            out);
  }

  /** Spares the trial of pieces that have no move onto some squares, which is true of most. */
  private static long thoseThatMayReach(long squares, long pieces, Board board, Side us) {
    long pawns = pieces & board.pawnBits();
    long officers = pieces & ~pawns;
    if (squares == 0 || us.promotions.length == 0) {
      // The masks give a pawn with nothing to promote to no move there, yet a rifle has one.
      return pieces;
    }
    return (PieceMoves.of(board, us, pawns, squares, null) == 0 ? 0 : pawns)
        | (PieceMoves.of(board, us, officers, squares, null) == 0 ? 0 : officers);
  }

  private int byTrial(Position position, long movers, long open, @Nullable MoveSets out) {
    int count = 0;
    Side us = sides.toMove(position);
    for (; movers != 0 && open != 0; movers = withoutFirst(movers)) {
      int from = first(movers);
      for (long each = us.targets(position.board(), from) & open;
          each != 0;
          each = withoutFirst(each)) {
        count +=
            enPassant.isCapture(position, from, first(each))
                ? 0
                : tryMove(position, MoveCodes.plain(from, first(each)), out);
      }
    }
    return count;
  }

  /** Tries a move that its piece can reach, with each promotion if it needs one. */
  private int tryMove(Position position, int move, @Nullable MoveSets out) {
    if (transition.landing(position, move) == Checks.NONE) {
      return 0;
    } else if (!possible.promotes(position, move)) {
      return addIfSafe(position, move, out);
    }
    int count = 0;
    for (PieceType type : sides.toMove(position).promotions) {
      count += addIfSafe(position, MoveCodes.promoting(move, type), out);
    }
    return count;
  }

  private int addIfSafe(Position position, int move, @Nullable MoveSets out) {
    return safety.isSafe(position, move) ? add(move, out) : 0;
  }

  private static int add(int move, @Nullable MoveSets out) {
    if (out != null) {
      out.add(move);
    }
    return 1;
  }

  private int castlings(Position position, long movers, @Nullable MoveSets out) {
    Board board = position.board();
    Side us = sides.toMove(position);
    int count = 0;
    long kings = castling.king(board, us) & movers;
    int king = first(kings);
    for (long each = kings == 0 ? 0 : castling.rooks(position, us);
        each != 0;
        each = withoutFirst(each)) {
      int rook = first(each);
      if (castling.blockers(board.bits(), king, rook) == 0 && mayCastle(position, king, rook)) {
        count += add(MoveCodes.plain(king, rook), out);
      }
    }
    return count;
  }

  private boolean mayCastle(Position position, int king, int rook) {
    Board board = position.board();
    Side them = sides.waiting(position);
    // Outside standard chess the rook's own move can uncover an attack, or serve one as a hurdle.
    if (trustsMasks
        && sides.toMove(position).hasUsualKing
        && castling.isFromTheCorners()
        && them.fairySquares(board) == 0
        && sides.toMove(position).royals(board) == bit(king)) {
      return Threats.attacked(castling.kingsWay(king, rook) | bit(king), board, them, king) == 0;
    }
    return possible.whyNoCastling(position, Square.ofIndex(king), Square.ofIndex(rook)) == null
        && safety.isSafe(position, MoveCodes.plain(king, rook));
  }

  /** Two pieces leave their squares at once, which no mask foresees. */
  private int enPassantCaptures(Position position, long movers, @Nullable MoveSets out) {
    int count = 0;
    int passed = position.enPassant().orElseThrow().index();
    for (long each = enPassant.capturers(position) & movers; each != 0; each = withoutFirst(each)) {
      count += tryMove(position, MoveCodes.plain(first(each), passed), out);
    }
    return count;
  }

  private int drops(Position position, long checkMask, long onTrial, @Nullable MoveSets out) {
    int count = 0;
    Piece previous = null;
    for (Piece piece : position.get(Part.POCKETS).pieces()) {
      if (piece.color() == position.turn() && !piece.equals(previous)) {
        long targets = drops.targets(position, piece.type());
        long safe = targets & checkMask & ~onTrial;
        count += Long.bitCount(safe);
        for (long each = out == null ? 0 : safe; each != 0; each = withoutFirst(each)) {
          add(MoveCodes.drop(piece.type(), first(each)), out);
        }
        for (long each = targets & onTrial; each != 0; each = withoutFirst(each)) {
          count += addIfSafe(position, MoveCodes.drop(piece.type(), first(each)), out);
        }
      }
      previous = piece;
    }
    return count;
  }
}
