package dev.rookery.rules.internal.legality;

import static com.google.common.base.Preconditions.checkElementIndex;

import dev.rookery.core.Outcome;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleChange.Filter;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import dev.rookery.rules.internal.mechanics.Side;
import dev.rookery.rules.internal.mechanics.Sides;
import dev.rookery.rules.internal.mechanics.Stages;
import dev.rookery.rules.internal.mechanics.Transition;
import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A position's safe moves as the filters so far have left them, found only when they are asked for.
 * It is for one thread, and lives as long as one question about the position.
 */
final class Candidates implements Turn {
  /** What every position's candidates are made with. */
  record Source(
      Sides sides, Stages stages, Transition transition, Safety safety, MoveGenerator generator) {
    /** Returns the candidates after all the filters. */
    Candidates of(Position position) {
      Candidates candidates = new Candidates(this, position, null, null);
      for (Filter filter : stages.filters) {
        candidates = new Candidates(this, position, candidates, filter);
      }
      return candidates;
    }
  }

  private static final int UNKNOWN = -1;

  private final Source source;
  private final Position position;
  private final @Nullable Candidates unfiltered;
  private final @Nullable Filter filter;
  private @Nullable Predicate<Ply> test;
  private int count = UNKNOWN;
  private int captureCount = UNKNOWN;
  private @Nullable MoveBuffer codes;
  private @Nullable CheckCandidates checkMasks;

  private Candidates(
      Source source, Position position, @Nullable Candidates unfiltered, @Nullable Filter filter) {
    this.source = source;
    this.position = position;
    this.unfiltered = unfiltered;
    this.filter = filter;
  }

  @Override
  public RuleSet rules() {
    return source.stages.rules;
  }

  @Override
  public Position position() {
    return position;
  }

  @Override
  public List<Ply> moves() {
    return new Moves();
  }

  @Override
  public boolean canCapture() {
    return captureCount() > 0;
  }

  private int captureCount() {
    if (captureCount == UNKNOWN) {
      captureCount =
          unfiltered == null
              ? source.generator.countCaptures(position)
              : allowed(Filter.CAPTURES).size;
    }
    return captureCount;
  }

  private Predicate<Ply> test() {
    if (test == null) {
      test = unfiltered == null || filter == null ? Filter.ANY : filter.allowed(unfiltered);
    }
    return test;
  }

  MoveBuffer codes() {
    if (codes == null) {
      codes =
          unfiltered == null ? source.generator.list(position, null) : unfiltered.allowed(test());
    }
    return codes;
  }

  int count() {
    if (codes != null) {
      return codes.size;
    } else if (count == UNKNOWN) {
      count =
          unfiltered != null ? unfiltered.countAllowed(test()) : source.generator.count(position);
    }
    return count;
  }

  /** Returns whether a side in check has a move, mostly without counting them. */
  boolean hasEvasion() {
    return (unfiltered == null && source.generator.showsAKingsStep(position)) || count() > 0;
  }

  @SuppressWarnings("ReferenceEquality") // The constants are known by identity.
  private int countAllowed(Predicate<Ply> test) {
    if (test == Filter.ANY) {
      return count();
    } else if (test == Filter.CAPTURES) {
      return captureCount();
    } else if (test == Filter.NO_CHECKS && unfiltered == null) {
      return count() - countChecks();
    }
    return allowed(test).size;
  }

  private int countChecks() {
    MoveBuffer likely =
        source.generator.list(position, CheckCandidates.of(position, source.sides, source.stages));
    int checks = 0;
    for (int i = 0; i < likely.size; i++) {
      checks += source.safety.givesCheck(position, likely.moves[i]) ? 1 : 0;
    }
    return checks;
  }

  private MoveBuffer allowed(Predicate<Ply> test) {
    MoveBuffer all = codes();
    MoveBuffer out = new MoveBuffer(all.size);
    for (int i = 0; i < all.size; i++) {
      if (test.test(new Candidate(all.moves[i]))) {
        out.add(all.moves[i]);
      }
    }
    return out;
  }

  /** Returns the first filter's refusal of a safe move, or null if they all let it pass. */
  @Nullable Refusal whyFiltered(int move) {
    if (unfiltered == null || filter == null) {
      return null;
    }
    Refusal earlier = unfiltered.whyFiltered(move);
    Ply ply = new Candidate(move);
    return earlier != null || test().test(ply) ? earlier : Refusal.of(filter.refusal(ply));
  }

  /**
   * Returns the first ending that a change sees, or else the loss of a side whose royal pieces are
   * gone.
   */
  Optional<Outcome> ending() {
    for (RuleChange.Ending change : source.stages.endings) {
      Optional<Outcome> outcome = change.outcome(this);
      if (outcome.isPresent()) {
        return outcome;
      }
    }
    if (source.stages.effects.length == 0) {
      return Optional.empty();
    } else if (hasLostItsRoyals(source.sides.toMove(position))) {
      return Optional.of(Outcome.loss("king-destroyed"));
    }
    return hasLostItsRoyals(source.sides.waiting(position))
        ? Optional.of(Outcome.win("king-destroyed"))
        : Optional.empty();
  }

  private boolean hasLostItsRoyals(Side side) {
    return !side.royalTypes.isEmpty() && side.royals(position.board()) == 0;
  }

  private boolean mayCheck(int move) {
    if (checkMasks == null) {
      checkMasks = CheckCandidates.of(position, source.sides, source.stages);
    }
    return checkMasks == null || checkMasks.includes(move);
  }

  /** Lists the moves only when one of them is asked for. */
  private final class Moves extends AbstractList<Ply> implements RandomAccess {
    @Override
    public Ply get(int index) {
      return new Candidate(codes().moves[checkElementIndex(index, codes().size)]);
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

  private final class Candidate extends Transition.CodedPly {
    Candidate(int move) {
      super(source.transition, position, move);
    }

    @Override
    public Position after() {
      return source.safety.after(position, code);
    }

    @Override
    public boolean givesCheck() {
      return mayCheck(code) && source.safety.givesCheck(position, code);
    }
  }
}
