package dev.rookery.rules.laws.internal.checks;

import com.google.common.base.Strings;
import org.jspecify.annotations.Nullable;

/** Thrown by a check that finds a law broken. {@link Counterexample} turns it into a message. */
@SuppressWarnings("serial")
final class BrokenLaw extends RuntimeException {
  final String detail;

  BrokenLaw(String format, @Nullable Object... args) {
    super(null, null, false, false); // Shrinking throws many of these, and needs no stack trace.
    detail = Strings.lenientFormat(format, args);
  }

  static void require(boolean condition, String format, @Nullable Object... args) {
    if (!condition) {
      throw new BrokenLaw(format, args);
    }
  }
}
