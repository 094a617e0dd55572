package dev.rookery.notation.internal.scanner;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Searches bytes eight at a time, since every byte of the input passes through here. */
public final class ByteSearch {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ONES = 0x0101010101010101L;
  private static final long TOP_BITS = 0x8080808080808080L;

  /** The control bytes that matter, which are zero and the line ends, all lie below this. */
  private static final int PAST_CONTROLS = '\r' + 1;

  private ByteSearch() {}

  /**
   * Returns the index of the next byte that is one of two or a control byte, or else {@code to}.
   */
  public static int eitherOrControl(byte[] bytes, int from, int to, char one, char other) {
    int at = from;
    for (; at <= to - Long.BYTES; at += Long.BYTES) {
      long word = (long) WORDS.get(bytes, at);
      long found =
          below(word ^ (ONES * one), 1)
              | below(word ^ (ONES * other), 1)
              | below(word, PAST_CONTROLS);
      if (found != 0) {
        return at + Long.numberOfTrailingZeros(found) / Byte.SIZE;
      }
    }
    while (at < to
        && bytes[at] != one
        && bytes[at] != other
        && (bytes[at] & 0xff) >= PAST_CONTROLS) {
      at++;
    }
    return at;
  }

  /** Returns the index of the next control byte or byte outside ASCII, or else {@code to}. */
  public static int unusual(byte[] bytes, int from, int to) {
    int at = from;
    for (; at <= to - Long.BYTES; at += Long.BYTES) {
      long word = (long) WORDS.get(bytes, at);
      long found = ((word - ONES * PAST_CONTROLS) | word) & TOP_BITS;
      if (found != 0) {
        return at + Long.numberOfTrailingZeros(found) / Byte.SIZE;
      }
    }
    while (at < to && bytes[at] >= PAST_CONTROLS) {
      at++;
    }
    return at;
  }

  /** Returns the index of the last brace before an index, or -1. */
  public static int lastBrace(byte[] bytes, int before) {
    int end = before;
    for (; end >= Long.BYTES; end -= Long.BYTES) {
      long word = (long) WORDS.get(bytes, end - Long.BYTES);
      if ((below(word ^ (ONES * '{'), 1) | below(word ^ (ONES * '}'), 1)) != 0) {
        break;
      }
    }
    while (end > 0 && bytes[end - 1] != '{' && bytes[end - 1] != '}') {
      end--;
    }
    return end - 1;
  }

  /** Subtracting from all eight bytes at once sets the top bit of the first that was smaller. */
  private static long below(long word, int bound) {
    return (word - ONES * bound) & ~word & TOP_BITS;
  }

  /**
   * Returns how many of the eight bytes at an index are letters and digits, before the first that
   * is not.
   */
  static int lettersAndDigits(byte[] bytes, int at) {
    long word = (long) WORDS.get(bytes, at);
    long low = word & ~TOP_BITS;
    long wanted = (within(low, '0', '9') | within(low | ONES * ('a' - 'A'), 'a', 'z')) & ~word;
    return Long.numberOfTrailingZeros(~wanted & TOP_BITS) / Byte.SIZE;
  }

  /** Sets the top bit of each byte in a range, among bytes whose top bits are clear. */
  private static long within(long low, char first, char last) {
    return (low + ONES * (0x80 - first)) & ~(low + ONES * (0x7f - last));
  }
}
