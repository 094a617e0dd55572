package dev.rookery.rules.internal.setup;

import dev.rookery.rules.RuleChange;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Replaces the stack overflow that occurs when a rule change calls a method of the rules whose
 * result depends on that change. Catching the overflow costs correct rules nothing, whereas
 * counting nested calls would slow them by a tenth.
 */
@SuppressWarnings("serial")
final class RecursionException extends IllegalStateException {
  /** The names of the changes whose stages were on the call stack, outermost first. */
  private final Deque<String> running = new ArrayDeque<>();

  private RecursionException(Throwable overflow) {
    super(overflow);
  }

  /** Records that an overflow, or this exception, propagated through a stage of a change. */
  static RecursionException through(RuleChange change, Throwable thrown) {
    RecursionException exception =
        thrown instanceof RecursionException known ? known : new RecursionException(thrown);
    exception.running.addFirst(change.name());
    return exception;
  }

  /** Blames the change that made the first re-entrant call to any change. */
  @Override
  public String getMessage() {
    List<String> entered = new ArrayList<>();
    for (String change : running) {
      if (entered.contains(change)) {
        return entered.get(entered.size() - 1)
            + " asks the rules a question whose answer depends on the change itself, so the"
            + " calls never end. To see the moves of a position, use Turn.moves().";
      }
      entered.add(change);
    }
    return running.getLast() + " has overflowed the stack";
  }
}
