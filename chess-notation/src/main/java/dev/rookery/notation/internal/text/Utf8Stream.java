package dev.rookery.notation.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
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
  private final ByteBuffer pending = ByteBuffer.allocate(3 * chars.length).flip();
  private final CharsetEncoder encoder = UTF_8.newEncoder();

  /** Wraps a reader. Closing this stream closes the reader. */
  public Utf8Stream(Reader reader) {
    this.reader = reader;
  }

  @Override
  public int read() throws IOException {
    return fill() ? pending.get() & 0xff : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (!fill()) {
      return -1;
    }
    int count = Math.min(length, pending.remaining());
    pending.get(into, offset, count);
    return count;
  }

  @Override
  public int available() throws IOException {
    return pending.hasRemaining() || reader.ready() ? 1 : 0;
  }

  private boolean fill() throws IOException {
    if (!pending.hasRemaining()) {
      int count = reader.read(chars, 0, CHUNK);
      if (count > 0 && Character.isHighSurrogate(chars[count - 1])) {
        count += Math.max(0, reader.read(chars, count, 1));
      }
      CharBuffer text = CharBuffer.wrap(chars, 0, Math.max(0, count));
      pending.clear();
      while (encoder.reset().encode(text, pending, true).isError()) {
        text.get();
        pending.put((byte) 0xFF);
      }
      pending.flip();
    }
    return pending.hasRemaining();
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
