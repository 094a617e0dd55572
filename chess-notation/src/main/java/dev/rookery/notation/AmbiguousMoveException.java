package dev.rookery.notation;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Move;
import dev.rookery.notation.internal.text.Quoting;
import org.jspecify.annotations.Nullable;

/** Thrown when the text of a move matches more than one legal move. */
@SuppressWarnings("serial")
public final class AmbiguousMoveException extends NotationException {
  private final transient @Nullable ImmutableList<Move> candidates;

  AmbiguousMoveException(NotationException error, ImmutableList<Move> candidates) {
    super(
        error.line(),
        error.column(),
        error.expected(),
        error.found(),
        "the ambiguous " + Quoting.quote(error.found()));
    this.candidates = candidates;
  }

  /** Returns the legal moves that the text could mean. Serialization keeps only the message. */
  public ImmutableList<Move> candidates() {
    return candidates == null ? ImmutableList.of() : candidates;
  }
}
