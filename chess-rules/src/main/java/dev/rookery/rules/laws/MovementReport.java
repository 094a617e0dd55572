package dev.rookery.rules.laws;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.Movement;
import dev.rookery.rules.laws.internal.checks.Counterexample;
import dev.rookery.rules.laws.internal.checks.MovementLaw;
import dev.rookery.rules.laws.internal.checks.PieceTrial;
import dev.rookery.rules.laws.internal.checks.TestedPiece;
import java.util.List;
import org.immutables.value.Value;

/** The result of trying the {@link MovementLaws} on a fixed sample of boards, without jqwik. */
@Value.Immutable
public abstract class MovementReport {
  MovementReport() {}

  /** Tries every law on 1,024 boards, except those that the movement is declared to break. */
  public static MovementReport of(Movement movement) {
    TestedPiece piece = TestedPiece.of(movement);
    List<PieceTrial> sample = piece.sample();
    ImmutableMovementReport.Builder report = ImmutableMovementReport.builder();
    for (MovementLaw law : MovementLaw.values()) {
      if (law.whySkipped(movement).isEmpty()) {
        report.addLaws(law.toString());
      }

      law.counterexample(sample).ifPresent(failure -> report.putFailures(law.toString(), failure));
    }
    return report.symmetries(piece.observedSymmetries()).build();
  }

  /** Returns the names of the laws tried. */
  public abstract ImmutableList<String> laws();

  /**
   * Maps the name of each broken law to a message that shows a board that breaks it. The most basic
   * law comes first.
   */
  public abstract ImmutableMap<String, String> failures();

  /** Returns the symmetries that held on every board, whether claimed or not. */
  public abstract ImmutableSet<Symmetry> symmetries();

  /** Returns the most basic failure in full, followed by the names of any other broken laws. */
  @Override
  public final String toString() {
    return Counterexample.summary(laws(), failures());
  }
}
