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

  /** Returns whether no target can be reached. */
  boolean isEmpty();

  /** Returns the targets still reachable after a ply. The result is not thread-safe. */
  Targets after(Ply ply);

  /** Returns the targets reachable with the given, smaller numbers of moves. */
  Targets within(int attackerMoves, int defenderMoves);
}
