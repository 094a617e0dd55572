package dev.rookery.core;

import com.google.common.base.Ascii;

/** A draw that a player may ask for. Until one does, the game goes on. */
public enum Claim {
  /** The position has stood at least three times. */
  THREEFOLD_REPETITION,
  /** Each side has made at least 50 moves with no capture or pawn move. */
  FIFTY_MOVES;

  /** Returns the name in lower case with hyphens, such as {@code fifty-moves}. */
  @Override
  public String toString() {
    return Ascii.toLowerCase(name()).replace('_', '-');
  }
}
