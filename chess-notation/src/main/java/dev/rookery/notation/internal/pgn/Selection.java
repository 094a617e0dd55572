package dev.rookery.notation.internal.pgn;

import dev.rookery.notation.pgn.PgnResult;
import dev.rookery.notation.pgn.PgnVisitor;

/** Decides whether one good game is kept. It hears of the game before any other visitor does. */
public interface Selection {
  /** Returns the visitor that gathers what the decision needs. It is not told of the end. */
  PgnVisitor<?> visitor();

  /** Returns whether the game meets the conditions that concern it alone. */
  boolean matches();

  /** Returns whether no earlier game was the same. It is asked of every good game, in order. */
  boolean isNew(PgnResult result);
}
