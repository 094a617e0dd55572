package dev.rookery.rules.laws;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Board;
import dev.rookery.core.Piece;
import dev.rookery.core.Square;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.Movement;
import dev.rookery.rules.laws.internal.checks.MovementLaw;
import dev.rookery.rules.laws.internal.checks.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.immutables.value.Value;

/** The result of trying the {@link MovementLaws} on a fixed sample of boards, without jqwik. */
@Value.Immutable
@ValueStyle
public abstract class MovementReport {
  private static final int BOARDS_PER_SQUARE = 16;

  MovementReport() {}

  /**
   * Tries every law on 1,024 boards, with the claims that {@link MovementLaws#symmetries} defaults
   * to.
   */
  public static MovementReport of(Movement movement) {
    List<Trial> trials = trials(movement);
    ImmutableMovementReport.Builder report = ImmutableMovementReport.builder();
    for (MovementLaw law : MovementLaw.values()) {
      report.addLaws(law.toString());
      trials.stream()
          .flatMap(trial -> law.counterexample(trial).stream())
          .findFirst()
          .ifPresent(failure -> report.putFailures(law.toString(), failure));
    }
    for (Symmetry symmetry : Symmetry.values()) {
      if (trials.stream()
          .allMatch(trial -> trial.compare(symmetry, trial.under(symmetry), "").isEmpty())) {
        report.addSymmetries(symmetry);
      }
    }
    return report.build();
  }

  private static List<Trial> trials(Movement movement) {
    Random random = new Random(0);
    Set<Symmetry> claimed = MovementLaw.usualClaims(movement);
    List<Trial> trials = new ArrayList<>();
    for (int round = 0; round < BOARDS_PER_SQUARE; round++) {
      for (Square from : Square.values()) {
        Board board = Board.empty();
        for (int placed = 0; placed < 2 * round; placed++) {
          Piece piece =
              Piece.of(
                  random.nextBoolean() ? WHITE : BLACK,
                  Trial.BYSTANDERS.asList().get(random.nextInt(Trial.BYSTANDERS.size())));
          board = board.with(Square.ofIndex(random.nextInt(64)), piece);
        }
        trials.add(new Trial(movement, claimed, board, from, round % 2 == 0 ? WHITE : BLACK));
      }
    }
    return trials;
  }

  /** Returns the names of the laws tried. */
  public abstract ImmutableList<String> laws();

  /** Returns, by the name of each broken law, a message with a board that breaks it. */
  public abstract ImmutableMap<String, String> failures();

  /** Returns the symmetries that held on every board, whether claimed or not. */
  public abstract ImmutableSet<Symmetry> symmetries();
}
