package dev.rookery.rules.internal.definition;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Piece;
import dev.rookery.core.Placement;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;
import dev.rookery.rules.Placements;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import dev.rookery.rules.internal.Implementation;
import dev.rookery.rules.internal.LazyPly;
import dev.rookery.rules.internal.ResolvedMove;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.Stages;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The slow reference implementation. A move is legal if the game is not over, the move is
 * {@linkplain PossibleMoves possible} and {@linkplain Safety safe}, its {@linkplain
 * PossiblePlacements placement} is allowed, and it passes every filter.
 *
 * <p>The methods that {@link Implementation} does not declare let a fast path hand over the moves
 * that it does not handle.
 */
public final class Definition implements Implementation {
  private final Stages stages;
  private final Pieces pieces;
  private final Checks checks;
  private final EnPassant enPassant;
  private final Transition transition;
  private final PossibleMoves possible;
  private final PossiblePlacements placements;
  private final Safety safety;
  private final Explanations explanations;
  private final PositionValidator validator;

  public Definition(Setup setup, Stages stages, Pieces pieces) {
    this.stages = stages;
    this.pieces = pieces;
    enPassant = new EnPassant(setup, stages, pieces);
    placements = new PossiblePlacements(stages, pieces, setup);
    OrdinaryMoves ordinary = new OrdinaryMoves(setup, stages, pieces, enPassant);
    checks = new Checks(setup, stages, pieces, ordinary);
    Castling castling = new Castling(setup, pieces, checks);
    possible = new PossibleMoves(setup, stages, pieces, ordinary, castling);
    transition = new Transition(setup, stages, castling, enPassant, placements);
    safety = new Safety(stages, pieces, checks, transition);
    explanations =
        new Explanations(
            setup, stages, pieces, ordinary, checks, castling, transition, possible, safety);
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
    return legalMoves(position).stream()
        .map(move -> ply(resolve(position, move), this::isLegal))
        .toList();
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
    return isLegal(position, move) ? ply(resolve(position, move), this::isLegal).after() : null;
  }

  @Override
  public SquareSet checkers(Position position) {
    return checks.checkers(position, position.turn());
  }

  /** Returns which of the attackers of a side's royal piece check it. */
  public SquareSet checkersOf(Position position, Square royal, Color side, SquareSet attackers) {
    return checks.checkersOf(position, royal, side, attackers);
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
    return possible.find(position, move.withoutPlacement()).filter(safety::isSafe).stream()
        .flatMap(this::withPlacements)
        .anyMatch(placing -> placing.move().equals(move) && safety.isPlacementSafe(placing));
  }

  /** Returns whether a move is possible and safe, ignoring any placement that it needs. */
  public boolean isSafeAlone(Position position, Move move) {
    return possible.find(position, move).filter(safety::isSafe).isPresent();
  }

  /** Returns a safe move with each safe placement, and also with none if placing is optional. */
  public List<Move> withSafePlacements(Position position, Move move) {
    return withPlacements(resolve(position, move))
        .filter(safety::isPlacementSafe)
        .map(ResolvedMove::move)
        .toList();
  }

  private Stream<ResolvedMove> withPlacements(ResolvedMove move) {
    return stages.hasPlacements()
        ? placements.all(transition.beforePlacement(move)).stream().map(move::as)
        : Stream.of(move);
  }

  /** Resolves a move that is known to be possible. */
  public ResolvedMove resolve(Position position, Move move) {
    return possible.resolve(position, move);
  }

  /** Plays a possible move. The result has an en passant square if any piece could use it. */
  public Position after(ResolvedMove move) {
    return transition.after(move);
  }

  /** Returns the position after the effects, given the position after the move itself. */
  public Position afterEffects(ResolvedMove move, Position moved) {
    return transition.afterEffects(move, moved);
  }

  /** Returns a ply that leads to the position after a move and its effects. */
  public Ply beforePlacement(ResolvedMove move) {
    return transition.beforePlacement(move);
  }

  public Position afterPlacement(Ply ply, Placement placement) {
    return transition.afterPlacement(ply, placement);
  }

  public List<Piece> piecesToPlace(Ply ply, Placements choices) {
    return placements.piecesToPlace(ply, choices);
  }

  public boolean isDoubleStep(Board board, Square from, Square to) {
    return enPassant.isDoubleStep(board, from, to);
  }

  public boolean hasEnPassantVictim(Position position) {
    return enPassant.hasVictim(position);
  }

  /** Returns the pieces that a legal move and its effects take off the board. */
  public ImmutableList<Piece> capturedBy(Position position, Move move) {
    ResolvedMove resolved = resolve(position, move.withoutPlacement());
    Ply ply = transition.beforePlacement(resolved);
    return stages.hasEffects()
        ? LostPieces.of(ply, transition.afterMove(resolved).board())
        : ply.captured();
  }

  /** Returns the safe moves between two squares, one for each promotion, without placements. */
  public List<Move> safeMoves(Position position, Square from, Square to) {
    return possible.between(position, from, to).stream()
        .filter(safety::isSafe)
        .map(ResolvedMove::move)
        .toList();
  }

  /** Returns the violation from the first filter that rejects a safe move. */
  private Optional<Violation> whyFiltered(Position position, Move move) {
    List<RuleChange.Filter> filters = stages.filters;
    Ply ply = ply(resolve(position, move), this::isSafe);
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
          .filter(safety::isSafe)
          .flatMap(this::withPlacements)
          .filter(safety::isPlacementSafe)
          .map(move -> ply(move, this::isSafe))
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
  private Ply ply(ResolvedMove resolved, BiPredicate<Position, Move> mayReply) {
    return new LazyPly(stages.rules, resolved.before(), resolved.move()) {
      @Override
      protected Position findAfter() {
        return withoutUselessEnPassant(transition.after(resolved), mayReply);
      }

      @Override
      protected ResolvedMove resolved() {
        return resolved;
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
      for (ResolvedMove capture :
          possible.between(position, from, position.enPassant().orElseThrow())) {
        if (withPlacements(capture).anyMatch(move -> mayPlay.test(position, move.move()))) {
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
