package dev.rookery.notation.engine;

import static com.google.common.base.Preconditions.checkArgument;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.immutables.value.Value;

/**
 * When a search ends: at the first of its limits, or with none when it is {@linkplain
 * UciEngine#stop stopped}.
 */
@Value.Immutable
@ValueStyle
public abstract class SearchLimit {
  SearchLimit() {}

  /** Returns a search for one line that goes on until it is stopped. */
  public static SearchLimit none() {
    return ImmutableSearchLimit.builder().lines(1).build();
  }

  /** Returns the depth in plies. */
  public abstract OptionalInt depth();

  /** Returns the time. */
  public abstract Optional<Duration> time();

  /** Returns the number of nodes. */
  public abstract OptionalLong nodes();

  /** Returns how many of the best lines are wanted. */
  public abstract int lines();

  /** Returns this limit with a depth, of at least 1. */
  public abstract SearchLimit withDepth(int plies);

  /** Returns this limit with a time, from a millisecond to a year. */
  public abstract SearchLimit withTime(Duration time);

  /** Returns this limit with a number of nodes, of at least 1. */
  public abstract SearchLimit withNodes(long nodes);

  /** Returns this limit asking for so many lines. */
  public abstract SearchLimit withLines(int lines);

  @Value.Check
  final void check() {
    checkArgument(
        depth().orElse(1) >= 1 && nodes().orElse(1) >= 1 && lines() >= 1,
        "a depth, and a number of nodes or lines, is at least 1");
    checkArgument(
        time().stream()
            .allMatch(time -> time.toDays() <= 365 && !time.isNegative() && time.toMillis() >= 1),
        "a time is from a millisecond to a year");
  }

  final String toCommand() {
    String limits =
        (depth().isPresent() ? " depth " + depth().getAsInt() : "")
            + (nodes().isPresent() ? " nodes " + nodes().getAsLong() : "")
            + time().map(time -> " movetime " + time.toMillis()).orElse("");
    return "go" + (limits.isEmpty() ? " infinite" : limits);
  }
}
