package dev.rookery.puzzles.internal.targets;

import dev.rookery.core.Ply;

/** The final positions that a line can still reach. */
public interface Targets {
  /** Rules nothing out. */
  Targets UNKNOWN =
      new Targets() {
        @Override
        public boolean isKnown() {
          return false;
        }

        @Override
        public boolean isEmpty() {
          return false;
        }

        @Override
        public Targets after(Ply ply) {
          return this;
        }

        @Override
        public Targets within(int attackerMoves, int defenderMoves) {
          return this;
        }
      };

  boolean isKnown();

  /** Returns whether none can be reached. */
  boolean isEmpty();

  /** Returns those that are left after a ply. They are for one thread. */
  Targets after(Ply ply);

  /** Returns those that fewer moves can reach. */
  Targets within(int attackerMoves, int defenderMoves);
}
