package dev.rookery.puzzles.internal.pictures;

import dev.rookery.core.Ply;

/** The mates that a line can still reach. */
public interface Prospects {
  /** Rules nothing out. */
  Prospects UNKNOWN =
      new Prospects() {
        @Override
        public boolean isKnown() {
          return false;
        }

        @Override
        public boolean isEmpty() {
          return false;
        }

        @Override
        public Prospects after(Ply ply) {
          return this;
        }

        @Override
        public Prospects within(int attackerMoves, int defenderMoves) {
          return this;
        }
      };

  boolean isKnown();

  /** Returns whether no mate can be reached. */
  boolean isEmpty();

  /** Returns those that are left after a ply. They are for one thread. */
  Prospects after(Ply ply);

  /** Returns those that fewer moves can reach. */
  Prospects within(int attackerMoves, int defenderMoves);
}
