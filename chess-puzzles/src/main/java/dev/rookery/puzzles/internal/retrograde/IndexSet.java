package dev.rookery.puzzles.internal.retrograde;

import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.IntConsumer;

/** A set of indexes that many threads can add to. */
final class IndexSet {
  private final AtomicLongArray words;

  IndexSet(int size) {
    words = new AtomicLongArray(size / Long.SIZE + 1);
  }

  boolean contains(int index) {
    return (words.getPlain(index / Long.SIZE) & (1L << index)) != 0;
  }

  void add(int index) {
    words.accumulateAndGet(index / Long.SIZE, 1L << index, (word, bit) -> word | bit);
  }

  /**
   * Removes and visits the indexes in a range. Both ends of the range must be multiples of 64,
   * except that the range may end at the last index.
   */
  void drain(int start, int end, IntConsumer visitor) {
    for (int first = start; first < end; first += Long.SIZE) {
      long word = words.getPlain(first / Long.SIZE);
      words.setPlain(first / Long.SIZE, 0);
      for (; word != 0; word &= word - 1) {
        visitor.accept(first + Long.numberOfTrailingZeros(word));
      }
    }
  }
}
