package dev.rookery.notation.internal.pgn;

import dev.rookery.notation.internal.scanner.Fault;
import dev.rookery.notation.internal.scanner.Warning;
import java.util.ArrayList;
import java.util.List;

/** Gives games their numbers and lines in the whole input, which no one block can know. */
final class Numbering {
  private long games;
  private long lines;
  private List<Warning> leftOver = List.of();
  private boolean hasToldOfEncoding;

  <T> Visit<T> next(Visit<T> visit) {
    List<Warning> warnings =
        visit.warnings().isEmpty() && leftOver.isEmpty() ? List.of() : warnings(visit);
    leftOver = List.of();
    Fault fault = visit.fault();
    return new Visit<>(
        visit.visitor(),
        ++games,
        lines + visit.line(),
        visit.result(),
        warnings,
        fault == null ? null : fault.below(lines));
  }

  private List<Warning> warnings(Visit<?> visit) {
    List<Warning> warnings = new ArrayList<>(leftOver);
    for (Warning warning : visit.fault() == null ? visit.warnings() : List.<Warning>of()) {
      boolean isOfEncoding = warning.message().equals(Warning.NOT_UTF_8);
      if (!isOfEncoding || !hasToldOfEncoding) {
        warnings.add(warning.below(lines));
      }
      hasToldOfEncoding |= isOfEncoding;
    }
    return warnings;
  }

  /** Moves on past a block that has been read. */
  void pass(GameWalker block) {
    if (leftOver.isEmpty()) {
      leftOver = block.leftOver().stream().map(warning -> warning.below(lines)).toList();
    }
    lines += block.lines();
  }
}
