package dev.rookery.puzzles.internal.popeye;

import java.util.Optional;

/**
 * One position of a problem as written in its file. A problem without twins has just one.
 *
 * @param letter a, b and so on, or empty if the problem has no twins
 * @param changes the commands that derive the twin from the diagram
 * @param line the line where the twin begins, or where its error is
 * @param error why the twin could not be read, in which case the draft is empty
 */
public record Twin(
    String letter, String changes, int line, ProblemDraft draft, Optional<String> error) {
  static Twin unreadable(String letter, Words.ReadError error) {
    return new Twin(
        letter, "", error.line, ProblemDraft.EMPTY, Optional.ofNullable(error.getMessage()));
  }
}
