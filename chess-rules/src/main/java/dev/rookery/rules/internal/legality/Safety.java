package dev.rookery.rules.internal.legality;

import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.rules.internal.mechanics.Checks;
import dev.rookery.rules.internal.mechanics.EnPassant;
import dev.rookery.rules.internal.mechanics.Mechanics;
import dev.rookery.rules.internal.mechanics.MoveCodes;
import dev.rookery.rules.internal.mechanics.Side;
import dev.rookery.rules.internal.mechanics.Sides;
import dev.rookery.rules.internal.mechanics.Stages;
import dev.rookery.rules.internal.mechanics.Transition;
import org.jspecify.annotations.Nullable;

/**
 * The second part of the definition of a legal move: play a possible move with its effects, and
 * then look at the mover's royal pieces.
 */
final class Safety {
  private final Sides sides;
  private final Stages stages;
  private final Checks checks;
  private final EnPassant enPassant;
  private final Transition transition;
  private final OrdinaryMoves ordinary;
  private final boolean hasTallies;

  Safety(Mechanics mechanics, Transition transition, OrdinaryMoves ordinary) {
    this.ordinary = ordinary;
    this.hasTallies = mechanics.stages().tallies.length > 0;
    this.sides = mechanics.sides();
    this.stages = mechanics.stages();
    this.checks = mechanics.checks();
    this.enPassant = mechanics.enPassant();
    this.transition = transition;
  }

  /** Returns why a possible move is not safe, or null if it is. */
  @Nullable Refusal whyUnsafe(Position position, int move) {
    Side us = sides.toMove(position);
    Board moved = transition.board(position, move);
    Position next = transition.affected(position, move, transition.moved(position, move, moved));
    if (losesRoyal(us, position.board(), moved, next.board())) {
      long lost = us.royals(moved) & ~us.royals(next.board());
      return has(us.royals(position.board()), MoveCodes.from(move))
              && !has(us.royals(position.board()), first(lost))
          ? new Refusals(position.board()).losesRoyal(Square.ofIndex(MoveCodes.from(move)))
          : new Refusals(moved).losesRoyal(Square.ofIndex(first(lost)));
    }
    for (long each = us.royals(next.board()); each != 0; each = withoutFirst(each)) {
      long checkers = checks.checkersOf(first(each), next, us.color);
      if (checkers != 0) {
        return inCheck(position, move, next.board(), first(each), checkers);
      }
    }
    return null;
  }

  /** A promotion that gives or takes away a royal role is no loss. */
  private static boolean losesRoyal(Side us, Board before, Board moved, Board affected) {
    return Long.bitCount(us.royals(affected))
        < Math.min(Long.bitCount(us.royals(before)), Long.bitCount(us.royals(moved)));
  }

  private Refusal inCheck(Position position, int move, Board after, int royal, long checkers) {
    Color color = position.turn();
    Square from = Square.ofIndex(MoveCodes.from(move));
    if (has(sides.of(color).royals(position.board()), royal)
        && !has(sides.of(color).royals(position.board()), from.index())) {
      long earlier = checks.checkersOf(royal, position, color);
      Position lifted = position.withBoard(position.board().without(from));
      long pinners = checkers & ~earlier & checks.checkersOf(royal, lifted, color);
      if (pinners != 0) {
        return new Refusals(position.board()).pinned(from, Square.ofIndex(first(pinners)));
      } else if ((checkers & earlier) != 0) {
        return new Refusals(after)
            .stillInCheck(Square.ofIndex(royal), Square.ofIndex(first(checkers & earlier)));
      }
    }
    return new Refusals(after).intoCheck(Square.ofIndex(royal), Square.ofIndex(first(checkers)));
  }

  /** Answers as {@link #whyUnsafe} does, but makes no more than a board where that is enough. */
  boolean isSafe(Position position, int move) {
    Side us = sides.toMove(position);
    Board moved = transition.board(position, move);
    boolean hasEffect =
        stages.changesQuietMoves
            || (stages.effects.length > 0 && transition.victim(position, move) != Checks.NONE);
    if (!hasEffect) {
      boolean isUnattacked = checks.usualCheckers(moved, us.color) == 0;
      if (isUnattacked || !stages.waivesChecks) {
        return isUnattacked;
      }
    }
    Position next = transition.affected(position, move, transition.moved(position, move, moved));
    return !losesRoyal(us, position.board(), moved, next.board())
        && checks.checkers(next, us.color) == 0;
  }

  /** Returns whether a safe move gives check, making no more than a board where that is enough. */
  boolean givesCheck(Position position, int move) {
    Color enemy = position.turn().opposite();
    return (stages.keepsMovesAndChecks()
            ? checks.usualCheckers(transition.board(position, move), enemy)
            : checks.checkers(after(position, move), enemy))
        != 0;
  }

  /**
   * Returns the position after a safe move. It has an en passant square only if a capture there is
   * safe or a check depends on it, so that like positions are equal.
   */
  Position afterAnyMove(Position position, int move) {
    Board moved = transition.board(position, move);
    Position next =
        transition.tallied(
            position,
            move,
            transition.affected(position, move, transition.moved(position, move, moved)));
    return next.enPassant().isPresent()
            && !hasSafeEnPassant(next)
            && !checks.dependOnEnPassant(next)
        ? next.withoutEnPassant()
        : next;
  }

  /** Answers as {@link #afterAnyMove} does. */
  Position after(Position position, int move) {
    int from = MoveCodes.from(move);
    int to = MoveCodes.to(move);
    if (!MoveCodes.isPlain(move) || !ordinary.canMake(position, from, to)) {
      return afterAnyMove(position, move);
    }
    return hasTallies
        ? transition.tallied(
            position, move, OrdinaryMoves.after(position, Square.ofIndex(from), Square.ofIndex(to)))
        : OrdinaryMoves.after(position, Square.ofIndex(from), Square.ofIndex(to));
  }

  boolean hasSafeEnPassant(Position position) {
    int passed = position.enPassant().orElseThrow().index();
    for (long each = enPassant.capturers(position) & ~checks.paralysed(position);
        each != 0;
        each = withoutFirst(each)) {
      int capture = MoveCodes.plain(first(each), passed);
      if (transition.landing(position, capture) != Checks.NONE && isSafe(position, capture)) {
        return true;
      }
    }
    return false;
  }
}
