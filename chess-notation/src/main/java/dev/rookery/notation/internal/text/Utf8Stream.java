package dev.rookery.notation.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;

/**
 * A reader's text as UTF-8. Half of a surrogate pair becomes a byte that is invalid in UTF-8. There
 * is no read-ahead, so text before an error is delivered.
 */
public final class Utf8Stream extends InputStream {
  private static final int CHUNK = 8192;

  private final Reader reader;
  private final char[] chars = new char[CHUNK + 1];
  private final ByteBuffer pending = ByteBuffer.allocate(3 * chars.length);
  private int start;
  private final CharsetEncoder encoder = UTF_8.newEncoder();

  /** Wraps a reader. Closing this stream closes the reader. */
  public Utf8Stream(Reader reader) {
    this.reader = reader;
  }

  @Override
  public int read() throws IOException {
    return fill() ? pending.get(start++) & 0xff : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (!fill()) {
      return -1;
    }
    int count = Math.min(length, pending.position() - start);
    System.arraycopy(pending.array(), start, into, offset, count);
    start += count;
    return count;
  }

  @Override
  public int available() throws IOException {
    return start < pending.position() || reader.ready() ? 1 : 0;
  }

  private boolean fill() throws IOException {
    if (start == pending.position()) {
      int count = reader.read(chars, 0, CHUNK);
      if (count > 0 && Character.isHighSurrogate(chars[count - 1])) {
        count += Math.max(0, reader.read(chars, count, 1));
      }
      CharBuffer text = CharBuffer.wrap(chars, 0, Math.max(0, count));
      ((Buffer) pending).clear(); // Android lacks the override in ByteBuffer.
      start = 0;
      while (encoder.reset().encode(text, pending, true).isError()) {
        text.get();
        pending.put((byte) 0xFF);
      }
    }
    return start < pending.position();
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
