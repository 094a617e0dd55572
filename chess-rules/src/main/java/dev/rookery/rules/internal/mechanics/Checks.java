package dev.rookery.rules.internal.mechanics;

import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.internal.geometry.Bits;
import java.util.Optional;

/** The definition of check, with the stages that bear on it: paralysis, capture and check. */
public final class Checks {
  /** In place of a square. */
  public static final int NONE = -1;

  private final Sides sides;
  private final Stages stages;

  Checks(Sides sides, Stages stages) {
    this.sides = sides;
    this.stages = stages;
  }

  public long paralysed(Position position) {
    long paralysed = 0;
    for (RuleChange.Paralysis change : stages.paralyses) {
      paralysed |= change.paralysed(stages.rules, position).bits();
    }
    return paralysed;
  }

  /** Returns where a capturer ends that would usually end on {@code to}, or {@link #NONE}. */
  int landing(Board board, int from, int victim, int to) {
    return landing(board, from, victim, to, stages.captures.length);
  }

  /** Returns the first change to forbid a capture that has no landing. */
  public RuleChange.Capture forbidder(Board board, int from, int victim, int to) {
    int index = 0;
    while (landing(board, from, victim, to, index + 1) != NONE) {
      index++;
    }
    return stages.captures[index];
  }

  private int landing(Board board, int from, int victim, int to, int changesAsked) {
    int landing = to;
    for (int i = 0; i < changesAsked; i++) {
      Optional<Square> changed =
          stages.captures[i].landing(
              stages.rules,
              board,
              Square.ofIndex(from),
              Square.ofIndex(victim),
              Square.ofIndex(landing));
      long free = sides.white().area & (~board.bits() | bit(from) | bit(victim));
      if (changed.isEmpty() || !has(free, changed.get().index())) {
        return NONE;
      }
      landing = changed.get().index();
    }
    return landing;
  }

  /** Returns the pieces that would check one side if no change had a say. */
  public long usualCheckers(Board board, Color color) {
    return sides.of(color.opposite()).attackersOfAny(board, sides.of(color).royals(board));
  }

  /** Returns the pieces that check one side, whether or not it is to move. */
  public long checkers(Position position, Color color) {
    long checkers = 0;
    for (long each = sides.of(color).royals(position.board());
        each != 0;
        each = withoutFirst(each)) {
      checkers |= checkersOf(first(each), position, color);
    }
    return checkers;
  }

  public long checkersOf(int royal, Position position, Color color) {
    long attackers = sides.of(color.opposite()).attackers(position.board(), royal);
    return attackers != 0 && stages.waivesChecks
        ? thoseThatCount(attackers, royal, position)
        : attackers;
  }

  private long thoseThatCount(long attackers, int royal, Position position) {
    long checkers = attackers & ~paralysed(position);
    for (long each = checkers; each != 0; each = withoutFirst(each)) {
      checkers &=
          landing(position.board(), first(each), royal, royal) == NONE
              ? ~bit(first(each))
              : Bits.ALL;
    }
    for (int i = 0; i < stages.checks.length && checkers != 0; i++) {
      checkers &=
          stages
              .checks[i]
              .checkers(stages.rules, position, Square.ofIndex(royal), SquareSet.ofBits(checkers))
              .bits();
    }
    return checkers;
  }

  /** Returns whether the en passant square decides a check, as it can by paralysing its pawn. */
  public boolean dependOnEnPassant(Position position) {
    return stages.waivesChecks
        && checkers(position, position.turn())
            != checkers(position.withoutEnPassant(), position.turn());
  }
}
