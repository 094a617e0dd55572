package dev.rookery.puzzles.solver;

import dev.rookery.rules.RuleSet;
import java.time.Duration;
import java.util.function.DoubleConsumer;
import org.immutables.value.Value;

/** The options of a {@link Solver}. */
@Value.Immutable
abstract class Settings {
  abstract RuleSet rules();

  abstract DoubleConsumer progress();

  abstract int threads();

  abstract Duration timeout();

  abstract long tableBytes();

  abstract int limit();

  abstract int intended();

  /** Returns the most refutations that a try may have, or 0 if tries are not wanted. */
  abstract int mostRefutations();

  abstract boolean playsSet();
}
