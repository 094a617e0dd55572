package dev.rookery.puzzles.internal.popeye;

import java.util.Optional;

/**
 * One position of a problem as its file gives it. A problem without twins has just one.
 *
 * @param letter a, b and so on, or empty if the problem has no twins
 * @param changes the words that make it from the diagram
 * @param line where it begins, or where its fault is
 * @param error why it could not be read, in which case the draft is empty
 */
public record Twin(
    String letter, String changes, int line, ProblemDraft draft, Optional<String> error) {
  static Twin unreadable(String letter, Words.Fault fault) {
    return new Twin(
        letter,
        "",
        fault.line,
        ProblemDraft.EMPTY,
        Optional.of(String.valueOf(fault.getMessage())));
  }
}
