package dev.rookery.puzzles.internal.pictures;

import static dev.rookery.puzzles.internal.pictures.Cast.KING;

import java.nio.ShortBuffer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds pictures such that every mate within reach matches one.
 *
 * <p>It puts down the king and a piece that checks it, and then looks for a flaw: a legal defence,
 * or a check to the attacker. A real mate has no such flaw, so it differs from the sketch in one of
 * a few ways, and each is tried. A sketch with no flaw left is a picture. It may be no real mate,
 * or out of reach after all, but no real one is missed.
 */
final class Painter {
  /** Unwinds a search for pictures that has passed a limit. */
  @SuppressWarnings("serial")
  static final class TooMany extends RuntimeException {}

  private static final int SKETCHES_BETWEEN_POLLS = 1024;

  private final Cast cast;
  private final long mostSketches;
  private final long mostPictures;
  private final Runnable poll;
  private final Set<ShortBuffer> pictures = new LinkedHashSet<>();
  private long sketches;

  /** The checker's square, and those between it and the king. */
  private long checkLine;

  Painter(Cast cast, long mostSketches, long mostPictures, Runnable poll) {
    this.cast = cast;
    this.mostSketches = mostSketches;
    this.mostPictures = mostPictures;
    this.poll = poll;
  }

  long sketches() {
    return sketches;
  }

  List<short[]> paint(int attackerMoves, int defenderMoves) {
    Sketch blank = new Sketch(cast, attackerMoves, defenderMoves);
    for (int king = 0; king < 64; king++) {
      Sketch sketch = blank.with(KING, Atlas.movedTo(cast.start[KING], king), 0);
      for (int unit = cast.defenders; sketch != null && unit < cast.size; unit++) {
        giveCheck(sketch, unit, king);
      }
    }
    return pictures.stream().map(ShortBuffer::array).toList();
  }

  private void giveCheck(Sketch sketch, int unit, int king) {
    Atlas atlas = cast.atlas(unit);
    for (int state = 0; state < atlas.anywhere; state++) {
      Walk.Lines attacks = atlas.walk(state).attacks;
      int from = Atlas.square(state);
      if (attacks.reaches(from, king, 0)) {
        checkLine = attacks.route(from, king) | 1L << from;
        mend(sketch.with(unit, state, attacks.route(from, king)));
      }
    }
  }

  private void mend(@Nullable Sketch sketch) {
    if (sketch == null) {
      return;
    } else if (++sketches > mostSketches || pictures.size() > mostPictures) {
      throw new TooMany();
    } else if (sketches % SKETCHES_BETWEEN_POLLS == 0) {
      poll.run();
    }
    if (!mendsACheckToTheAttacker(sketch) && !mendsADefence(sketch)) {
      pictures.add(ShortBuffer.wrap(sketch.picture()));
    }
  }

  private boolean mendsACheckToTheAttacker(Sketch sketch) {
    for (int royal = cast.defenders; royal < cast.size; royal++) {
      if (cast.isRoyal(royal) && !sketch.isAway(royal)) {
        int square = Atlas.square(sketch.state(royal));
        int checker = attackerOf(sketch, square, sketch.occupied, square, 0, cast.defenders);
        if (checker >= 0) {
          int state = sketch.state(checker);
          Sketch stays = afterTryingWithout(afterTryingWithout(sketch, royal), checker);
          block(stays, cast.atlas(checker).walk(state).attacks.route(Atlas.square(state), square));
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Returns one of some pieces that attacks a square, or -1. A piece on {@code taken} does not
   * count.
   */
  private int attackerOf(
      Sketch sketch, int square, long occupied, int taken, int firstUnit, int endUnit) {
    for (int unit = firstUnit; unit < endUnit; unit++) {
      if (!sketch.isAway(unit)) {
        int state = sketch.state(unit);
        int from = Atlas.square(state);
        if (from != taken && cast.atlas(unit).walk(state).attacks.reaches(from, square, occupied)) {
          return unit;
        }
      }
    }
    return -1;
  }

  private boolean mendsADefence(Sketch sketch) {
    long prey = 0;
    for (int unit = cast.defenders; unit < cast.size; unit++) {
      prey |=
          sketch.isAway(unit) || cast.isRoyal(unit) ? 0 : 1L << Atlas.square(sketch.state(unit));
    }
    for (int unit = 0; unit < cast.defenders; unit++) {
      if (!sketch.isAway(unit)) {
        Walk walk = cast.atlas(unit).walk(sketch.state(unit));
        long useful = unit == KING ? -1L : checkLine;
        if (mendsADefence(sketch, unit, walk.attacks, useful & prey)
            || mendsADefence(sketch, unit, walk.steps, useful & ~sketch.occupied)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean mendsADefence(Sketch sketch, int unit, Walk.Lines lines, long targets) {
    int from = Atlas.square(sketch.state(unit));
    for (long each = lines.targets(from) & targets; each != 0; each &= each - 1) {
      int to = Long.numberOfTrailingZeros(each);
      int king = unit == KING ? to : Atlas.square(sketch.state(KING));
      if (lines.reaches(from, to, sketch.occupied) && !isAttackedAfter(sketch, from, to, king)) {
        Sketch stays = afterTryingWithout(sketch, unit);
        if (stays != null) {
          block(stays, lines.route(from, to));
          changeTheTarget(stays, unit, to);
          attackAfter(stays, from, to, king);
        }
        return true;
      }
    }
    return false;
  }

  private boolean isAttackedAfter(Sketch sketch, int from, int to, int king) {
    long occupied = (sketch.occupied & ~(1L << from)) | 1L << to;
    return attackerOf(sketch, king, occupied, to, cast.defenders, cast.size) >= 0;
  }

  /**
   * Tries the mates in which a piece has left the square where it is drawn, and returns the sketch
   * for the others.
   */
  private @Nullable Sketch afterTryingWithout(@Nullable Sketch sketch, int unit) {
    if (sketch == null || sketch.isFixed(unit)) {
      return sketch;
    }
    mend(sketch.without(unit));
    return sketch.with(unit, cast.start[unit], 0);
  }

  /** Tries each piece on each square of a route, with the squares before it empty. */
  private void block(@Nullable Sketch sketch, long route) {
    long passed = 0;
    for (long each = route; sketch != null && each != 0; each &= each - 1) {
      fill(sketch, Long.numberOfTrailingZeros(each), passed, 0, cast.size);
      passed |= Long.lowestOneBit(each);
    }
  }

  private void fill(Sketch sketch, int square, long alsoEmpty, int firstUnit, int endUnit) {
    for (int unit = firstUnit; unit < endUnit; unit++) {
      for (int state = square;
          !sketch.isFixed(unit) && state < cast.atlas(unit).anywhere;
          state += 64) {
        mend(sketch.with(unit, state, alsoEmpty));
      }
    }
  }

  /**
   * Tries whatever could stand on a defence's target to rule it out. Only the king's are not
   * settled already.
   */
  private void changeTheTarget(Sketch sketch, int unit, int to) {
    if (((sketch.fixed | sketch.empty) & 1L << to) != 0) {
      return;
    }
    fill(sketch, to, 0, 0, cast.defenders);
    int from = Atlas.square(sketch.state(unit));
    Walk walk = cast.atlas(unit).walk(sketch.state(unit));
    if (!walk.steps.reaches(from, to, ~walk.attacks.route(from, to))
        || !walk.attacks.reaches(from, to, ~walk.steps.route(from, to))) {
      // It does not capture as it moves, so an enemy or the lack of one may stop it too.
      if ((sketch.occupied & 1L << to) == 0) {
        fill(sketch, to, 0, cast.defenders, cast.size);
      } else {
        mend(sketch.withEmpty(1L << to));
      }
    }
  }

  /** Tries each way of attacking the king after a defence: a guard, a pin or a second check. */
  private void attackAfter(Sketch sketch, int from, int to, int king) {
    for (int unit = cast.defenders; unit < cast.size; unit++) {
      Atlas atlas = cast.atlas(unit);
      for (int type = 0; type < atlas.types.size(); type++) {
        Walk.Lines attacks = atlas.walk(Atlas.state(type, 0)).attacks;
        for (long each = attacks.origins(king) & ~(1L << to); each != 0; each &= each - 1) {
          int state = Atlas.state(type, Long.numberOfTrailingZeros(each));
          long route = attacks.route(Atlas.square(state), king) & ~(1L << from);
          boolean isOpen = (route & 1L << to) == 0;
          if (isOpen && !sketch.isFixed(unit)) {
            mend(sketch.with(unit, state, route));
          } else if (isOpen && sketch.state(unit) == state) {
            mend(sketch.withEmpty(route));
          }
        }
      }
    }
  }
}
