package dev.rookery.notation.internal.hash;

import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Counts keys of up to 128 bits, in 18 to 20 bytes each. The first long of a key must be evenly
 * spread, as a digest is. Any bits of the second long that the keys do not use hold the count.
 *
 * <p>The keys are split by their top bits among many open-addressed arrays, so that growing never
 * needs much more memory than the table already has.
 */
public final class CountingTable {
  private static final int ARRAY_BITS = 8;

  /** A key and its count. */
  public record Entry(long first, long second, long count) {}

  private final long countMask;

  /** Each slot is two longs, and a pair of zeros is a free one. */
  private final long[][] arrays = new long[1 << ARRAY_BITS][16];

  private final int[] sizes = new int[arrays.length];

  /** Keeps counts in the given number of low bits of the second long. With 0, this is a set. */
  public CountingTable(int countBits) {
    this.countMask = (1L << countBits) - 1;
  }

  /** Counts a key, and returns whether it is new. */
  public boolean add(long first, long second) {
    int index = (int) (first >>> (Long.SIZE - ARRAY_BITS));
    long[] array = arrays[index];
    int slot = find(array, first, second);
    boolean isNew = isFree(array, slot);
    array[slot] = first;
    array[slot + 1] = second | Math.min(countMask, (array[slot + 1] & countMask) + 1);
    if (isNew && ++sizes[index] > 0.9 * array.length / 2 - 1) {
      arrays[index] = grown(array);
    }
    return isNew;
  }

  private long[] grown(long[] array) {
    long[] larger = new long[array.length + array.length / 16 * 2];
    for (int slot = 0; slot < array.length; slot += 2) {
      if (!isFree(array, slot)) {
        int free = find(larger, array[slot], array[slot + 1] & ~countMask);
        System.arraycopy(array, slot, larger, free, 2);
      }
    }
    return larger;
  }

  /** Returns the slot that holds a key, or else the free one where it belongs. */
  private int find(long[] array, long first, long second) {
    int slot = 2 * (int) (((first & 0xFFFFFFFFL) * (array.length / 2)) >>> Integer.SIZE);
    while (!isFree(array, slot)
        && (array[slot] != first || (array[slot + 1] & ~countMask) != second)) {
      slot = slot + 2 == array.length ? 0 : slot + 2;
    }
    return slot;
  }

  private static boolean isFree(long[] array, int slot) {
    return (array[slot] | array[slot + 1]) == 0;
  }

  /** Returns the entries a group at a time, with the groups in the unsigned order of their keys. */
  public Iterable<Stream<Entry>> groups() {
    return Lists.transform(Arrays.asList(arrays), this::entries);
  }

  private Stream<Entry> entries(long[] array) {
    return IntStream.iterate(0, i -> i < array.length, i -> i + 2)
        .filter(i -> !isFree(array, i))
        .mapToObj(i -> new Entry(array[i], array[i + 1] & ~countMask, array[i + 1] & countMask));
  }
}
