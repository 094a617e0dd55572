package dev.rookery.rules.internal.legality;

import java.util.Arrays;

/** A growing list of move codes. */
final class MoveBuffer {
  int[] moves;
  int size;

  MoveBuffer(int capacity) {
    moves = new int[capacity];
  }

  void add(int move) {
    if (size == moves.length) {
      moves = Arrays.copyOf(moves, 2 * size + 4);
    }
    moves[size++] = move;
  }
}
