package dev.rookery.notation.internal.pgn;

import dev.rookery.notation.internal.scanner.GameError;
import dev.rookery.notation.pgn.PgnResult;
import dev.rookery.notation.pgn.PgnVisitor;
import dev.rookery.notation.pgn.PgnWarning;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A visitor that has visited a game, and everything else that is known about that game. */
public final class VisitedGame<T> {
  public final PgnVisitor<T> visitor;
  public long number;
  public long line;
  public PgnResult result = PgnResult.UNKNOWN;
  public List<PgnWarning> warnings = List.of();
  public @Nullable GameError error;
  final @Nullable Selection selection;

  VisitedGame(PgnVisitor<T> visitor, @Nullable Selection selection) {
    this.visitor = visitor;
    this.selection = selection;
  }
}
