package dev.rookery.rules.internal.setup;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import dev.rookery.core.Board;
import dev.rookery.core.Outcome;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.Placements;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleChange.Capture;
import dev.rookery.rules.RuleChange.CaptureEffect;
import dev.rookery.rules.RuleChange.Check;
import dev.rookery.rules.RuleChange.Drops;
import dev.rookery.rules.RuleChange.Effect;
import dev.rookery.rules.RuleChange.Ending;
import dev.rookery.rules.RuleChange.Filter;
import dev.rookery.rules.RuleChange.Paralysis;
import dev.rookery.rules.RuleChange.Passing;
import dev.rookery.rules.RuleChange.Placing;
import dev.rookery.rules.RuleChange.Repetition;
import dev.rookery.rules.RuleChange.SelfCapture;
import dev.rookery.rules.RuleChange.Swap;
import dev.rookery.rules.RuleChange.Tally;
import dev.rookery.rules.RuleChange.Victims;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import dev.rookery.rules.internal.ResolvedMove;
import dev.rookery.rules.internal.ResolvedPly;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rule changes, grouped by stage. Every call to a stage goes through this class. */
public final class Stages {
  public final RuleSet rules;

  /** The stages in use. A {@link CaptureEffect} does not count as an {@link Effect}. */
  public final ImmutableSet<Class<?>> kinds;

  /** Whether a piece that attacks a royal piece may fail to give check. */
  public final boolean mayWaiveChecks;

  public final ImmutableList<Capture> captures;
  public final ImmutableList<Filter> filters;
  public final ImmutableList<Repetition> repetitions;
  private final Paralysis[] paralyses;
  private final Swap[] swaps;
  private final Passing[] passings;
  private final SelfCapture[] selfCaptures;
  private final Victims[] victims;
  private final @Nullable Placing placing;
  private final Drops[] drops;
  private final Effect[] effects;
  private final Check[] checks;
  private final Tally[] tallies;
  private final Ending[] endings;

  /** The rules are only passed on to the stages. */
  public Stages(RuleSet rules, List<RuleChange> changes) {
    this.rules = rules;
    kinds = changes.stream().flatMap(Stages::kindsOf).collect(toImmutableSet());
    paralyses = select(changes, Paralysis.class);
    drops = select(changes, Drops.class);
    swaps = select(changes, Swap.class);
    passings = select(changes, Passing.class);
    selfCaptures = select(changes, SelfCapture.class);
    victims = select(changes, Victims.class);
    Placing[] placings = select(changes, Placing.class);
    placing = placings.length == 0 ? null : placings[0];
    checkArgument(
        placings.length <= 1,
        "a move can make only one placement, so %s cannot be combined",
        Stream.of(placings).map(RuleChange::name).collect(joining(" and ")));
    repetitions = ImmutableList.copyOf(select(changes, Repetition.class));
    captures = ImmutableList.copyOf(select(changes, Capture.class));
    effects = select(changes, Effect.class);
    checks = select(changes, Check.class);
    tallies = select(changes, Tally.class);
    filters = ImmutableList.copyOf(select(changes, Filter.class));
    endings = select(changes, Ending.class);
    mayWaiveChecks = paralyses.length + captures.size() + checks.length > 0;
  }

  /** Finds the stages by reflection, so that a new one cannot be overlooked. */
  private static Stream<Class<?>> kindsOf(RuleChange change) {
    return Stream.of(RuleChange.class.getClasses())
        .filter(kind -> kind.isInstance(change) && kind != RuleChange.Symmetric.class)
        .filter(kind -> kind != Effect.class || !(change instanceof CaptureEffect));
  }

  private static <T> T[] select(List<RuleChange> changes, Class<T> stage) {
    return Iterables.toArray(Iterables.filter(changes, stage), stage);
  }

  public boolean hasDrops() {
    return drops.length > 0;
  }

  public boolean hasEffects() {
    return effects.length > 0;
  }

  public boolean hasPlacements() {
    return placing != null;
  }

  /** Returns the friendly pieces that any change lets a piece swap places with. */
  public SquareSet swapPartners(Position position, Square from) {
    SquareSet partners = SquareSet.of();
    for (Swap change : swaps) {
      partners = partners.union(call(change, () -> change.partners(rules, position, from)));
    }
    return partners;
  }

  public boolean hasVictims() {
    return victims.length > 0;
  }

  /** Returns the squares that any change names as further victims of a move. */
  public SquareSet victims(Board board, Square from, Square to) {
    SquareSet squares = SquareSet.of();
    for (Victims change : victims) {
      squares = squares.union(call(change, () -> change.victims(rules, board, from, to)));
    }
    return squares;
  }

  public boolean mayCaptureFriend(Board board, Square from, Square friend) {
    for (SelfCapture change : selfCaptures) {
      if (call(change, () -> change.mayCapture(rules, board, from, friend))) {
        return true;
      }
    }
    return false;
  }

  public boolean mayPass(Position position) {
    for (Passing change : passings) {
      if (call(change, () -> change.mayPass(rules, position))) {
        return true;
      }
    }
    return false;
  }

  /** Returns the placements that all the moves of a position share, or null if they may differ. */
  public @Nullable Placements uniformPlacements(Position position) {
    return placing instanceof RuleChange.UniformPlacing change
        ? call(change, () -> change.placements(position))
        : null;
  }

  public Placements placements(Ply ply) {
    Placing change = requireNonNull(placing);
    return call(change, () -> change.placements(ply));
  }

  /** Calls a stage. The stages that run on every move repeat this catch, to avoid the lambda. */
  private static <T> T call(RuleChange change, Supplier<T> stage) {
    try {
      return stage.get();
    } catch (StackOverflowError | RecursionException e) {
      throw RecursionException.through(change, e);
    }
  }

  public SquareSet paralysed(Position position) {
    SquareSet paralysed = SquareSet.of();
    for (Paralysis change : paralyses) {
      try {
        paralysed = paralysed.union(change.paralysed(rules, position));
      } catch (StackOverflowError | RecursionException e) {
        throw RecursionException.through(change, e);
      }
    }
    return paralysed;
  }

  /** Returns the squares on which every change lets the side to move drop a type. */
  public SquareSet dropSquares(Position position, PieceType type) {
    SquareSet squares = hasDrops() ? SquareSet.all() : SquareSet.of();
    for (Drops change : drops) {
      try {
        squares = squares.intersection(change.dropSquares(rules, position, type));
      } catch (StackOverflowError | RecursionException e) {
        throw RecursionException.through(change, e);
      }
    }
    return squares;
  }

  public Optional<Square> landing(
      Capture change, Board board, Square from, Square victim, Square landing) {
    try {
      return change.landing(rules, board, from, victim, landing);
    } catch (StackOverflowError | RecursionException e) {
      throw RecursionException.through(change, e);
    }
  }

  /** Returns the position after the effects, given the position after the move itself. */
  public Position afterEffects(ResolvedMove move, Position moved) {
    Position next = moved;
    for (Effect change : effects) {
      if (change instanceof CaptureEffect ? !move.victims().isEmpty() : !move.move().isPass()) {
        try {
          next =
              next.withBoard(
                  change.affect(new ResolvedPly(rules, move, next)).withSize(moved.size()));
        } catch (StackOverflowError | RecursionException e) {
          throw RecursionException.through(change, e);
        }
      }
    }
    return next;
  }

  /** Returns the attackers of a royal piece that every {@link Check} stage accepts. */
  public SquareSet checkers(Position position, Square royal, SquareSet attackers) {
    SquareSet checkers = attackers;
    for (Check change : checks) {
      SquareSet given = checkers;
      checkers = call(change, () -> change.checkers(rules, position, royal, given));
      if (!checkers.difference(given).isEmpty()) {
        throw new IllegalStateException(
            change.name()
                + " returns "
                + checkers.difference(given)
                + " from its Check stage, which can only choose among the attackers; to add a way of giving check, implement RuleChange.Victims");
      }
    }
    return checkers;
  }

  /** Returns the position after the tallies, given the position after the effects. */
  public Position afterTallies(ResolvedMove move, Position affected) {
    Position next = affected;
    for (Tally change : tallies) {
      try {
        next = change.tally(new ResolvedPly(rules, move, next));
      } catch (StackOverflowError | RecursionException e) {
        throw RecursionException.through(change, e);
      }
      if (next.turn() != affected.turn() || !next.board().equals(affected.board())) {
        String error =
            next.turn() != affected.turn()
                ? " changes the side to move, but a turn is always one move by one side"
                : " changes the board in its Tally, which only an Effect may do";
        throw new IllegalStateException(change.name() + error);
      }
    }
    return next;
  }

  public Predicate<Ply> allowed(Filter change, Turn turn) {
    try {
      return change.allowed(turn);
    } catch (StackOverflowError | RecursionException e) {
      throw RecursionException.through(change, e);
    }
  }

  /** Applies the test that a filter has returned from {@link #allowed}. */
  public boolean passes(Filter change, Predicate<Ply> test, Ply ply) {
    try {
      return test.test(ply);
    } catch (StackOverflowError | RecursionException e) {
      throw RecursionException.through(change, e);
    }
  }

  /** Returns the first outcome that an {@link Ending} stage reports, if any. */
  public Optional<Outcome> ending(Turn turn) {
    for (Ending change : endings) {
      try {
        Optional<Outcome> outcome = change.outcome(turn);
        if (outcome.isPresent()) {
          return outcome;
        }
      } catch (StackOverflowError | RecursionException e) {
        throw RecursionException.through(change, e);
      }
    }
    return Optional.empty();
  }
}
