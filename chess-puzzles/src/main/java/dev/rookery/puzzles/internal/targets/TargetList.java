package dev.rookery.puzzles.internal.targets;

import dev.rookery.core.Move;
import dev.rookery.core.Ply;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The targets that a line can still reach, each with the moves that it needs of either side.
 *
 * <p>The search continues as long as one target remains, so each list is filled lazily from the
 * list of the previous position. A move changes the distances of at most two pieces, and only those
 * are looked up.
 */
final class TargetList implements Targets {
  private static final int CAPTURED = -1;
  private static final long[] NOTHING = {};

  /**
   * The upper 32 bits of an entry are the target's number. The lower bits are what the target
   * needs: captures (8 bits), attacker's moves (12 bits) and defender's moves (12 bits).
   */
  private static final int ATTACKER_SHIFT = 12;

  private static final int CAPTURES_SHIFT = 24;
  private static final int MOVES_MASK = (1 << ATTACKER_SHIFT) - 1;
  private static final int TARGET_SHIFT = 32;

  private final NumberedPieces units;

  /** By piece, then by target. */
  private final short[][] goals;

  private final int[] states;
  private final int attackerMoves;
  private final int defenderMoves;

  private final @Nullable TargetList source;
  private final Shift[] shifts;
  private int read;
  private long[] entries = NOTHING;
  private int size;

  /** How a ply changes the distances of one piece. Capturing it meets the goal {@code taken}. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Shift(short[] goals, byte[] before, byte[] after, int place, int goalMet) {
    long of(int target) {
      int goal = goals[target];
      return goal == goalMet ? -1L << CAPTURES_SHIFT : (long) (after[goal] - before[goal]) << place;
    }
  }

  private TargetList(
      NumberedPieces units,
      short[][] goals,
      int[] states,
      int attackerMoves,
      int defenderMoves,
      @Nullable TargetList source,
      Shift... shifts) {
    this.units = units;
    this.goals = goals;
    this.states = states;
    this.attackerMoves = attackerMoves;
    this.defenderMoves = defenderMoves;
    this.source = source;
    this.shifts = shifts;
  }

  static TargetList of(
      NumberedPieces units, List<short[]> targets, int attackerMoves, int defenderMoves) {
    short[][] goals = new short[units.size][targets.size()];
    TargetList all = new TargetList(units, goals, units.start, attackerMoves, defenderMoves, null);
    for (int target = 0; target < targets.size(); target++) {
      long entry = (long) target << TARGET_SHIFT;
      for (int unit = 0; unit < units.size; unit++) {
        goals[unit][target] = targets.get(target)[unit];
        entry += (long) units.distances(unit)[goals[unit][target]] << all.placeOf(unit);
        entry += goals[unit][target] == units.sideOf(unit).taken ? 1L << CAPTURES_SHIFT : 0;
      }
      all.addIfInTime(entry);
    }
    return all;
  }

  private int placeOf(int unit) {
    return units.isAttacker(unit) ? ATTACKER_SHIFT : 0;
  }

  private void addIfInTime(long entry) {
    if ((entry & MOVES_MASK) <= defenderMoves
        && ((entry >>> ATTACKER_SHIFT) & MOVES_MASK) <= attackerMoves
        && (int) entry >>> CAPTURES_SHIFT <= attackerMoves) {
      if (size == entries.length) {
        entries = Arrays.copyOf(entries, 4 + 2 * size);
      }
      entries[size++] = entry;
    }
  }

  private boolean has(int index) {
    while (index >= size && source != null && (read < source.size || source.has(read))) {
      long entry = source.entries[read++];
      int target = (int) (entry >>> TARGET_SHIFT);
      for (Shift shift : shifts) {
        entry += shift.of(target);
      }
      addIfInTime(entry);
    }
    return index < size;
  }

  @Override
  public boolean isKnown() {
    return true;
  }

  @Override
  public boolean isEmpty() {
    return !has(0);
  }

  @Override
  public Targets within(int attackerMoves, int defenderMoves) {
    return new TargetList(units, goals, states, attackerMoves, defenderMoves, this);
  }

  @Override
  public Targets after(Ply ply) {
    Move move = ply.move();
    int from = move.from().index();
    int to = move.to().index();
    int mover = unitOn(from);
    int other = unitOn(unitOn(to) < 0 && ply.isCapture() ? ply.victims().first().index() : to);
    int[] next = states.clone();
    if (other >= 0 && units.isAttacker(other) == units.isAttacker(mover)) {
      next[mover] = MoveDistances.movedTo(states[mover], units.kingAfterCastling(from, to));
      next[other] = MoveDistances.movedTo(states[other], units.rookAfterCastling(from, to));
    } else {
      next[mover] =
          move.promotion().isPresent()
              ? units.sideOf(mover).state(move.promotion().get(), move.to())
              : MoveDistances.movedTo(states[mover], to);
      if (other >= 0) {
        next[other] = CAPTURED;
      }
    }
    int attacking = units.isAttacker(mover) ? 1 : 0;
    return new TargetList(
        units,
        goals,
        next,
        attackerMoves - attacking,
        defenderMoves - (1 - attacking),
        this,
        other < 0
            ? new Shift[] {shift(mover, next)}
            : new Shift[] {shift(mover, next), shift(other, next)});
  }

  private Shift shift(int unit, int[] next) {
    return new Shift(
        goals[unit],
        units.distances(unit, states[unit]),
        units.distances(unit, next[unit]),
        placeOf(unit),
        next[unit] == CAPTURED ? units.sideOf(unit).taken : -1);
  }

  private int unitOn(int square) {
    for (int unit = 0; unit < states.length; unit++) {
      if (states[unit] != CAPTURED && MoveDistances.square(states[unit]) == square) {
        return unit;
      }
    }
    return -1;
  }
}
