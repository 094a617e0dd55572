package dev.rookery.notation.engine;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Move;
import java.util.Optional;
import org.immutables.value.Value;

/** The result of an engine's search. */
@Value.Immutable
public abstract class Analysis {
  Analysis() {}

  /** Returns the engine's best move, which is legal, or nothing if the game is over. */
  public abstract Optional<Move> best();

  /** Returns the engine's latest report on each line, the best first. The list may be empty. */
  public abstract ImmutableList<EngineLine> lines();
}
