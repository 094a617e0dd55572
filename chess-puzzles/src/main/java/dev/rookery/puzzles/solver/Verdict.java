package dev.rookery.puzzles.solver;

import com.google.common.base.Ascii;

/** Whether a problem is sound. More verdicts may be added. */
public enum Verdict {
  /** The problem has as many solutions as intended, by default one, and none that is shorter. */
  SOUND,
  /** The problem has more solutions than intended, and none that is shorter. */
  COOKED,
  /** The problem can be solved in fewer moves than stipulated. */
  SHORT,
  /** A complete search found no solution. */
  NO_SOLUTION,
  /** The search was stopped, so there may be solutions that it did not find. */
  UNFINISHED,
  /** The problem has some solutions, but fewer than intended, and none that is shorter. */
  TOO_FEW;

  /** Returns the name in lower case with hyphens, such as {@code no-solution}. */
  @Override
  public String toString() {
    return Ascii.toLowerCase(name()).replace('_', '-');
  }
}
