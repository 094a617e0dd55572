package dev.rookery.notation.engine;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Move;
import java.util.Optional;
import org.immutables.value.Value;

/** What an engine found. */
@Value.Immutable
@ValueStyle
public abstract class Analysis {
  Analysis() {}

  /** Returns its choice, which is legal, or nothing if the game is over. */
  public abstract Optional<Move> best();

  /** Returns the last that it said of each line, the best first. An engine need not give any. */
  public abstract ImmutableList<EngineLine> lines();
}
