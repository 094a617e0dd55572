package dev.rookery.rules.internal.legality;

import dev.rookery.core.Reason;
import dev.rookery.core.Square;
import dev.rookery.core.Violation;
import java.util.List;
import java.util.function.Supplier;

/** Why a move is illegal. Most refusals are never shown, so the words are made on demand. */
record Refusal(Reason reason, Supplier<String> message, List<Square> squares) {
  static Refusal of(Violation violation) {
    return new Refusal(violation.reason(), violation::message, violation.squares());
  }

  Violation violation() {
    return Violation.of(reason, message.get(), squares);
  }
}
