package dev.rookery.notation.internal.pgn;

import static dev.rookery.notation.pgn.PgnWarning.Kind.NOT_UTF_8;

import dev.rookery.notation.internal.scanner.Fault;
import dev.rookery.notation.internal.scanner.TextPosition;
import dev.rookery.notation.pgn.PgnWarning;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Does what needs the games in order: it gives them their numbers and lines in the whole input,
 * which no one block can know, and leaves out those that are not selected.
 */
final class GameNumbering {
  private long games;
  private long lines;
  private boolean hasToldOfEncoding;
  final AtomicLong leftOut = new AtomicLong();

  /** Returns whether the game is kept. */
  boolean add(VisitedGame<?> visit) {
    visit.number = ++games;
    visit.line += lines;
    Fault fault = visit.fault;
    Selection selection = visit.selection;
    if (fault != null) {
      TextPosition place = new TextPosition(lines + fault.place().line(), fault.place().column());
      visit.fault = new Fault(fault.kind(), place, fault.found(), fault.message());
    } else if (selection != null && !(selection.isNew(visit.result) && selection.matches())) {
      leftOut.incrementAndGet();
      return false;
    } else if (!visit.warnings.isEmpty()) {
      visit.warnings.removeIf(warning -> hasToldOfEncoding && warning.kind() == NOT_UTF_8);
      hasToldOfEncoding |= visit.warnings.stream().anyMatch(warning -> warning.kind() == NOT_UTF_8);
      visit.warnings.replaceAll(
          old -> new PgnWarning(old.kind(), lines + old.line(), old.column(), old.message()));
    }
    return true;
  }

  /** Moves on past a block that has been read. */
  void pass(GameWalker block) {
    lines += block.lines();
  }
}
