package dev.rookery.notation.internal.pgn;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of an input that have been read and are still needed. An offset counts from the start
 * of the input. A failure to read ends the input, and is kept so that it can be reported.
 */
public final class ByteWindow {
  /** The number of zeros that follow the bytes, so that a search needs no test for their end. */
  public static final int PADDING = 16;

  private static final int USUAL_LENGTH = 1 << 18;

  private final InputStream in;
  private byte[] array = new byte[1 << 12]; // Many callers read only one game.
  private long firstOffset;
  private int end;
  boolean isExhausted;
  @Nullable IOException failure;

  public ByteWindow(InputStream in) {
    this.in = in;
  }

  /** Returns a window whose whole input is a copy of some of these bytes. */
  public ByteWindow slice(int from, int to) {
    ByteWindow slice = new ByteWindow(in);
    slice.array = Arrays.copyOfRange(array, from, to + PADDING);
    slice.end = to - from;
    slice.isExhausted = true;
    Arrays.fill(slice.array, slice.end, slice.end + PADDING, (byte) 0);
    return slice;
  }

  /** Returns the array, which is valid until more is read. */
  public byte[] array() {
    return array;
  }

  public int indexOf(long offset) {
    return (int) (offset - firstOffset);
  }

  /** Returns the index after the last byte. */
  public int end() {
    return end;
  }

  /** Returns whether the whole input has been read without a failure. */
  public boolean isComplete() {
    return isExhausted && failure == null;
  }

  /**
   * Reads until a number of bytes follow an offset, if the input has them. Earlier bytes may be
   * discarded.
   *
   * @param waits false to stop at bytes that have not arrived yet
   */
  public void fill(long from, int count, boolean waits) {
    try {
      while (!isExhausted && end - indexOf(from) < count && (waits || in.available() > 0)) {
        makeRoom(from);
        int read = in.read(array, end, array.length - PADDING - end);
        isExhausted = read < 0;
        end += Math.max(0, read);
      }
    } catch (IOException e) {
      failure = e;
      isExhausted = true;
    }
    Arrays.fill(array, end, end + PADDING, (byte) 0);
  }

  private void makeRoom(long neededFrom) {
    if (end == array.length - PADDING) {
      int from = indexOf(neededFrom);
      end -= from;
      boolean grows = array.length < USUAL_LENGTH || end > array.length / 2;
      byte[] target = grows ? new byte[array.length + array.length / 2] : array;
      System.arraycopy(array, from, target, 0, end);
      array = target;
      firstOffset = neededFrom;
    }
  }
}
