package dev.rookery.rules.laws.internal.checks;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.Movement;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The laws of a {@link Movement}, written once for the jqwik properties and for the reports. */
public enum MovementLaw {
  MOVES_ONLY_TO_EMPTY_SQUARES {
    @Override
    void check(PieceTrial trial) {
      SquareSet occupied = trial.moves().intersection(trial.board().occupied());
      trial.require(occupied.isEmpty(), "moves onto the occupied %s.", occupied);
    }
  },

  NEVER_ATTACKS_ITS_OWN_SQUARE {
    @Override
    void check(PieceTrial trial) {
      trial.require(!trial.attacks().contains(trial.from()), "attacks itself.");
    }
  },

  ATTACKS_WHERE_IT_WOULD_CAPTURE(Movement.TargetDependent.class) {
    @Override
    void check(PieceTrial trial) {
      Piece enemy = Piece.of(trial.side().opposite(), trial.piece().bystanders().asList().get(0));
      SquareSet attacks = trial.attacks();
      SquareSet skipped = trial.board().squares(enemy.color()).with(trial.from());
      for (Square square : trial.position().size().squares().difference(skipped)) {
        boolean captures = trial.on(trial.board().with(square, enemy)).attacks().contains(square);
        if (attacks.contains(square)) {
          trial.require(captures, "attacks %s, but not once an enemy stands there.", square);
        } else {
          trial.require(!captures, "attacks %s only once an enemy stands there.", square);
        }
      }
    }
  },

  DOES_NOT_WRAP_ROUND_THE_EDGE(Movement.WrapsAround.class) {
    @Override
    void check(PieceTrial trial) {
      Square target = WrapAroundCheck.find(trial).orElse(null);
      String format = "reaches %s by leaving the board and coming back on the other side.";
      trial.require(target == null, format, target);
    }
  },

  KEEPS_NO_STATE {
    @Override
    void check(PieceTrial trial) {
      List<SquareSet> first = List.of(trial.moves(), trial.attacks());
      for (Symmetry symmetry : trial.piece().symmetries()) {
        // Other calls in between expose a cache whose key is incomplete.
        PieceTrial other = trial.under(symmetry).alone();
        List<SquareSet> unused = List.of(other.moves(), other.attacks(), other.moves());
        List<SquareSet> again = List.of(trial.moves(), trial.attacks());
        String format = "had the moves and attacks %s, and then %s.";
        trial.require(again.equals(first), format, first, again);
      }
    }
  },
  BLACK_IS_WHITE_TURNED_ROUND(Movement.ColorDependent.class) {
    @Override
    void check(PieceTrial trial) {
      PieceTrial turned = trial.under(Symmetry.HALF_TURN).withColorsSwapped();
      trial.compare(Symmetry.HALF_TURN, turned, "with the board turned and the colours swapped");
    }
  },

  HAS_THE_SYMMETRIES_IT_CLAIMS {
    @Override
    void check(PieceTrial trial) {
      for (Symmetry symmetry : trial.piece().claims()) {
        trial.compare(symmetry, trial.under(symmetry), "under " + symmetry);
      }
    }

    @Override
    String advice(TestedPiece piece) {
      Stream<String> names = piece.observedSymmetries().stream().map(kept -> "Symmetry." + kept);
      return "\nIf that is intended, declare the symmetries that the piece has, in its Movement class:\n"
          + "  public boolean keeps(Symmetry symmetry) { return Set.of("
          + names.collect(joining(", "))
          + ").contains(symmetry); }";
    }
  };

  /** The interface by which a movement declares that it breaks this law on purpose. */
  private final @Nullable Class<? extends Movement> exemption;

  MovementLaw() {
    this(null);
  }

  MovementLaw(@Nullable Class<? extends Movement> exemption) {
    this.exemption = exemption;
  }

  /** Throws {@link BrokenLaw} if the trial breaks this law. */
  abstract void check(PieceTrial trial);

  /** Returns the lines that tell the author of a correct but unusual piece what to declare. */
  String advice(TestedPiece piece) {
    return exemption == null
        ? ""
        : "\nIf that is intended, declare that its class implements Movement."
            + exemption.getSimpleName()
            + ".";
  }

  /** Returns why this law does not apply to a movement, or empty if it applies. */
  public final Optional<String> whySkipped(Movement movement) {
    return Optional.ofNullable(exemption)
        .filter(marker -> marker.isInstance(movement))
        .map(marker -> "the movement implements Movement." + marker.getSimpleName());
  }

  /** Returns the message for the first of the given trials that breaks this law. */
  public final Optional<String> counterexample(List<PieceTrial> trials) {
    return trials.stream().flatMap(trial -> counterexample(trial).stream()).findFirst();
  }

  /** Returns the message for a trial that breaks this law, with irrelevant pieces removed. */
  public final Optional<String> counterexample(PieceTrial trial) {
    if (whySkipped(trial.piece().movement()).isPresent()) {
      return Optional.empty();
    }
    SquareSet essential = SquareSet.of(trial.from());
    Consumer<Position> check = position -> check(trial.on(position.board()));
    return Counterexample.find(
        toString(), trial.position(), essential, check, () -> likelyCause(trial.piece()));
  }

  /** A movement that keeps state can break any other law, and no declaration would mend that. */
  private String likelyCause(TestedPiece piece) {
    return this != KEEPS_NO_STATE && KEEPS_NO_STATE.counterexample(piece.sample()).isPresent()
        ? "\nThe movement also breaks the law \"" + KEEPS_NO_STATE + "\", which may be the cause."
        : advice(piece);
  }

  @Override
  public final String toString() {
    return Ascii.toLowerCase(name()).replace('_', ' ');
  }
}
