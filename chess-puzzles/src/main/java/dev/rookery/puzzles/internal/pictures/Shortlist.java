package dev.rookery.puzzles.internal.pictures;

import dev.rookery.core.Move;
import dev.rookery.core.Ply;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The pictures that a line can still reach, each with the moves that it needs of either side.
 *
 * <p>One picture is enough to go on with, so a list takes from that of the position before only as
 * far as it is read. A move changes the distances of at most two pieces, and only those are looked
 * up.
 */
final class Shortlist implements Prospects {
  private static final int CAPTURED = -1;
  private static final long[] NOTHING = {};

  /**
   * An entry is the picture's number, the attacker's moves and the defender's, in 32, 16 and 16
   * bits.
   */
  private static final int ATTACKER_SHIFT = 16;

  private static final int PICTURE_SHIFT = 32;

  private final Cast cast;

  /** By piece, then by picture. */
  private final short[][] goals;

  private final int[] states;
  private final int attackerMoves;
  private final int defenderMoves;

  private final @Nullable Shortlist source;
  private final Shift[] shifts;
  private int read;
  private long[] entries = NOTHING;
  private int size;

  /** What a ply does to the distances of one piece. */
  private static final class Shift {
    final short[] goals;
    final byte[] before;
    final byte[] after;
    final int place;

    Shift(short[] goals, byte[] before, byte[] after, int place) {
      this.goals = goals;
      this.before = before;
      this.after = after;
      this.place = place;
    }

    long of(int picture) {
      int goal = goals[picture];
      return (long) (after[goal] - before[goal]) << place;
    }
  }

  private Shortlist(
      Cast cast,
      short[][] goals,
      int[] states,
      int attackerMoves,
      int defenderMoves,
      @Nullable Shortlist source,
      Shift... shifts) {
    this.cast = cast;
    this.goals = goals;
    this.states = states;
    this.attackerMoves = attackerMoves;
    this.defenderMoves = defenderMoves;
    this.source = source;
    this.shifts = shifts;
  }

  static Shortlist of(Cast cast, List<short[]> pictures, int attackerMoves, int defenderMoves) {
    short[][] goals = new short[cast.size][pictures.size()];
    Shortlist all = new Shortlist(cast, goals, cast.start, attackerMoves, defenderMoves, null);
    for (int picture = 0; picture < pictures.size(); picture++) {
      long entry = (long) picture << PICTURE_SHIFT;
      for (int unit = 0; unit < cast.size; unit++) {
        goals[unit][picture] = pictures.get(picture)[unit];
        entry += (long) cast.distances(unit)[goals[unit][picture]] << all.placeOf(unit);
      }
      all.addIfInTime(entry);
    }
    return all;
  }

  private int placeOf(int unit) {
    return cast.isAttacker(unit) ? ATTACKER_SHIFT : 0;
  }

  private void addIfInTime(long entry) {
    if ((char) entry <= defenderMoves && (char) (entry >>> ATTACKER_SHIFT) <= attackerMoves) {
      if (size == entries.length) {
        entries = Arrays.copyOf(entries, 4 + 2 * size);
      }
      entries[size++] = entry;
    }
  }

  private boolean has(int index) {
    while (index >= size && source != null && (read < source.size || source.has(read))) {
      long entry = source.entries[read++];
      int picture = (int) (entry >>> PICTURE_SHIFT);
      for (Shift shift : shifts) {
        entry += shift.of(picture);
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
  public Prospects within(int attackerMoves, int defenderMoves) {
    return new Shortlist(cast, goals, states, attackerMoves, defenderMoves, this);
  }

  @Override
  public Prospects after(Ply ply) {
    Move move = ply.move();
    int from = move.from().index();
    int to = move.to().index();
    int mover = unitOn(from);
    int other = unitOn(ply.victim().orElse(move.to()).index());
    int[] next = states.clone();
    if (other >= 0 && cast.isAttacker(other) == cast.isAttacker(mover)) {
      next[mover] = Atlas.movedTo(states[mover], cast.kingAfterCastling(from, to));
      next[other] = Atlas.movedTo(states[other], cast.rookAfterCastling(from, to));
    } else {
      next[mover] =
          move.promotion().isPresent()
              ? cast.atlas(mover).state(move.promotion().get(), move.to())
              : Atlas.movedTo(states[mover], to);
      if (other >= 0) {
        next[other] = CAPTURED;
      }
    }
    int attacking = cast.isAttacker(mover) ? 1 : 0;
    return new Shortlist(
        cast,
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
        cast.distances(unit, states[unit]),
        cast.distances(unit, next[unit]),
        placeOf(unit));
  }

  private int unitOn(int square) {
    for (int unit = 0; unit < states.length; unit++) {
      if (states[unit] != CAPTURED && Atlas.square(states[unit]) == square) {
        return unit;
      }
    }
    return -1;
  }
}
