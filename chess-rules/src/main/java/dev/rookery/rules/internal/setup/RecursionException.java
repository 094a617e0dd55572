package dev.rookery.rules.internal.setup;

import dev.rookery.rules.RuleChange;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Replaces the stack overflow that follows when a rule change asks the rules a question whose
 * answer depends on that change. Waiting for the overflow costs correct rules nothing, whereas
 * counting the nested calls would slow them by a tenth.
 */
@SuppressWarnings("serial")
final class RecursionException extends IllegalStateException {
  /** The changes whose stages it has passed through, the outermost first. */
  private final Deque<RuleChange> running = new ArrayDeque<>();

  private RecursionException(Throwable overflow) {
    super(overflow);
  }

  /** Notes that an overflow, or its replacement, has passed through a stage of a change. */
  static RecursionException through(RuleChange change, Throwable thrown) {
    RecursionException exception =
        thrown instanceof RecursionException known ? known : new RecursionException(thrown);
    exception.running.addFirst(change);
    return exception;
  }

  /** Blames the change that was running when another, or itself, was first entered again. */
  @Override
  public String getMessage() {
    List<RuleChange> entered = new ArrayList<>();
    for (RuleChange change : running) {
      if (entered.contains(change)) {
        return entered.get(entered.size() - 1).name()
            + " asks the rules a question whose answer depends on the change itself, so the"
            + " calls never end. To see the moves of a position, use Turn.moves().";
      }
      entered.add(change);
    }
    return running.getLast().name() + " has overflowed the stack";
  }
}
