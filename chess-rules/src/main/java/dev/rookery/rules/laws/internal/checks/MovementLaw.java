package dev.rookery.rules.laws.internal.checks;

import static dev.rookery.core.PieceType.PAWN;

import com.google.common.base.Ascii;
import dev.rookery.core.Board;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.Movement;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The laws of a {@link Movement}, written once for the jqwik properties and for the report. */
public enum MovementLaw {
  MOVES_ONLY_TO_EMPTY_SQUARES {
    @Override
    Optional<String> fault(Trial trial) {
      SquareSet occupied = trial.moves().intersection(trial.board().occupied());
      return occupied.isEmpty()
          ? Optional.empty()
          : Optional.of("moves onto the occupied " + occupied);
    }
  },

  NEVER_ATTACKS_ITS_OWN_SQUARE {
    @Override
    Optional<String> fault(Trial trial) {
      return trial.attacks().contains(trial.from())
          ? Optional.of("attacks itself")
          : Optional.empty();
    }
  },

  ATTACKS_WHERE_IT_WOULD_CAPTURE {
    @Override
    Optional<String> fault(Trial trial) {
      Piece enemy = Piece.of(trial.side().opposite(), PAWN);
      SquareSet attacks = trial.attacks();
      return trial.board().squares(enemy.color()).with(trial.from()).complement().stream()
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

  DOES_NOT_WRAP_ROUND_THE_EDGE {
    @Override
    Optional<String> fault(Trial trial) {
      return WrapRound.find(trial)
          .map(
              target ->
                  "reaches " + target + " by leaving the board and coming back on the other side");
    }
  },

  KEEPS_NO_STATE {
    @Override
    Optional<String> fault(Trial trial) {
      List<SquareSet> first = List.of(trial.moves(), trial.attacks());
      for (Symmetry symmetry : Symmetry.values()) {
        // Other questions in between show up a cache that is keyed by too little.
        Trial other = trial.under(symmetry).on(Board.empty());
        List<SquareSet> unused = List.of(other.moves(), other.attacks(), other.moves());
        List<SquareSet> again = List.of(trial.moves(), trial.attacks());
        if (!again.equals(first)) {
          return Optional.of("had the moves and attacks " + first + ", and then " + again);
        }
      }
      return Optional.empty();
    }
  },

  BLACK_IS_WHITE_TURNED_ROUND {
    @Override
    Optional<String> fault(Trial trial) {
      Trial turned = trial.under(Symmetry.HALF_TURN).withColorsSwapped();
      return trial.compare(
          Symmetry.HALF_TURN, turned, "with the board turned and the colours swapped");
    }
  },

  HAS_THE_SYMMETRIES_IT_CLAIMS {
    @Override
    Optional<String> fault(Trial trial) {
      return trial.claimed().stream()
          .sorted()
          .flatMap(
              symmetry ->
                  trial.compare(symmetry, trial.under(symmetry), "under " + symmetry).stream())
          .findFirst();
    }
  };

  /** Says what the piece does wrong, as the end of a sentence about it. */
  abstract Optional<String> fault(Trial trial);

  /**
   * Returns the message for a trial that breaks this law, with the board made as small as it can
   * be.
   */
  public final Optional<String> counterexample(Trial trial) {
    String subject = "The " + trial.side() + " piece on " + trial.from() + " ";
    return Counterexample.find(
        toString(),
        Position.of(trial.board(), trial.side()),
        SquareSet.of(trial.from()),
        position ->
            fault(trial.on(position.board()))
                .map(fault -> subject + fault + (fault.contains("\n") ? "" : ".")));
  }

  @Override
  public final String toString() {
    return Ascii.toLowerCase(name()).replace('_', ' ');
  }

  /** Returns the symmetries that a movement is taken to claim if no one says otherwise. */
  public static Set<Symmetry> usualClaims(Movement movement) {
    return movement instanceof MovePattern pattern
        ? pattern.symmetries()
        : EnumSet.allOf(Symmetry.class);
  }
}
