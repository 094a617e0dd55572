package dev.rookery.puzzles.internal.popeye;

/** One thing to solve in a file: a problem, a twin of it, or the duplex half of either. */
public sealed interface Entry {
  Place place();

  /**
   * Where an entry stands.
   *
   * @param problem its problem's number, from 1
   * @param twin a, b and so on, or empty if the problem has no twin
   * @param heading the authors, origins and titles of its problem
   * @param line where it begins, or where its fault is
   */
  record Place(int problem, String twin, boolean isDuplex, String heading, int line) {}

  record Solvable(Place place, Problem problem) implements Entry {}

  record Unreadable(Place place, String cause) implements Entry {}
}
