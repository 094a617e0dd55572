package dev.rookery.puzzles.solver;

import dev.rookery.rules.RuleSet;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.function.DoubleConsumer;
import org.immutables.value.Value;

/** What a {@link Solver} has been told. */
@Value.Immutable
@ValueStyle
abstract class SolverSettings {
  private static final long USUAL_TABLE_BYTES = 128L << 20;

  abstract RuleSet rules();

  abstract DoubleConsumer progress();

  @Value.Default
  int threads() {
    return 1;
  }

  @Value.Default
  Duration timeout() {
    return ChronoUnit.FOREVER.getDuration();
  }

  @Value.Default
  long tableBytes() {
    return Math.min(USUAL_TABLE_BYTES, Runtime.getRuntime().maxMemory() / 3);
  }

  @Value.Default
  int limit() {
    return 2000;
  }

  @Value.Default
  int intended() {
    return 1;
  }

  @Value.Default
  int mostRefutations() {
    return 0;
  }

  @Value.Default
  boolean playsSet() {
    return false;
  }
}
