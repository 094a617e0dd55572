package dev.rookery.notation.internal.pgn;

import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnOptions.Detail;
import dev.rookery.notation.pgn.PgnResult;
import dev.rookery.notation.pgn.PgnVisitor;

/** Decides whether a good game is kept. It visits the game first, and gets no final call. */
public interface Selection extends PgnVisitor<Selection> {

  /** Returns whether the game passes the filter. This does not depend on other games. */
  boolean matches();

  /** Returns whether the game is not a duplicate. Called for each game that matches, in order. */
  boolean isNew(PgnResult result);

  /** Returns how much of a game a visitor is given. A selection needs no annotations. */
  static Detail detailFor(PgnVisitor<?> visitor, PgnOptions options) {
    boolean onlyChecks = visitor instanceof Selection && options.detail() == Detail.EVERYTHING;
    return onlyChecks ? Detail.CHECKED_MAIN_LINE : options.detail();
  }
}
