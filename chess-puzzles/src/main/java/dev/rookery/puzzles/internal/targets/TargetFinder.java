package dev.rookery.puzzles.internal.targets;

import static dev.rookery.puzzles.internal.targets.NumberedPieces.KING;

import java.nio.ShortBuffer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds targets such that every mate or stalemate within reach matches one.
 *
 * <p>The finder places the king and, for a mate, a piece that checks it. It then looks for a flaw:
 * a legal defence, or a check that must not be there. A real solution has no such flaw, so it
 * differs from the partial target in one of a few ways, and each is tried. A partial target with no
 * flaw left is a target. In a stalemate any move is a defence, so each of the defender's pieces
 * must also be given a square or be captured.
 */
final class TargetFinder {
  /** Thrown when the search has taken too many steps or found too many targets. */
  @SuppressWarnings("serial")
  static final class LimitExceeded extends RuntimeException {}

  private static final int STEPS_BETWEEN_POLLS = 1024;

  private final NumberedPieces units;
  private final boolean isStalemate;
  private final long mostSteps;
  private final long mostTargets;
  private final Runnable poll;
  private final Set<ShortBuffer> targets = new LinkedHashSet<>();
  private long steps;

  /** The checker's square, and those between it and the king. */
  private long checkLine;

  TargetFinder(
      NumberedPieces units, boolean isStalemate, long mostSteps, long mostTargets, Runnable poll) {
    this.units = units;
    this.isStalemate = isStalemate;
    this.mostSteps = mostSteps;
    this.mostTargets = mostTargets;
    this.poll = poll;
  }

  long steps() {
    return steps;
  }

  List<short[]> find(int attackerMoves, int defenderMoves) {
    PartialTarget blank = new PartialTarget(units, attackerMoves, defenderMoves);
    for (int king = 0; king < 64; king++) {
      PartialTarget partial = blank.with(KING, MoveDistances.movedTo(units.start[KING], king), 0);
      if (isStalemate) {
        refine(partial);
      } else {
        for (int unit = units.defenders; partial != null && unit < units.size; unit++) {
          giveCheck(partial, unit, king);
        }
      }
    }
    return targets.stream().map(ShortBuffer::array).toList();
  }

  private void giveCheck(PartialTarget partial, int unit, int king) {
    MoveDistances side = units.sideOf(unit);
    for (int state = 0; state < side.anywhere; state++) {
      PieceLines.Lines attacks = side.linesOf(state).attacks;
      int from = MoveDistances.square(state);
      // The last move gives the check, so a checker that cannot be blocked is on its start only
      // after leaving and returning.
      boolean isTooEarly =
          state == units.start[unit]
              && attacks.route(from, king) == 0
              && partial.movesLeft(unit) < 2;
      if (attacks.reaches(from, king, 0) && !isTooEarly) {
        checkLine = attacks.route(from, king) | 1L << from;
        refine(partial.with(unit, state, attacks.route(from, king)));
      }
    }
  }

  private void refine(@Nullable PartialTarget partial) {
    if (partial == null) {
      return;
    } else if (++steps > mostSteps || targets.size() > mostTargets) {
      throw new LimitExceeded();
    } else if (steps % STEPS_BETWEEN_POLLS == 0) {
      poll.run();
    }
    if (!rulesOutACheck(partial)
        && !rulesOutADefence(partial)
        && !(isStalemate && settlesADefender(partial))) {
      targets.add(ShortBuffer.wrap(partial.target()));
    }
  }

  /** Looks for an illegal check. If there is one, tries each way to remove it and returns true. */
  private boolean rulesOutACheck(PartialTarget partial) {
    for (int royal = units.defenders; royal < units.size; royal++) {
      if (units.isRoyal(royal)
          && partial.isOnTheBoard(royal)
          && rulesOutACheck(partial, royal, 0, units.defenders)) {
        return true;
      }
    }
    return isStalemate && rulesOutACheck(partial, KING, units.defenders, units.size);
  }

  private boolean rulesOutACheck(PartialTarget partial, int royal, int firstEnemy, int endEnemy) {
    int square = MoveDistances.square(partial.state(royal));
    int checker = attackerOf(partial, square, partial.occupied, square, firstEnemy, endEnemy);
    if (checker >= 0) {
      int state = partial.state(checker);
      PartialTarget stays = afterTryingWithout(afterTryingWithout(partial, royal), checker);
      block(
          stays,
          units.sideOf(checker).linesOf(state).attacks.route(MoveDistances.square(state), square));
    }
    return checker >= 0;
  }

  /** If a defending piece is away, tries its capture and each final square, and returns true. */
  private boolean settlesADefender(PartialTarget partial) {
    for (int unit = 0; unit < units.defenders; unit++) {
      if (partial.isAway(unit)) {
        refine(partial.withCaptured(unit));
        for (int state = 0; state < units.sideOf(unit).anywhere; state++) {
          refine(partial.with(unit, state, 0));
        }
        return true;
      }
    }
    return false;
  }

  /** Returns a unit in the range that attacks a square, or -1. Ignores a piece on {@code taken}. */
  private int attackerOf(
      PartialTarget partial, int square, long occupied, int taken, int firstUnit, int endUnit) {
    for (int unit = firstUnit; unit < endUnit; unit++) {
      if (partial.isOnTheBoard(unit)) {
        int state = partial.state(unit);
        int from = MoveDistances.square(state);
        if (from != taken
            && units.sideOf(unit).linesOf(state).attacks.reaches(from, square, occupied)) {
          return unit;
        }
      }
    }
    return -1;
  }

  /** Looks for a legal defence. If there is one, tries each way to prevent it and returns true. */
  private boolean rulesOutADefence(PartialTarget partial) {
    long capturable = 0;
    for (int unit = units.defenders; unit < units.size; unit++) {
      capturable |=
          partial.isAway(unit) || units.isRoyal(unit)
              ? 0
              : 1L << MoveDistances.square(partial.state(unit));
    }
    // Try the fixed pieces first. They cannot move out of the way, so their branches fail fastest.
    for (int unit = 1; unit < units.defenders; unit++) {
      if (partial.isFixed(unit) && rulesOutAMoveOf(partial, unit, capturable)) {
        return true;
      }
    }
    for (int unit = 0; unit < units.defenders; unit++) {
      if ((unit == KING || partial.isUndecided(unit))
          && rulesOutAMoveOf(partial, unit, capturable)) {
        return true;
      }
    }
    return false;
  }

  private boolean rulesOutAMoveOf(PartialTarget partial, int unit, long capturable) {
    PieceLines piece = units.sideOf(unit).linesOf(partial.state(unit));
    long useful = unit == KING || isStalemate ? -1L : checkLine;
    return rulesOutADefence(partial, unit, piece.attacks, useful & capturable)
        || rulesOutADefence(partial, unit, piece.steps, useful & ~partial.occupied);
  }

  private boolean rulesOutADefence(
      PartialTarget partial, int unit, PieceLines.Lines lines, long destinations) {
    int from = MoveDistances.square(partial.state(unit));
    for (long each = lines.destinations(from) & destinations; each != 0; each &= each - 1) {
      int to = Long.numberOfTrailingZeros(each);
      int king = unit == KING ? to : MoveDistances.square(partial.state(KING));
      if (lines.reaches(from, to, partial.occupied) && !isAttackedAfter(partial, from, to, king)) {
        PartialTarget stays = afterTryingWithout(partial, unit);
        if (stays != null) {
          block(stays, lines.route(from, to));
          changeTheDestination(stays, unit, to);
          attackAfter(stays, from, to, king);
        }
        return true;
      }
    }
    return false;
  }

  private boolean isAttackedAfter(PartialTarget partial, int from, int to, int king) {
    long occupied = (partial.occupied & ~(1L << from)) | 1L << to;
    return attackerOf(partial, king, occupied, to, units.defenders, units.size) >= 0;
  }

  /** Tries the targets where a piece leaves its start, then returns a copy with it fixed there. */
  private @Nullable PartialTarget afterTryingWithout(@Nullable PartialTarget partial, int unit) {
    if (partial == null || partial.isFixed(unit)) {
      return partial;
    }
    refine(partial.without(unit));
    return partial.with(unit, units.start[unit], 0);
  }

  /** Tries each piece on each square of a route, with the squares before it empty. */
  private void block(@Nullable PartialTarget partial, long route) {
    long passed = 0;
    for (long each = route; partial != null && each != 0; each &= each - 1) {
      fill(partial, Long.numberOfTrailingZeros(each), passed, 0, units.size);
      passed |= Long.lowestOneBit(each);
    }
  }

  private void fill(PartialTarget partial, int square, long alsoEmpty, int firstUnit, int endUnit) {
    for (int unit = firstUnit; unit < endUnit; unit++) {
      for (int state = square;
          partial.isFree(unit) && state < units.sideOf(unit).anywhere;
          state += 64) {
        refine(partial.with(unit, state, alsoEmpty));
      }
    }
  }

  /** Tries each change to a defence's destination square that could make the defence illegal. */
  private void changeTheDestination(PartialTarget partial, int unit, int to) {
    if (((partial.fixed | partial.empty) & 1L << to) != 0) {
      return;
    }
    fill(partial, to, 0, 0, units.defenders);
    int from = MoveDistances.square(partial.state(unit));
    PieceLines piece = units.sideOf(unit).linesOf(partial.state(unit));
    if (!piece.steps.reaches(from, to, ~piece.attacks.route(from, to))
        || !piece.attacks.reaches(from, to, ~piece.steps.route(from, to))) {
      // The piece captures and moves differently, so adding or removing an enemy may also stop it.
      if ((partial.occupied & 1L << to) == 0) {
        fill(partial, to, 0, units.defenders, units.size);
      } else {
        refine(partial.withEmpty(1L << to));
      }
    }
  }

  /** Tries each way of attacking the king after a defence: a guard, a pin or a second check. */
  private void attackAfter(PartialTarget partial, int from, int to, int king) {
    for (int unit = units.defenders; unit < units.size; unit++) {
      MoveDistances side = units.sideOf(unit);
      for (int type = 0; type < side.types.size(); type++) {
        PieceLines.Lines attacks = side.linesOf(MoveDistances.state(type, 0)).attacks;
        for (long each = attacks.origins(king) & ~(1L << to); each != 0; each &= each - 1) {
          int state = MoveDistances.state(type, Long.numberOfTrailingZeros(each));
          long route = attacks.route(MoveDistances.square(state), king) & ~(1L << from);
          boolean isOpen = (route & 1L << to) == 0;
          if (isOpen && !partial.isFixed(unit)) {
            refine(partial.with(unit, state, route));
          } else if (isOpen && partial.state(unit) == state) {
            refine(partial.withEmpty(route));
          }
        }
      }
    }
  }
}
