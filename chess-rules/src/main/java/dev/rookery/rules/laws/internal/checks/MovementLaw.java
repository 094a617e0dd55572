package dev.rookery.rules.laws.internal.checks;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Board;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.Movement;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The laws of a {@link Movement}, written once for the jqwik properties and for the reports. */
public enum MovementLaw {
  MOVES_ONLY_TO_EMPTY_SQUARES {
    @Override
    Optional<String> fault(PieceTrial trial) {
      SquareSet occupied = trial.moves().intersection(trial.board().occupied());
      return occupied.isEmpty()
          ? Optional.empty()
          : Optional.of("moves onto the occupied " + occupied);
    }
  },

  NEVER_ATTACKS_ITS_OWN_SQUARE {
    @Override
    Optional<String> fault(PieceTrial trial) {
      return trial.attacks().contains(trial.from())
          ? Optional.of("attacks itself")
          : Optional.empty();
    }
  },

  ATTACKS_WHERE_IT_WOULD_CAPTURE(Movement.TargetDependent.class) {
    @Override
    Optional<String> fault(PieceTrial trial) {
      Piece enemy = Piece.of(trial.side().opposite(), trial.piece().bystanders().asList().get(0));
      SquareSet attacks = trial.attacks();
      SquareSet skipped = trial.board().squares(enemy.color()).with(trial.from());
      return trial.position().size().squares().difference(skipped).stream()
          .filter(
              square ->
                  attacks.contains(square)
                      != trial.on(trial.board().with(square, enemy)).attacks().contains(square))
          .findFirst()
          .map(
              square ->
                  attacks.contains(square)
                      ? "attacks " + square + ", but not once an enemy stands there"
                      : "attacks " + square + " only once an enemy stands there");
    }
  },

  DOES_NOT_WRAP_ROUND_THE_EDGE(Movement.WrapsAround.class) {
    @Override
    Optional<String> fault(PieceTrial trial) {
      return WrapAroundCheck.find(trial)
          .map(
              target ->
                  "reaches " + target + " by leaving the board and coming back on the other side");
    }
  },

  KEEPS_NO_STATE {
    @Override
    Optional<String> fault(PieceTrial trial) {
      List<SquareSet> first = List.of(trial.moves(), trial.attacks());
      for (Symmetry symmetry : Symmetry.values()) {
        // Other questions in between show up a cache that is keyed by too little.
        PieceTrial other = trial.under(symmetry).on(Board.empty());
        List<SquareSet> unused = List.of(other.moves(), other.attacks(), other.moves());
        List<SquareSet> again = List.of(trial.moves(), trial.attacks());
        if (!again.equals(first)) {
          return Optional.of("had the moves and attacks " + first + ", and then " + again);
        }
      }
      return Optional.empty();
    }
  },

  BLACK_IS_WHITE_TURNED_ROUND(Movement.ColorDependent.class) {
    @Override
    Optional<String> fault(PieceTrial trial) {
      PieceTrial turned = trial.under(Symmetry.HALF_TURN).withColorsSwapped();
      return trial.compare(
          Symmetry.HALF_TURN, turned, "with the board turned and the colours swapped");
    }
  },

  HAS_THE_SYMMETRIES_IT_CLAIMS {
    @Override
    Optional<String> fault(PieceTrial trial) {
      return trial.piece().claims().stream()
          .sorted()
          .flatMap(
              symmetry ->
                  trial.compare(symmetry, trial.under(symmetry), "under " + symmetry).stream())
          .findFirst();
    }

    @Override
    String advice(TestedPiece piece) {
      String kept =
          piece.observedSymmetries().stream()
              .map(symmetry -> "Symmetry." + symmetry)
              .collect(joining(", "));
      return "\nIf that is intended, declare the symmetries that the piece has, in its Movement class:\n"
          + "  public boolean keeps(Symmetry symmetry) { return Set.of("
          + kept
          + ").contains(symmetry); }";
    }
  };

  /** The order of failures in a report. A movement that keeps state can break any other law. */
  public static final ImmutableSet<MovementLaw> MOST_BASIC_FIRST =
      ImmutableSet.<MovementLaw>builder().add(KEEPS_NO_STATE).add(values()).build();

  /** The interface by which a movement declares that it breaks this law on purpose. */
  private final @Nullable Class<? extends Movement> exemption;

  MovementLaw() {
    this(null);
  }

  MovementLaw(@Nullable Class<? extends Movement> exemption) {
    this.exemption = exemption;
  }

  /** Says what the piece does wrong, as the end of a sentence about it. */
  abstract Optional<String> fault(PieceTrial trial);

  /** Returns the lines that tell the author of a correct but unusual piece what to declare. */
  String advice(TestedPiece piece) {
    return exemption == null
        ? ""
        : "\nIf that is intended, declare that its class implements Movement."
            + exemption.getSimpleName()
            + ".";
  }

  /** Returns why this law does not apply to a movement, if it does not. */
  public final Optional<String> whySkipped(Movement movement) {
    return Optional.ofNullable(exemption)
        .filter(marker -> marker.isInstance(movement))
        .map(marker -> "the movement implements Movement." + marker.getSimpleName());
  }

  /** Returns the message for the first of some trials that breaks this law. */
  public final Optional<String> counterexample(List<PieceTrial> trials) {
    return trials.stream().flatMap(trial -> counterexample(trial).stream()).findFirst();
  }

  /** Returns the message for a trial that breaks this law, with needless pieces taken off. */
  public final Optional<String> counterexample(PieceTrial trial) {
    if (whySkipped(trial.piece().movement()).isPresent()) {
      return Optional.empty();
    }
    String subject = "The " + Piece.of(trial.side(), trial.piece().type()) + " on " + trial.from();
    Function<Position, Optional<String>> describe =
        position ->
            fault(trial.on(position.board()))
                .map(fault -> subject + " " + fault + (fault.contains("\n") ? "" : "."));
    return Counterexample.find(
        toString(),
        trial.position(),
        SquareSet.of(trial.from()),
        describe,
        () -> advice(trial.piece()));
  }

  @Override
  public final String toString() {
    return Ascii.toLowerCase(name()).replace('_', ' ');
  }
}
