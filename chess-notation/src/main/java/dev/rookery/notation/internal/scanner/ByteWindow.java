package dev.rookery.notation.internal.scanner;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of the input from the start of the current game. Indexes count from that start, and
 * input is read on demand. A read failure looks like the end of the input, and is kept for the
 * caller to report.
 */
public final class ByteWindow {
  static final int END = -1;

  /** The buffer starts small, for the many callers who read one game, and grows if it fills. */
  private static final int FIRST_LENGTH = 1 << 13;

  private static final int USUAL_LENGTH = 1 << 16;

  private final InputStream in;
  private byte[] buffer;
  private int start;
  private int end;
  private boolean isExhausted;
  private @Nullable IOException failure;
  private TextPosition place = TextPosition.START;
  private TextPosition mark = TextPosition.START;
  private int markIndex;
  private @Nullable TextPosition zero;
  private @Nullable TextPosition notUtf8;

  public ByteWindow(InputStream in) {
    this.in = in;
    this.buffer = new byte[FIRST_LENGTH];
  }

  /** Returns a window on bytes that have all been read. */
  public ByteWindow(byte[] bytes, int from, int to) {
    this.in = InputStream.nullInputStream();
    this.buffer = bytes;
    this.start = from;
    this.end = to;
    this.isExhausted = true;
  }

  /** Returns the backing array, which is valid until more bytes are read. */
  public byte[] array() {
    return buffer;
  }

  /** Returns the position of index 0 in the backing array. */
  public int offset() {
    return start;
  }

  /** Returns a table of bytes for {@link #find}, from a string whose characters are those bytes. */
  static boolean[] anyOf(String bytes) {
    boolean[] table = new boolean[256];
    bytes.chars().forEach(each -> table[each] = true);
    return table;
  }

  /** Returns the end of the bytes read so far in the backing array. */
  int limit() {
    return end;
  }

  public int at(int index) {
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

  /** Returns the index of the next wanted byte or of the input's end, but at most the limit. */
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

  /** Like {@link #find} for two bytes and the control bytes, but searches eight at a time. */
  int findEitherOrControl(char one, char other, int from, int limit) {
    int index = from;
    while (index < limit && at(index) != END) {
      int stop = start + Math.min(limit, end - start);
      int found = ByteSearch.eitherOrControl(buffer, start + index, stop, one, other);
      index = found - start;
      if (found < stop) {
        break;
      }
    }
    return index;
  }

  private boolean readMore() {
    if (isExhausted) {
      return false;
    }
    if (end == buffer.length) {
      boolean grows = buffer.length < USUAL_LENGTH || end - start > buffer.length / 2;
      byte[] target = grows ? new byte[buffer.length + buffer.length / 2] : buffer;
      System.arraycopy(buffer, start, target, 0, end - start);
      buffer = target;
      end -= start;
      start = 0;
    }
    try {
      int count = in.read(buffer, end, buffer.length - end);
      isExhausted = count < 0;
      end += Math.max(0, count);
    } catch (IOException e) {
      failure = e;
      isExhausted = true;
    }
    return !isExhausted;
  }

  /** Returns the given number of bytes as text, or fewer if the input ends. */
  String text(int from, int length) {
    at(from + length - 1);
    int first = Math.min(end, start + from);
    return new String(buffer, first, Math.min(end - first, length), UTF_8);
  }

  public TextPosition placeOf(int index) {
    if (index < markIndex) {
      markIndex = 0;
    }
    // Places in a game are usually requested in order, so count on from the previous one.
    TextPosition from = markIndex == 0 ? place : mark;
    TextPosition found =
        index == markIndex
            ? from
            : ByteSummary.of(from, buffer, start + markIndex, start + index).end();
    if (index > 0 && buffer[start + index - 1] != '\r') {
      mark = found;
      markIndex = index;
    }
    return found;
  }

  /** Discards the bytes before an index, or a few less to keep a character or CR LF whole. */
  int release(int index) {
    int count = index;
    while (count > Math.max(0, index - 3)
        && ((at(count) & 0xC0) == 0x80 || (at(count) == '\n' && at(count - 1) == '\r'))) {
      count--;
    }
    ByteSummary summary = ByteSummary.of(place, buffer, start, start + count);
    if (zero == null && summary.firstZero() != ByteSummary.NONE) {
      zero = placeOf(summary.firstZero());
    }
    if (notUtf8 == null
        && summary.firstNonAscii() != ByteSummary.NONE
        && !Utf8.isWellFormed(buffer, start, count)) {
      ByteBuffer bytes = ByteBuffer.wrap(buffer, start, count);
      UTF_8.newDecoder().decode(bytes, CharBuffer.allocate(count), true);
      notUtf8 = placeOf(bytes.position() - start);
    }
    place = summary.end();
    markIndex = 0;
    start += count;
    return count;
  }

  /** Returns and clears the place of the first zero among the released bytes, or null. */
  @Nullable TextPosition takeZero() {
    TextPosition taken = zero;
    zero = null;
    return taken;
  }

  /** Like {@link #takeZero}, for text that is not UTF-8. */
  @Nullable TextPosition takeNotUtf8() {
    TextPosition taken = notUtf8;
    notUtf8 = null;
    return taken;
  }

  /** Returns and clears the exception that ended the input early, or null if there is none. */
  @Nullable IOException takeFailure() {
    IOException taken = failure;
    failure = null;
    return taken;
  }
}
