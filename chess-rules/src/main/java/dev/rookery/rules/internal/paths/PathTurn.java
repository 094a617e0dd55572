package dev.rookery.rules.internal.paths;

import static java.util.Objects.requireNonNull;

import dev.rookery.core.Move;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleChange.Filter;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A position's safe moves that have passed the filters so far. An instance lasts for one call to
 * the rules.
 */
final class PathTurn implements Turn {
  private final PathRules rules;
  private final Position position;

  /** The input of the filter. This and the filter are null for the unfiltered turn. */
  private final @Nullable PathTurn earlier;

  private final @Nullable Filter filter;
  private @Nullable Predicate<Ply> test;
  private @Nullable List<Move> moves;
  private int count = -1;

  private PathTurn(
      PathRules rules, Position position, @Nullable PathTurn earlier, @Nullable Filter filter) {
    this.rules = rules;
    this.position = position;
    this.earlier = earlier;
    this.filter = filter;
  }

  /** Returns the turn after all the filters. */
  static PathTurn of(PathRules rules, Position position) {
    PathTurn turn = new PathTurn(rules, position, null, null);
    for (int i = 0; i < rules.stages.filters.size(); i++) {
      turn = new PathTurn(rules, position, turn, rules.stages.filters.get(i));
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
    return new AbstractList<>() {
      @Override
      public Ply get(int index) {
        return ply(list().get(index));
      }

      @Override
      public int size() {
        return count();
      }
    };
  }

  @Override
  public boolean canCapture() {
    return moves().stream().anyMatch(Ply::isCapture);
  }

  @Override
  public boolean canPromote() {
    return rules.safeMoves.mayPromote(position) && Turn.super.canPromote();
  }

  /** Returns whether a safe move passes every filter so far. */
  boolean allows(Move move) {
    return earlier == null || (earlier.allows(move) && passes(move));
  }

  int count() {
    if (count < 0) {
      count =
          earlier == null
              ? rules.safeMoves.all(position, null)
              : allowsAll() ? earlier.count() : list().size();
    }
    return count;
  }

  List<Move> list() {
    if (moves == null && earlier == null) {
      moves = new ArrayList<>(64);
      count = rules.safeMoves.all(position, moves);
    } else if (moves == null) {
      List<Move> all = requireNonNull(earlier).list();
      moves = allowsAll() ? all : select(all);
    }
    return moves;
  }

  private List<Move> select(List<Move> all) {
    List<Move> selected = new ArrayList<>(all.size());
    for (Move move : all) {
      if (passes(move)) {
        selected.add(move);
      }
    }
    return selected;
  }

  @SuppressWarnings("ReferenceEquality") // The constants of Filter are compared by identity.
  private boolean allowsAll() {
    return test() == Filter.ANY;
  }

  private boolean passes(Move move) {
    return rules.stages.passes(requireNonNull(filter), test(), ply(move));
  }

  private Predicate<Ply> test() {
    if (test == null) {
      test = rules.stages.allowed(requireNonNull(filter), requireNonNull(earlier));
    }
    return test;
  }

  /**
   * A filter's ply tests only the safety of a reply, because legality would call the filter again.
   */
  private Ply ply(Move move) {
    return new PathPly(rules, position, move, rules.isSafeReply);
  }
}
