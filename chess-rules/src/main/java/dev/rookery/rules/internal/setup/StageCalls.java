package dev.rookery.rules.internal.setup;

import static java.util.Objects.requireNonNull;

import dev.rookery.rules.RuleChange;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rule changes whose stages are running on one thread. It notices a change that keeps asking
 * the rules a question whose answer depends on that change, which would overflow the stack.
 */
final class StageCalls implements AutoCloseable {
  private static final int DEEPEST = 100;
  private static final ThreadLocal<StageCalls> CURRENT = ThreadLocal.withInitial(StageCalls::new);

  private final @Nullable RuleChange[] running = new RuleChange[DEEPEST];
  private int depth;

  /** Notes that a stage of a change runs until the result is closed. */
  static StageCalls enter(RuleChange change) {
    StageCalls calls = CURRENT.get();
    if (calls.depth == DEEPEST) {
      throw new IllegalStateException(
          calls.causeOfRecursion().name()
              + " asks the rules a question whose answer depends on the change itself, so the"
              + " calls would never end. To see the moves of a position, use Turn.moves().");
    }
    calls.running[calls.depth++] = change;
    return calls;
  }

  /** Returns the change that was running when another, or itself, was first entered again. */
  private RuleChange causeOfRecursion() {
    List<@Nullable RuleChange> stack = Arrays.asList(running);
    int repeat = 1;
    while (repeat < DEEPEST && stack.indexOf(stack.get(repeat)) == repeat) {
      repeat++;
    }
    return requireNonNull(stack.get(repeat - 1));
  }

  @Override
  public void close() {
    running[--depth] = null;
  }
}
