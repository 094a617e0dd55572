package dev.rookery.notation.pgn;

import dev.rookery.notation.internal.text.Encodings;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of the input from the start of the current game on. Indexes count from that start, and
 * asking for one reads as much as is needed. A failure to read looks like the end of the input, and
 * is kept for the caller to report.
 */
final class ByteWindow {
  static final int END = -1;

  /** The buffer starts small, for the many callers who read one game, and grows if it fills. */
  private static final int FIRST_LENGTH = 1 << 13;

  private static final int USUAL_LENGTH = 1 << 16;

  private final InputStream in;
  private byte[] buffer = new byte[FIRST_LENGTH];
  private int start;
  private int end;
  private boolean isExhausted;
  private @Nullable IOException failure;
  private Place place = new Place(1, 1);

  ByteWindow(InputStream in) {
    this.in = in;
  }

  /** Returns a table of bytes for {@link #find}, from a string whose characters are those bytes. */
  static boolean[] anyOf(String bytes) {
    boolean[] table = new boolean[256];
    bytes.chars().forEach(each -> table[each] = true);
    return table;
  }

  int at(int index) {
    return start + index < end ? buffer[start + index] & 0xff : atAfterReading(index);
  }

  private int atAfterReading(int index) {
    while (start + index >= end) {
      if (!readMore()) {
        return END;
      }
    }
    return buffer[start + index] & 0xff;
  }

  /**
   * Returns the index of the next wanted byte, or else of the input's end, but at most {@code
   * limit}.
   */
  int find(boolean[] wanted, int from, int limit) {
    int index = from;
    while (index < limit && at(index) != END) {
      byte[] bytes = buffer;
      int stop = start + Math.min(limit, end - start);
      for (int next = start + index; next < stop; next++) {
        if (wanted[bytes[next] & 0xff]) {
          return next - start;
        }
      }
      index = stop - start;
    }
    return index;
  }

  private boolean readMore() {
    if (end == buffer.length) {
      boolean grows = buffer.length < USUAL_LENGTH || end - start > buffer.length / 2;
      byte[] target = grows ? new byte[buffer.length + buffer.length / 2] : buffer;
      System.arraycopy(buffer, start, target, 0, end - start);
      buffer = target;
      end -= start;
      start = 0;
    }
    try {
      int count = isExhausted ? END : in.read(buffer, end, buffer.length - end);
      isExhausted = count < 0;
      end += Math.max(0, count);
    } catch (IOException e) {
      failure = e;
      isExhausted = true;
    }
    return !isExhausted;
  }

  /** Returns up to so many bytes as text, fewer if the input ends. */
  String text(int from, int length) {
    at(from + length - 1);
    return Encodings.decode(
        buffer, Math.min(end, start + from), Math.min(end, start + from + length));
  }

  byte[] copy(int length) {
    return Arrays.copyOfRange(buffer, start, start + length);
  }

  Place placeOf(int index) {
    return place.after(buffer, start, start + index);
  }

  /** Forgets the bytes before an index, or a few less so as to split no character or line end. */
  int release(int index) {
    int count = index;
    while (count > Math.max(0, index - 3)
        && ((at(count) & 0xC0) == 0x80 || (at(count) == '\n' && at(count - 1) == '\r'))) {
      count--;
    }
    place = placeOf(count);
    start += count;
    return count;
  }

  /** Returns why the input ended early, and then forgets it. */
  Optional<IOException> takeFailure() {
    Optional<IOException> taken = Optional.ofNullable(failure);
    failure = null;
    return taken;
  }
}
