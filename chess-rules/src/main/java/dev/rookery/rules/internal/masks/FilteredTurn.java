package dev.rookery.rules.internal.masks;

import static java.util.Objects.requireNonNull;

import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleChange.Filter;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.standard.MoveBuffer;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A position's safe moves that have passed the filters so far, counted or listed lazily. An
 * instance lasts for one call to the rules, and is not thread-safe.
 */
final class FilteredTurn implements Turn {
  private static final int UNKNOWN = -1;

  private final MaskRules rules;
  private final Position position;

  /** The input of the filter. This and the filter are null for the unfiltered turn. */
  private final @Nullable FilteredTurn earlier;

  private final @Nullable Filter filter;

  private @Nullable Predicate<Ply> test;
  private @Nullable MoveBuffer moves;
  private int count = UNKNOWN;
  private int captureCount = UNKNOWN;
  private int dropCount = UNKNOWN;

  private FilteredTurn(
      MaskRules rules, Position position, @Nullable FilteredTurn earlier, @Nullable Filter filter) {
    this.rules = rules;
    this.position = position;
    this.earlier = earlier;
    this.filter = filter;
  }

  /** Returns the turn after all the filters. */
  static FilteredTurn of(MaskRules rules, Position position) {
    FilteredTurn turn = new FilteredTurn(rules, position, null, null);
    for (Filter filter : rules.filters) {
      turn = new FilteredTurn(rules, position, turn, filter);
    }
    return turn;
  }

  @Override
  public RuleSet rules() {
    return rules.stages.rules;
  }

  @Override
  public Position position() {
    return position;
  }

  @Override
  public List<Ply> moves() {
    return new Plies();
  }

  @Override
  public boolean canCapture() {
    return captureCount() > 0;
  }

  private int captureCount() {
    if (captureCount == UNKNOWN) {
      captureCount =
          earlier == null && !rules.stages.hasPlacements()
              ? rules.safeMoves.captures(position, null)
              : select(Ply::isCapture).size();
    }
    return captureCount;
  }

  @Override
  public boolean canDrop() {
    return dropCount() > 0;
  }

  private int dropCount() {
    if (dropCount == UNKNOWN) {
      dropCount =
          earlier == null && !rules.stages.hasPlacements()
              ? rules.safeMoves.drops(position, null)
              : select(Filter.DROPS).size();
    }
    return dropCount;
  }

  private Predicate<Ply> test() {
    if (test == null) {
      test = rules.stages.allowed(requireNonNull(filter), requireNonNull(earlier));
    }
    return test;
  }

  private boolean passes(Ply ply) {
    return filter == null || rules.stages.passes(filter, test(), ply);
  }

  /** Returns whether a safe move passes every filter so far. */
  boolean allows(int move) {
    return earlier == null || (earlier.allows(move) && passes(ply(move)));
  }

  @SuppressWarnings("ReferenceEquality") // The constants of Filter are compared by identity.
  MoveBuffer list() {
    if (moves == null && earlier == null) {
      moves = new MoveBuffer(null);
      rules.unfiltered(position, moves);
    } else if (moves == null) {
      moves =
          test() == Filter.ANY
              ? requireNonNull(earlier).list()
              : requireNonNull(earlier).select(this::passes);
    }
    return moves;
  }

  private MoveBuffer select(Predicate<Ply> wanted) {
    MoveBuffer all = list();
    MoveBuffer selected = new MoveBuffer(all.size());
    for (int i = 0; i < all.size(); i++) {
      if (wanted.test(ply(all.get(i)))) {
        selected.add(all.get(i));
      }
    }
    return selected;
  }

  int count() {
    if (count == UNKNOWN) {
      count = moves != null ? moves.size() : countWithoutListing();
    }
    return count;
  }

  @SuppressWarnings("ReferenceEquality")
  private int countWithoutListing() {
    if (earlier == null) {
      return rules.unfiltered(position, null);
    } else if (test() == Filter.ANY) {
      return earlier.count();
    } else if (test() == Filter.CAPTURES) {
      return earlier.captureCount();
    } else if (test() == Filter.DROPS) {
      return earlier.dropCount();
    } else if (test() == Filter.NO_CHECKS && earlier.earlier == null) {
      MoveBuffer likelyChecks = new MoveBuffer(rules.safeMoves.checkCandidates(position));
      int left = rules.unfiltered(position, likelyChecks);
      for (int i = 0; i < likelyChecks.size(); i++) {
        left -= rules.player.givesCheck(position, likelyChecks.get(i)) ? 1 : 0;
      }
      return left;
    }
    return list().size();
  }

  private final class Plies extends AbstractList<Ply> implements RandomAccess {
    @Override
    public Ply get(int index) {
      return ply(list().get(index));
    }

    @Override
    public int size() {
      return count();
    }

    /** The inherited method asks for the size by a call that the JIT cannot inline. */
    @Override
    public boolean isEmpty() {
      return count() == 0;
    }
  }

  private Ply ply(int move) {
    return rules.ply(position, move, Bits.ALL, rules::isSafe);
  }
}
