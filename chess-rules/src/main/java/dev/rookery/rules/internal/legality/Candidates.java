package dev.rookery.rules.internal.legality;

import dev.rookery.core.Outcome;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import java.util.List;
import java.util.Optional;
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
      for (RuleChange.Filter filter : stages.filters) {
        candidates = new Candidates(this, position, candidates, filter);
      }
      return candidates;
    }
  }

  private final Source source;
  private final Position position;
  private final @Nullable Candidates unfiltered;
  private final RuleChange.@Nullable Filter filter;
  private @Nullable MoveBuffer codes;
  private @Nullable CheckCandidates checkMasks;

  private Candidates(
      Source source,
      Position position,
      @Nullable Candidates unfiltered,
      RuleChange.@Nullable Filter filter) {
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
    return new MoveList<>(codes()) {
      @Override
      Ply element(int move) {
        return new Candidate(move);
      }
    };
  }

  MoveBuffer codes() {
    if (codes == null) {
      codes =
          unfiltered == null || filter == null
              ? source.generator.list(position, null)
              : unfiltered.allowed(filter.allowed(unfiltered));
    }
    return codes;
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

  int count() {
    return codes == null && filter == null ? source.generator.count(position) : codes().size;
  }

  /** Returns the first filter's refusal of a safe move, or null if they all let it pass. */
  @Nullable Refusal whyFiltered(int move) {
    if (unfiltered == null || filter == null) {
      return null;
    }
    Refusal earlier = unfiltered.whyFiltered(move);
    Ply ply = new Candidate(move);
    return earlier != null || filter.allowed(unfiltered).test(ply)
        ? earlier
        : Refusal.of(filter.refusal(ply));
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
      return mayCheck(code) && super.givesCheck();
    }
  }
}
