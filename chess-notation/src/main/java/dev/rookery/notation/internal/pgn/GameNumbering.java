package dev.rookery.notation.internal.pgn;

import dev.rookery.notation.internal.scanner.GameError;
import dev.rookery.notation.internal.scanner.TextPosition;
import dev.rookery.notation.pgn.PgnWarning;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The step that must see the games in order. It assigns game and line numbers relative to the whole
 * input, which a single block cannot know, and drops the games that are not selected.
 */
final class GameNumbering {
  private long games;
  private long lines;

  final AtomicLong skipped = new AtomicLong();

  /** Returns whether the game is kept. */
  boolean add(VisitedGame<?> visit) {
    visit.number = ++games;
    visit.line += lines;
    GameError error = visit.error;
    Selection selection = visit.selection;
    if (error != null) {
      TextPosition place = new TextPosition(lines + error.place().line(), error.place().column());
      visit.error = new GameError(error.kind(), place, error.found(), error.message());
    } else if (selection != null && !(selection.matches() && selection.isNew(visit.result))) {
      skipped.incrementAndGet();
      return false;
    } else if (!visit.warnings.isEmpty()) {

      visit.warnings.replaceAll(
          old -> new PgnWarning(old.kind(), lines + old.line(), old.column(), old.message()));
    }
    return true;
  }

  /** Counts the lines of a block that has been read. */
  void endBlock(GameWalker block) {
    lines += block.lines();
  }
}
