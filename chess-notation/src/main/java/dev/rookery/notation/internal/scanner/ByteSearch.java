package dev.rookery.notation.internal.scanner;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Searches bytes eight at a time, since every byte of the input passes through here. */
public final class ByteSearch {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ONES = 0x0101010101010101L;
  private static final long TOP_BITS = 0x8080808080808080L;

  /** The control bytes that matter, zero and the line ends, are all below this value. */
  private static final int PAST_CONTROLS = '\r' + 1;

  private ByteSearch() {}

  /** Returns the index of the next {@code one}, {@code other} or control byte, or {@code to}. */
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
    int at = before - 1;
    while (at >= 0 && bytes[at] != '{' && bytes[at] != '}') {
      at--;
    }
    return at;
  }

  /** Returns up to eight bytes as one number. */
  public static long pack(byte[] bytes, int from, int to) {
    return from + Long.BYTES <= bytes.length
        ? (long) WORDS.get(bytes, from) & (-1L >>> (Byte.SIZE * (Long.BYTES - (to - from))))
        : pack(Arrays.copyOfRange(bytes, from, from + Long.BYTES), 0, to - from);
  }

  /** Subtracts from all eight bytes at once, which sets the top bit of the first below a bound. */
  private static long below(long word, int bound) {
    return (word - ONES * bound) & ~word & TOP_BITS;
  }

  /** Returns how many of the eight bytes at an index come before a space or a control byte. */
  static int wordLength(byte[] bytes, int at) {
    return Long.numberOfTrailingZeros(below((long) WORDS.get(bytes, at), ' ' + 1)) / Byte.SIZE;
  }
}
