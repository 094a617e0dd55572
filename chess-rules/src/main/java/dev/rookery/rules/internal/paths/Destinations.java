package dev.rookery.rules.internal.paths;

import dev.rookery.core.SquareSet;

/** The squares on which a move may end: the empty ones, those of the victims, and both. */
record Destinations(SquareSet occupied, SquareSet empty, SquareSet victims, SquareSet all) {
  static Destinations among(SquareSet wanted, SquareSet occupied, SquareSet victims) {
    SquareSet empty = wanted.difference(occupied);
    SquareSet wantedVictims = wanted.intersection(victims);
    return new Destinations(occupied, empty, wantedVictims, empty.union(wantedVictims));
  }
}
