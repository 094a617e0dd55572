package dev.rookery.core;

import com.google.common.collect.ImmutableList;
import org.immutables.value.Value;

/** One thing wrong with a move or a position: a reason for programs, and a sentence for people. */
@Value.Immutable
@ValueStyle
public abstract class Violation {
  Violation() {}

  /** Returns the violation with these parts. */
  public static Violation of(Reason reason, String message, Iterable<Square> squares) {
    return ImmutableViolation.builder().reason(reason).message(message).squares(squares).build();
  }

  /** Returns what kind of fault it is. */
  public abstract Reason reason();

  /** Returns words fit to show a player: "the knight on c3 is pinned by the bishop on a5". */
  public abstract String message();

  /** Returns the squares concerned, in the order that the message names them. */
  public abstract ImmutableList<Square> squares();

  /** Returns the message. */
  @Override
  public final String toString() {
    return message();
  }
}
