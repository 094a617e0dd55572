package dev.rookery.puzzles.internal.search;

import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether the starter can force the goal. This class is not thread-safe, since it remembers
 * which defences to try first.
 *
 * <p>An <em>attempt</em> is a move of the starter. Nearly every attempt fails, so most of the time
 * goes into finding one refutation for each. Far from the last move, the defences that leave the
 * fewest replies are tried first. Near it, earlier refutations (killer moves) are tried before any
 * moves are generated.
 */
public final class ForcedPlay {
  private final Search search;
  private final RuleSet rules;

  /** Whether the defender must be forced to reach the goal. */
  private final boolean isSelfmate;

  /** Whether a side that can reach the goal at once must do so. */
  private final boolean isReflex;

  /** The last refutation of each attempt, indexed by moves left and then by its two squares. */
  private final @Nullable Move[][] refutations;

  private final @Nullable Move[] lastRefutation;
  private final @Nullable Move[] lastSuccess;

  public ForcedPlay(Search search, int moves, boolean isSelfmate, boolean isReflex) {
    this.search = search;
    this.rules = search.rules;
    this.isSelfmate = isSelfmate;
    this.isReflex = isReflex;
    this.refutations = new Move[moves + 1][64 * 64];
    this.lastRefutation = new Move[moves + 1];
    this.lastSuccess = new Move[moves + 1];
  }

  /** Returns the fewest moves, up to {@code most}, in which an attempt forces the goal. */
  public OptionalInt lengthOf(Position position, Move attempt, int most) {
    return IntStream.rangeClosed(1, most)
        .filter(moves -> forces(position, attempt, moves))
        .findFirst();
  }

  /** Returns the fewest moves, up to {@code most}, in which the side to move forces the goal. */
  public OptionalInt lengthFrom(Position position, int most) {
    return IntStream.rangeClosed(1, most).filter(moves -> canForce(position, moves)).findFirst();
  }

  /** Returns whether an attempt forces the goal within the given moves, counting itself. */
  public boolean forces(Position position, Move attempt, int moves) {
    return forcesBy(attempt, rules.play(position, attempt), moves);
  }

  /** Returns whether the starter is free to choose a move. */
  public boolean mayMove(Position position) {
    return !isObliged(position);
  }

  private boolean isObliged(Position position) {
    return isReflex && !search.movesToTheGoal(position).isEmpty();
  }

  /** Returns whether the defender has no move, or is obliged by reflex play to reach the goal. */
  public boolean isOver(Position position) {
    return rules.legalMoveCount(position) == 0 || isObliged(position);
  }

  /** Returns the moves that the defender may choose from, in order. */
  public List<Ply> defences(Position position) {
    List<Ply> all = search.sortedPlies(position);
    return isObliged(position)
        ? all.stream().filter(ply -> search.isReachedBy(ply.mover(), ply.after())).toList()
        : all;
  }

  /** Returns the defences that refute an attempt, or none if there are more than {@code most}. */
  public List<Move> refutations(Position position, Move attempt, int moves, int most) {
    search.checkNotStopped();
    List<Move> refutations =
        defences(rules.play(position, attempt)).stream()
            .filter(defence -> escapes(defence.after(), moves))
            .limit(most + 1L)
            .map(Ply::move)
            .toList();
    return refutations.size() <= most ? refutations : List.of();
  }

  private boolean forcesBy(Move attempt, Position next, int moves) {
    Color winner = isSelfmate ? next.turn() : next.turn().opposite();
    if (moves == 1 && !isSelfmate) {
      return search.isReachedBy(winner, next);
    } else if (isReflex && (moves == 1 || isObliged(next))) {
      return isObliged(next);
    }
    int slot = (attempt.from().index() * 64 + attempt.to().index()) % refutations[moves].length;
    boolean isNearTheEnd = pliesAfterDefence(moves) <= 2;
    Move refutation = isNearTheEnd ? quickRefutation(next, slot, moves) : null;
    if (refutation == null) {
      List<Ply> defences = rules.legalPlies(next);
      if (defences.isEmpty()) {
        return search.isReachedBy(winner, next);
      }
      refutation =
          firstRefutation(isNearTheEnd ? defences : search.mostConfiningFirst(defences), moves);
    }
    if (refutation != null && !refutation.equals(lastRefutation[moves])) {
      refutations[moves][slot] = refutation;
      lastRefutation[moves] = refutation;
    }
    return refutation == null;
  }

  private int pliesAfterDefence(int moves) {
    return 2 * (moves - 1) - (isSelfmate ? 0 : 1);
  }

  /** Near the end of a line, ranking the defences would cost more than proving a likely one. */
  private @Nullable Move quickRefutation(Position position, int slot, int moves) {
    for (Move check :
        pliesAfterDefence(moves) == 2 ? rules.checkingMoves(position) : List.<Move>of()) {
      if (refutes(position, check, moves)) {
        return check;
      }
    }
    Move recent = lastRefutation[moves];
    Move usual = refutations[moves][slot];
    if (refutes(position, recent, moves)) {
      return recent;
    }
    return !Objects.equals(usual, recent) && refutes(position, usual, moves) ? usual : null;
  }

  private boolean refutes(Position position, @Nullable Move defence, int moves) {
    Position next = defence == null ? null : rules.tryPlay(position, defence).orElse(null);
    return next != null && escapes(next, moves);
  }

  private @Nullable Move firstRefutation(List<Ply> defences, int moves) {
    for (Ply defence : defences) {
      if (escapes(defence.after(), moves)) {
        return defence.move();
      }
    }
    return null;
  }

  /** Returns whether a defence refutes an attempt to force the goal in the given moves. */
  public boolean escapes(Position afterDefence, int moves) {
    Color winner = isSelfmate ? afterDefence.turn().opposite() : afterDefence.turn();
    return !((isSelfmate || search.hasChanges) && search.isReachedBy(winner, afterDefence))
        && (moves == 1 || !canForce(afterDefence, moves - 1));
  }

  private boolean canForce(Position position, int moves) {
    if (moves == 1 && !isSelfmate) {
      return !search.movesToTheGoal(position).isEmpty();
    }
    search.checkNotStopped();
    long[] key = search.table.key(position, 0);
    Bounds known = Bounds.unpack(search.table.get(key));
    if (known.isEnough(moves) || known.isTooFew(moves)) {
      return known.isEnough(moves);
    }
    boolean canForce = mayMove(position) && findAttempt(position, moves);
    search.table.put(key, known.with(moves, canForce).pack(), moves);
    return canForce;
  }

  private boolean findAttempt(Position position, int moves) {
    Move recent = lastSuccess[moves];
    Position next = recent == null ? null : rules.tryPlay(position, recent).orElse(null);
    if (recent != null && next != null && forcesBy(recent, next, moves)) {
      return true;
    }
    List<Ply> attempts = rules.legalPlies(position);
    for (Ply attempt : moves > 2 ? search.mostConfiningFirst(attempts) : attempts) {
      if (!attempt.move().equals(recent) && forcesBy(attempt.move(), attempt.after(), moves)) {
        lastSuccess[moves] = attempt.move();
        return true;
      }
    }
    return false;
  }
}
