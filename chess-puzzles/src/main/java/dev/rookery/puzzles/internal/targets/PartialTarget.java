package dev.rookery.puzzles.internal.targets;

import dev.rookery.core.Square;
import org.jspecify.annotations.Nullable;

/**
 * A partly specified final position. Some pieces are <em>fixed</em> on their final squares, some
 * are <em>away</em> from their starting squares, and some squares must be empty. Every other piece
 * is <em>undecided</em>, and is assumed to be on its starting square. Each change returns a new
 * partial target, or null if the change contradicts this one or needs too many moves.
 */
final class PartialTarget {
  private final NumberedPieces units;

  /** For each piece a state, or its side's {@code anywhere}, {@code away} or {@code taken}. */
  private final short[] goals;

  /** The squares of all the pieces that are on the board. */
  long occupied;

  /** The squares of the fixed pieces. */
  long fixed;

  long empty;

  /** The moves that each side has left after moving its fixed pieces. */
  private int attackerMoves;

  private int defenderMoves;

  /** How many more of the defender's pieces the attacker has the moves to capture. */
  private int capturesLeft;

  private int attackersAway;
  private int defendersAway;

  PartialTarget(NumberedPieces units, int attackerMoves, int defenderMoves) {
    this.units = units;
    this.attackerMoves = attackerMoves;
    this.defenderMoves = defenderMoves;
    capturesLeft = attackerMoves;
    occupied = units.position.board().bits();
    goals = new short[units.size];
    for (int unit = 0; unit < units.size; unit++) {
      goals[unit] = (short) units.sideOf(unit).anywhere;
    }
  }

  private PartialTarget(PartialTarget other) {
    units = other.units;
    goals = other.goals.clone();
    occupied = other.occupied;
    fixed = other.fixed;
    empty = other.empty;
    attackerMoves = other.attackerMoves;
    defenderMoves = other.defenderMoves;
    capturesLeft = other.capturesLeft;
    attackersAway = other.attackersAway;
    defendersAway = other.defendersAway;
  }

  boolean isFixed(int unit) {
    return goals[unit] < units.sideOf(unit).anywhere;
  }

  boolean isUndecided(int unit) {
    return goals[unit] == units.sideOf(unit).anywhere;
  }

  boolean isAway(int unit) {
    return goals[unit] == units.sideOf(unit).away;
  }

  boolean isOnTheBoard(int unit) {
    return goals[unit] <= units.sideOf(unit).anywhere;
  }

  /** Returns whether a piece may still be given a final square. */
  boolean isFree(int unit) {
    return isUndecided(unit) || isAway(unit);
  }

  /** Returns the state of a piece that is on the board. */
  int state(int unit) {
    return isFixed(unit) ? goals[unit] : units.start[unit];
  }

  int movesLeft(int unit) {
    return units.isAttacker(unit) ? attackerMoves : defenderMoves;
  }

  /** Returns a copy with a free piece fixed in the given state, and more squares marked empty. */
  @Nullable PartialTarget with(int unit, int state, long alsoEmpty) {
    long square = 1L << MoveDistances.square(state);
    int moves = units.distances(unit)[state];
    if (moves > movesLeft(unit)
        || (square & (fixed | empty | alsoEmpty)) != 0
        || (alsoEmpty & fixed) != 0
        || (state == units.start[unit] && isAway(unit))) {
      return null;
    }
    PartialTarget next = new PartialTarget(this);
    next.sendAway(
        square
            | alsoEmpty
            | (isUndecided(unit) ? 1L << MoveDistances.square(units.start[unit]) : 0));
    next.goals[unit] = (short) state;
    if (units.isAttacker(unit)) {
      next.attackerMoves -= moves;
      next.attackersAway--;
    } else {
      next.defenderMoves -= moves;
      next.defendersAway--;
    }
    next.occupied |= square;
    next.fixed |= square;
    next.empty |= alsoEmpty;
    return next.ifInTime();
  }

  @Nullable PartialTarget withEmpty(long squares) {
    if ((squares & fixed) != 0) {
      return null;
    }
    PartialTarget next = new PartialTarget(this);
    next.sendAway(squares);
    next.empty |= squares;
    return next.ifInTime();
  }

  /** Returns a copy with an undecided piece away from its start, which another may then occupy. */
  @Nullable PartialTarget without(int unit) {
    PartialTarget next = new PartialTarget(this);
    next.sendAway(1L << MoveDistances.square(units.start[unit]));
    return next.ifInTime();
  }

  /** Returns a copy in which a defending piece that is away has been captured. */
  @Nullable PartialTarget withCaptured(int unit) {
    PartialTarget next = new PartialTarget(this);
    next.goals[unit] = (short) units.sideOf(unit).taken;
    next.defendersAway--;
    return --next.capturesLeft >= 0 ? next : null;
  }

  private void sendAway(long squares) {
    for (long each = squares & occupied & ~fixed; each != 0; each &= each - 1) {
      int unit = units.startingOn(Long.numberOfTrailingZeros(each));
      goals[unit] = (short) units.sideOf(unit).away;
      if (units.isAttacker(unit)) {
        attackersAway++;
      } else {
        defendersAway++;
      }
    }
    occupied &= fixed | ~squares;
  }

  private @Nullable PartialTarget ifInTime() {
    boolean isInTime =
        (defendersAway <= defenderMoves || movesToGetAway(0, units.defenders) <= defenderMoves)
            && (attackersAway <= attackerMoves
                || movesToGetAway(units.defenders, units.size) <= attackerMoves);
    return isInTime ? this : null;
  }

  private int movesToGetAway(int firstUnit, int endUnit) {
    int moves = 0;
    for (int unit = firstUnit; unit < endUnit; unit++) {
      moves += isAway(unit) && !canBeTaken(unit) ? units.distances(unit)[goals[unit]] : 0;
    }
    return moves;
  }

  /** Returns whether an enemy has the time to capture a piece where it starts. */
  private boolean canBeTaken(int victim) {
    int square = MoveDistances.square(units.start[victim]);
    if (units.isRoyal(victim)) {
      return false;
    } else if (units.position.enPassantVictim().orElse(null) == Square.ofIndex(square)) {
      return true;
    }
    int end = units.isAttacker(victim) ? units.defenders : units.size;
    for (int enemy = units.isAttacker(victim) ? 0 : units.defenders; enemy < end; enemy++) {
      MoveDistances side = units.sideOf(enemy);
      byte[] direct = units.distances(enemy);
      int goal = isFixed(enemy) ? goals[enemy] : side.anywhere;
      for (int via = square; via < side.anywhere; via += 64) {
        if (direct[via] + side.from(via)[goal] - direct[goal] <= movesLeft(enemy)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns each piece's goal. A piece that can be captured on its start need not move away. */
  short[] target() {
    short[] target = goals.clone();
    for (int unit = 0; unit < units.size; unit++) {
      if (isAway(unit) && canBeTaken(unit)) {
        target[unit] = (short) units.sideOf(unit).anywhere;
      }
    }
    return target;
  }
}
