package dev.rookery.notation.internal.pgn;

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
  public final @Nullable Selection selection;

  /** Whether the game passed the selection's filter, if there is one. */
  public boolean matches;

  public VisitedGame(PgnVisitor<T> visitor, @Nullable Selection selection) {
    this.visitor = visitor;
    this.selection = selection;
  }

  /** Turns the line numbers within a block into line numbers within the whole input. */
  public void addLinesBefore(long lines) {
    line += lines;
    if (error != null) {
      Place place = new Place(lines + error.place().line(), error.place().column());
      error = new GameError(error.kind(), place, error.found(), error.message());
    } else if (!warnings.isEmpty()) {
      warnings.replaceAll(
          old -> new PgnWarning(old.kind(), lines + old.line(), old.column(), old.message()));
    }
  }
}
