package dev.rookery.rules.internal.definition;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import dev.rookery.rules.internal.Implementation;
import dev.rookery.rules.internal.LazyPly;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.Stages;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The slow reference implementation. A move is legal if the game is not over, the move is
 * {@linkplain PossibleMoves possible} and {@linkplain Safety safe}, its {@linkplain
 * PossiblePlacements placement} is allowed, and it passes every filter.
 */
public final class Definition implements Implementation {
  public final Setup setup;
  public final Stages stages;
  public final Pieces pieces;
  public final Checks checks;
  public final EnPassant enPassant;
  public final Transition transition;
  public final PossibleMoves possible;
  public final PossiblePlacements placements;
  private final Safety safety;
  private final Explanations explanations;
  private final PositionValidator validator;

  public Definition(Setup setup, Stages stages, Pieces pieces) {
    this.setup = setup;
    this.stages = stages;
    this.pieces = pieces;
    checks = new Checks(setup, stages, pieces);
    enPassant = new EnPassant(setup, stages, pieces);
    placements = new PossiblePlacements(stages, pieces, setup);
    Castling castling = new Castling(setup, pieces, checks);
    transition = new Transition(setup, stages, pieces, checks, castling, enPassant, placements);
    possible = new PossibleMoves(setup, stages, pieces, castling, enPassant, transition);
    safety = new Safety(stages, pieces, checks, transition);
    explanations =
        new Explanations(setup, stages, pieces, checks, castling, transition, possible, safety);
    validator = new PositionValidator(setup, stages, pieces, checks, castling, enPassant);
  }

  @Override
  public boolean accepts(Position position) {
    return validator.isPlayable(position);
  }

  public ImmutableList<Violation> validate(Position position) {
    return validator.validate(position);
  }

  @Override
  public List<Move> legalMoves(Position position) {
    Turn turn = afterFilters(position, stages.filters);
    return ending(turn).isPresent() ? List.of() : turn.moves().stream().map(Ply::move).toList();
  }

  @Override
  public List<Ply> legalPlies(Position position) {
    return legalMoves(position).stream().map(move -> ply(position, move, this::isLegal)).toList();
  }

  @Override
  public int legalMoveCount(Position position) {
    return legalMoves(position).size();
  }

  @Override
  public boolean isLegal(Position position, Move move) {
    return ending(position).isEmpty()
        && isSafe(position, move)
        && whyFiltered(position, move).isEmpty();
  }

  @Override
  public @Nullable Position tryPlay(Position position, Move move) {
    return isLegal(position, move) ? ply(position, move, this::isLegal).after() : null;
  }

  @Override
  public SquareSet checkers(Position position) {
    return checks.checkers(position, position.turn());
  }

  @Override
  public Optional<Outcome> ending(Position position) {
    return ending(afterFilters(position, stages.filters));
  }

  /** A side also loses when an effect has removed the last of its royal pieces. */
  private Optional<Outcome> ending(Turn turn) {
    Optional<Outcome> ending = stages.ending(turn);
    Color mover = turn.position().turn();
    if (ending.isPresent()) {
      return ending;
    } else if (pieces.hasLostItsRoyals(turn.position(), mover)) {
      return Optional.of(Outcome.loss("king-destroyed"));
    }
    boolean hasWon = pieces.hasLostItsRoyals(turn.position(), mover.opposite());
    return hasWon ? Optional.of(Outcome.win("king-destroyed")) : Optional.empty();
  }

  /** Returns the reason why an illegal move is illegal, given the position's {@link #ending}. */
  public Violation explain(Position position, Move move, Optional<Outcome> ending) {
    if (ending.isPresent()) {
      return Violation.of(Reason.GAME_OVER, "the game is over (" + ending.get() + ")", List.of());
    }
    Optional<Violation> unsafe = explanations.whyNotSafe(position, move.withoutPlacement());
    if (unsafe.isPresent()) {
      return unsafe.get();
    }
    return isSafe(position, move)
        ? whyFiltered(position, move).orElseThrow()
        : explanations.whyThisPlacementIsWrong(position, move).orElseThrow();
  }

  /** Returns whether a move is possible and safe, and so reaches the filters. */
  public boolean isSafe(Position position, Move move) {
    Move alone = move.withoutPlacement();
    return isSafeAlone(position, alone)
        && possiblePlacements(position, alone).contains(move)
        && safety.isPlacementSafe(position, move);
  }

  /** Returns whether a move is possible and safe, ignoring any placement that it needs. */
  public boolean isSafeAlone(Position position, Move move) {
    return possible.contains(position, move) && safety.isSafe(position, move);
  }

  /** Returns a safe move with each safe placement, and also with none if placing is optional. */
  public List<Move> withPlacements(Position position, Move move) {
    return possiblePlacements(position, move).stream()
        .filter(placing -> safety.isPlacementSafe(position, placing))
        .toList();
  }

  private List<Move> possiblePlacements(Position position, Move move) {
    return stages.hasPlacements()
        ? placements.all(transition.beforePlacement(position, move))
        : List.of(move);
  }

  /** Returns the safe moves between two squares, one for each promotion, without placements. */
  public List<Move> safeMoves(Position position, Square from, Square to) {
    return possible.between(position, from, to).stream()
        .filter(move -> safety.isSafe(position, move))
        .toList();
  }

  /** Returns the violation from the first filter that rejects a safe move. */
  private Optional<Violation> whyFiltered(Position position, Move move) {
    List<RuleChange.Filter> filters = stages.filters;
    Ply ply = ply(position, move, this::isSafe);
    for (int i = 0; i < filters.size(); i++) {
      Predicate<Ply> test =
          stages.allowed(filters.get(i), afterFilters(position, filters.subList(0, i)));
      if (!stages.passes(filters.get(i), test, ply)) {
        return Optional.of(filters.get(i).refusal(ply));
      }
    }
    return Optional.empty();
  }

  private Turn afterFilters(Position position, List<RuleChange.Filter> filters) {
    return new LazyTurn(stages.rules, position, Suppliers.memoize(() -> filter(position, filters)));
  }

  /** Returns the safe moves that pass the filters. Each filter sees the earlier ones' result. */
  private List<Ply> filter(Position position, List<RuleChange.Filter> filters) {
    if (filters.isEmpty()) {
      return possible.all(position).stream()
          .filter(move -> safety.isSafe(position, move))
          .flatMap(move -> withPlacements(position, move).stream())
          .map(move -> ply(position, move, this::isSafe))
          .toList();
    }
    RuleChange.Filter last = filters.get(filters.size() - 1);
    Turn earlier = afterFilters(position, filters.subList(0, filters.size() - 1));
    Predicate<Ply> test = stages.allowed(last, earlier);
    return earlier.moves().stream().filter(ply -> stages.passes(last, test, ply)).toList();
  }

  /**
   * Returns the ply of a safe move.
   *
   * @param mayReply tests an en passant reply. For the plies passed to a filter it tests only
   *     safety, because testing legality would call the filter again.
   */
  private Ply ply(Position position, Move move, BiPredicate<Position, Move> mayReply) {
    return new LazyPly(stages.rules, position, move) {
      @Override
      protected Position findAfter() {
        return withoutUselessEnPassant(transition.after(position, move), mayReply);
      }

      @Override
      public Optional<Square> victim() {
        return transition.victim(position, move);
      }
    };
  }

  /** Removes an en passant square that has no effect, so that equivalent positions are equal. */
  public Position withoutUselessEnPassant(Position position, BiPredicate<Position, Move> mayPlay) {
    if (position.enPassant().isEmpty() || canCaptureEnPassant(position, mayPlay)) {
      return position;
    }
    // A paralysis can read the square, and so decide a check.
    Position without = position.withoutEnPassant();
    return !stages.mayWaiveChecks || checkers(position).equals(checkers(without))
        ? position.withEnPassantForbidden()
        : position;
  }

  public boolean canCaptureEnPassant(Position position, BiPredicate<Position, Move> mayPlay) {
    for (Square from : enPassant.capturers(position)) {
      for (Move capture : possible.between(position, from, position.enPassant().orElseThrow())) {
        if (possiblePlacements(position, capture).stream()
            .anyMatch(move -> mayPlay.test(position, move))) {
          return true;
        }
      }
    }
    return false;
  }

  private record LazyTurn(RuleSet rules, Position position, Supplier<List<Ply>> plies)
      implements Turn {
    @Override
    public List<Ply> moves() {
      return plies.get();
    }

    @Override
    public boolean canCapture() {
      return moves().stream().anyMatch(Ply::isCapture);
    }
  }
}
