package dev.rookery.puzzles.solver;

import com.google.common.base.Ascii;

/** Whether a problem is sound. More verdicts may be added. */
public enum Verdict {
  /** It has as many solutions as intended, by default one, and none that is shorter. */
  SOUND,
  /** It has more solutions than intended, and none that is shorter. */
  COOKED,
  /** It can be solved in fewer moves than it asks for. */
  SHORT,
  /** A complete search found no solution. */
  NO_SOLUTION,
  /** The search was stopped, so there may be solutions that it did not find. */
  UNFINISHED,
  /** It has some solutions, but fewer than intended, and none that is shorter. */
  TOO_FEW;

  /** Returns the name in lower case with hyphens, such as {@code no-solution}. */
  @Override
  public String toString() {
    return Ascii.toLowerCase(name()).replace('_', '-');
  }
}
