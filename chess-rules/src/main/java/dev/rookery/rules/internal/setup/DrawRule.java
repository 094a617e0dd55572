package dev.rookery.rules.internal.setup;

import static com.google.common.base.Preconditions.checkArgument;

/** The counts at which a draw may be claimed and is automatic. 0 means never. */
public record DrawRule(int claim, int automatic) {
  public static final DrawRule FIDE_MOVES = new DrawRule(50, 75);
  public static final DrawRule FIDE_REPETITIONS = new DrawRule(3, 5);

  public DrawRule {
    checkArgument(
        claim >= 0 && automatic >= 0, "a draw rule cannot count to %s and %s", claim, automatic);
  }
}
