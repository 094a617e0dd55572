package dev.rookery.core;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.collect.ImmutableList;
import java.io.Serializable;
import org.immutables.value.Value;

/** One thing wrong with a move or a position: a reason for programs, and a sentence for people. */
@Value.Immutable
public abstract class Violation implements Serializable {
  private static final long serialVersionUID = 1;

  Violation() {}

  /** Returns the violation with the given reason, message and squares. */
  public static Violation of(Reason reason, String message, Iterable<Square> squares) {
    return ImmutableViolation.builder().reason(reason).message(message).squares(squares).build();
  }

  /** Returns the kind of error. */
  @JsonProperty
  public abstract Reason reason();

  /** Returns a message for a player: "the knight on c3 is pinned by the bishop on a5". */
  @JsonProperty
  public abstract String message();

  /** Returns the squares concerned, in the order that the message names them. */
  @JsonProperty
  public abstract ImmutableList<Square> squares();

  /** Returns the message. */
  @Override
  public final String toString() {
    return message();
  }
}
