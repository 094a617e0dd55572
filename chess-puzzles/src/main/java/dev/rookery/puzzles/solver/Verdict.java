package dev.rookery.puzzles.solver;

import com.google.common.base.Ascii;

/** Whether a problem is sound. More verdicts may be added. */
public enum Verdict {
  /** It has exactly one solution, and none that is shorter. */
  SOUND,
  /** It has several solutions, and none that is shorter. */
  COOKED,
  /** It can be solved in fewer moves than it asks for. */
  SHORT,
  /** A complete search found no solution. */
  NO_SOLUTION,
  /** The search was stopped, so there may be solutions that it did not find. */
  UNFINISHED;

  /** Returns the name in lower case with hyphens, such as {@code no-solution}. */
  @Override
  public String toString() {
    return Ascii.toLowerCase(name()).replace('_', '-');
  }
}
