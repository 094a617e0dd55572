package dev.rookery.notation.internal.lane;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.common.primitives.Longs;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Reads a text eight bytes at a time. Zeros must follow the text, and every search stops at them.
 */
record EightBytes(ByteBuffer text) {
  private static final long ONES = 0x0101010101010101L;
  private static final long TOP_BITS = 0x8080808080808080L;

  static EightBytes over(byte[] text) {
    return new EightBytes(ByteBuffer.wrap(text).order(ByteOrder.LITTLE_ENDIAN));
  }

  /** Returns eight bytes as one number, with the first as its lowest byte. */
  long at(int index) {
    return text.getLong(index);
  }

  /** Returns a text of at most eight ASCII characters as one number. */
  static long pack(String text) {
    return over(Arrays.copyOf(text.getBytes(US_ASCII), Long.BYTES)).at(0);
  }

  static String unpack(long bytes) {
    return new String(Longs.toByteArray(Long.reverseBytes(bytes)), 0, length(bytes), US_ASCII);
  }

  /** Returns the number of bytes in a packed text. */
  static int length(long bytes) {
    return Long.BYTES - Long.numberOfLeadingZeros(bytes) / Byte.SIZE;
  }

  /** Returns only the first one to eight of the bytes. */
  static long first(int count, long bytes) {
    return bytes & (-1L >>> (Long.SIZE - Byte.SIZE * count));
  }

  static boolean startsWith(long bytes, long prefix) {
    return first(length(prefix), bytes) == prefix;
  }

  /** Returns how many of the bytes come before a space or a control byte. */
  static int wordLength(long bytes) {
    return Long.numberOfTrailingZeros((bytes - '!' * ONES) & ~bytes & TOP_BITS) / Byte.SIZE;
  }

  /** Finds the next brace, bar, tilde, control byte or byte outside ASCII. */
  int findBraceOrUnusual(int from) {
    for (int index = from; ; index += Long.BYTES) {
      long bytes = at(index);
      long found = ((bytes + (0x80 - '{') * ONES) | (bytes - ' ' * ONES) | bytes) & TOP_BITS;
      if (found != 0) {
        return index + Long.numberOfTrailingZeros(found) / Byte.SIZE;
      }
    }
  }

  /** Finds the next byte that is one of two, is a control byte, or is not ASCII. */
  int find(int from, char one, char other) {
    for (int index = from; ; index += Long.BYTES) {
      long bytes = at(index);
      // Subtracting from all bytes at once sets the top bit of the first that is too small.
      long wanted = ((bytes ^ (one * ONES)) - ONES) | ((bytes ^ (other * ONES)) - ONES);
      long found = (wanted | (bytes - ' ' * ONES) | bytes) & TOP_BITS;
      if (found != 0) {
        return index + Long.numberOfTrailingZeros(found) / Byte.SIZE;
      }
    }
  }
}
