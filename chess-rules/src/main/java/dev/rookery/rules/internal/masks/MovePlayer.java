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
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.internal.definition.Definition;
import dev.rookery.rules.internal.definition.Transition;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import dev.rookery.rules.internal.setup.PieceMovement;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.Stages;
import dev.rookery.rules.internal.standard.MoveCodes;
import dev.rookery.rules.internal.standard.Threats;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays single moves, and judges them by looking at the result. A simple move is made here: it
 * takes one piece to another square and captures what stands there. Any other goes to the
 * definition.
 */
final class MovePlayer {
  final MoveCodes codes;
  private final Definition definition;
  private final Stages stages;
  private final SidePieces white;
  private final SidePieces black;
  private final PieceType castlingKing;
  private final boolean capturesAreSimple;
  private final boolean quietMovesHaveEffects;
  private final boolean hasTallies;
  private final boolean marksPromotions;

  MovePlayer(Setup setup, Stages stages, Definition definition, List<PieceMovement> movements) {
    this.codes = new MoveCodes(setup.types());
    this.definition = definition;
    this.stages = stages;
    this.white = new SidePieces(WHITE, setup, movements);
    this.black = new SidePieces(BLACK, setup, movements);
    this.castlingKing = setup.castlingKing();
    this.capturesAreSimple = stages.captures().isEmpty();
    this.quietMovesHaveEffects = stages.kinds().contains(RuleChange.Effect.class);
    this.hasTallies = stages.kinds().contains(RuleChange.Tally.class);
    this.marksPromotions = setup.parts().contains(Part.PROMOTED);
  }

  SidePieces side(Color color) {
    return color == WHITE ? white : black;
  }

  /** Returns whether a move between two squares would be simple, if it is possible. */
  private boolean isSimple(Position position, int from, int to) {
    Board board = position.board();
    SidePieces us = side(position.turn());
    long touched = bit(from) | bit(to);
    if (has(capturesAreSimple ? board.bits(us.color) : board.bits(), to)
        || position.enPassant().orElse(null) == Square.ofIndex(to)
        || (marksPromotions && (position.get(Part.PROMOTED).bits() & touched) != 0)) {
      return false;
    } else if (has(us.pawns(board), from)) {
      long passed = StandardAttacks.between(from, to);
      if (has(us.promotionSquares, to)
          || (passed != 0
              && side(us.color.opposite())
                  .mayCaptureEnPassant(moved(board, from, to), first(passed)))) {
        return false;
      }
    }
    // Rights are only followed here for a side's one king, and while it is not captured.
    long kings = board.bits(castlingKing);
    return (kings & touched) == 0
        || position.castlingRooks().isEmpty()
        || (kings & (board.bits(us.color) | bit(to))) == bit(from);
  }

  private boolean isSimple(Position position, int move) {
    return MoveCodes.isPlain(move) && isSimple(position, MoveCodes.from(move), MoveCodes.to(move));
  }

  private static Board moved(Board board, int from, int to) {
    return board.move(Square.ofIndex(from), Square.ofIndex(to));
  }

  private Position afterSimpleMove(Position position, int from, int to) {
    Board board = position.board();
    SidePieces us = side(position.turn());
    Position.Builder next = position.next().board(moved(board, from, to));
    long lost = bit(from) | bit(to) | (has(board.bits(castlingKing), from) ? us.homeRank : 0);
    long rights = position.castlingRooks().bits();
    if ((rights & lost) != 0) {
      next.castlingRooks(SquareSet.ofBits(rights & ~lost));
    }
    if (((us.pawns(board) & bit(from)) | (board.bits() & bit(to))) != 0) {
      next.halfmoveClock(0);
    }
    return next.build();
  }

  private boolean hasEffects(Board board, int to) {
    return quietMovesHaveEffects || (stages.hasEffects() && has(board.bits(), to));
  }

  /** Returns what {@link Transition#after} does. */
  Position after(Position position, int move) {
    Transition transition = definition.transition();
    if (!isSimple(position, move)) {
      return transition.after(position, codes.decode(move));
    }
    int to = MoveCodes.to(move);
    Position next = afterSimpleMove(position, MoveCodes.from(move), to);
    if (hasEffects(position.board(), to)) {
      next = transition.afterEffects(position, codes.decode(move), next);
    }
    return hasTallies
        ? stages.afterTallies(position, codes.decode(move), simpleVictim(position, to), next)
        : next;
  }

  private static @Nullable Square simpleVictim(Position position, int to) {
    return has(position.board().bits(), to) ? Square.ofIndex(to) : null;
  }

  /** Returns whether any move at all is possible and safe. */
  boolean isSafe(Position position, Move move) {
    int from = move.from().index();
    int to = move.to().index();
    Board board = position.board();
    SidePieces us = side(position.turn());
    if (move.promotion().isPresent()
        || !has(board.bits(us.color), from)
        || !isSimple(position, from, to)) {
      return definition.isSafe(position, move);
    }
    long mover = bit(from) & ~stages.paralysed(position).bits();
    long target = bit(to) & us.area & ~side(us.color.opposite()).royals(board);
    return us.generate(board, mover, target, Threats.NONE, null) > 0
        && move.dropped().isEmpty()
        && isSimpleMoveSafe(position, MoveCodes.plain(from, to));
  }

  /** Returns whether a possible move is safe. */
  boolean isSafe(Position position, int move) {
    return isSimple(position, move)
        ? isSimpleMoveSafe(position, move)
        : definition.isSafe(position, codes.decode(move));
  }

  private boolean isSimpleMoveSafe(Position position, int move) {
    Board before = position.board();
    SidePieces us = side(position.turn());
    int from = MoveCodes.from(move);
    int to = MoveCodes.to(move);
    Board after =
        hasEffects(before, to)
            ? stages
                .afterEffects(
                    position,
                    codes.decode(move),
                    simpleVictim(position, to),
                    afterSimpleMove(position, from, to))
                .board()
            : moved(before, from, to);
    if (Long.bitCount(us.royals(after)) < Long.bitCount(us.royals(before))) {
      return false;
    }
    return attackers(after, us) == 0
        || (stages.mayWaiveChecks() && checkers(after(position, move), us) == 0);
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
    if (!stages.mayWaiveChecks()) {
      return attackers(position.board(), side);
    }
    long checkers = 0;
    for (long each = side.royals(position.board()); each != 0; each = withoutFirst(each)) {
      SquareSet attackers =
          SquareSet.ofBits(side(side.color.opposite()).attackers(position.board(), first(each)));
      checkers |=
          definition
              .checks()
              .checkersAmong(attackers, position, Square.ofIndex(first(each)))
              .bits();
    }
    return checkers;
  }

  /** Returns whether a safe move gives check. */
  boolean givesCheck(Position position, int move) {
    SidePieces them = side(position.turn().opposite());
    return stages.mayWaiveChecks() || stages.hasEffects() || !isSimple(position, move)
        ? checkers(after(position, move), them) != 0
        : attackers(moved(position.board(), MoveCodes.from(move), MoveCodes.to(move)), them) != 0;
  }
}
