package dev.rookery.puzzles.internal.search;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The state that the threads of one search share, with move ordering and goal detection. */
public final class Search {
  /** Thrown to unwind a stopped search, so that no incomplete result is stored. */
  @SuppressWarnings("serial")
  public static final class Stopped extends RuntimeException {}

  /** The order of moves in a solution, which must not depend on the generator's. */
  private static final Comparator<Move> ALPHABETICAL = Comparator.comparing(Move::toString);

  /** If neither side can mate, the rules report a stalemate as insufficient material. */
  private static final Set<Outcome> STALEMATES =
      Set.of(Outcome.STALEMATE, Outcome.INSUFFICIENT_MATERIAL);

  public final RuleSet rules;
  final boolean seeksStalemate;
  final PositionTable table;

  /** Whether a side may win by its opponent's move, which it never does in standard chess. */
  final boolean hasChanges;

  private volatile boolean isStopped;

  public Search(RuleSet rules, boolean seeksStalemate, long tableBytes) {
    this.seeksStalemate = seeksStalemate;
    this.rules = rules;
    this.hasChanges = !rules.changes().isEmpty();
    this.table = new PositionTable(rules, tableBytes);
  }

  void stop() {
    isStopped = true;
  }

  void checkNotStopped() {
    if (isStopped) {
      throw new Stopped();
    }
  }

  public List<Move> sortedMoves(Position position) {
    return ImmutableList.sortedCopyOf(ALPHABETICAL, rules.legalMoves(position));
  }

  /** A move that leaves few replies is likely to work, and is cheap to prove either way. */
  List<Ply> mostConfiningFirst(List<Ply> plies) {
    Ply[] all = plies.toArray(new Ply[0]);
    long[] ranked = new long[all.length];
    for (int i = 0; i < ranked.length; i++) {
      ranked[i] = (long) rules.legalMoveCount(all[i].after()) << 32 | i;
    }
    Arrays.sort(ranked);
    List<Ply> sorted = new ArrayList<>(ranked.length);
    for (long each : ranked) {
      sorted.add(all[(int) each]);
    }
    return sorted;
  }

  public List<Ply> sortedPlies(Position position) {
    return ImmutableList.sortedCopyOf(
        Comparator.comparing(Ply::move, ALPHABETICAL), rules.legalPlies(position));
  }

  /** Returns whether one side has reached the goal. */
  boolean isReachedBy(Color side, Position position) {
    if (!seeksStalemate) {
      return rules.winner(position).orElse(null) == side;
    }
    return position.turn() != side
        && rules.legalMoveCount(position) == 0
        && rules.outcome(position).filter(STALEMATES::contains).isPresent();
  }

  List<Move> movesToTheGoal(Position position) {
    return !seeksStalemate
        ? rules.winningMoves(position)
        : rules.legalPlies(position).stream()
            .filter(ply -> isReachedBy(position.turn(), ply.after()))
            .map(Ply::move)
            .toList();
  }

  /** Returns the position after a pass, unless the side to move is in check or the game is won. */
  public Optional<Position> passed(Position position) {
    boolean isCheck =
        rules.isCheck(position.enPassant().isPresent() ? position.withoutEnPassant() : position);
    return isCheck || (hasChanges && rules.winner(position).isPresent())
        ? Optional.empty()
        : Optional.of(position.next().build());
  }
}
