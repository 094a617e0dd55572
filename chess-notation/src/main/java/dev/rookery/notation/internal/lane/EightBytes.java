package dev.rookery.notation.internal.lane;

import com.google.common.primitives.Longs;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Reads eight bytes at a time. The text must be followed by zeros, at which every search stops. */
final class EightBytes {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ONES = 0x0101010101010101L;
  private static final long TOP_BITS = 0x8080808080808080L;

  private EightBytes() {}

  /** Returns eight bytes as one number, with the first as its lowest byte. */
  static long at(byte[] text, int at) {
    return (long) LONGS.get(text, at);
  }

  /** Returns a text of at most eight ASCII characters as one number. */
  static long of(String text) {
    return at(Arrays.copyOf(text.getBytes(StandardCharsets.US_ASCII), Long.BYTES), 0);
  }

  static String text(long bytes) {
    return new String(
        Longs.toByteArray(Long.reverseBytes(bytes)), 0, length(bytes), StandardCharsets.US_ASCII);
  }

  /** Returns the number of bytes in a text of at most eight. */
  static int length(long text) {
    return Long.BYTES - Long.numberOfLeadingZeros(text) / Byte.SIZE;
  }

  /** Returns how many of the bytes come before a space or a control byte. */
  static int wordLength(long bytes) {
    return Long.numberOfTrailingZeros((bytes - '!' * ONES) & ~bytes & TOP_BITS) / Byte.SIZE;
  }

  /** Returns only the first few bytes, from one to all eight. */
  static long first(int count, long bytes) {
    return bytes & (-1L >>> (Long.SIZE - Byte.SIZE * count));
  }

  /** Finds the next byte that is one of two, is a control byte, or is not ASCII. */
  static int find(byte[] text, int from, char one, char other) {
    for (int at = from; ; at += Long.BYTES) {
      long bytes = at(text, at);
      // Subtracting from all bytes at once sets the top bit of the first that is too small.
      long wanted = ((bytes ^ (one * ONES)) - ONES) | ((bytes ^ (other * ONES)) - ONES);
      long found = (wanted | (bytes - ' ' * ONES) | bytes) & TOP_BITS;
      if (found != 0) {
        return at + Long.numberOfTrailingZeros(found) / Byte.SIZE;
      }
    }
  }
}
