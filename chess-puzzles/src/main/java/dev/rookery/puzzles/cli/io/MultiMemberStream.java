package dev.rookery.puzzles.cli.io;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.CompressorInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads concatenated gzip or bzip2 members. Commons Compress can do that too, but rejects the zeros
 * that pad a file on tape. This class accepts zeros at the very end, and nowhere else.
 */
final class MultiMemberStream extends InputStream {
  /** Opens the member at the start of a stream, and reads no further than its end. */
  interface Format {
    CompressorInputStream open(InputStream in) throws IOException;
  }

  private final BufferedInputStream compressed;
  private final Format format;
  private CompressorInputStream member;
  private @Nullable IOException failure;
  private boolean hasEnded;

  MultiMemberStream(BufferedInputStream compressed, Format format) throws IOException {
    this.compressed = compressed;
    this.format = format;
    this.member = format.open(compressed);
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    int count = hasEnded ? -1 : readMember(into, offset, length);
    while (count < 0 && hasAnotherMember()) {
      member = format.open(compressed);
      count = readMember(into, offset, length);
    }
    return count;
  }

  /** On truncation, returns the bytes decoded so far, and throws on the next call. */
  private int readMember(byte[] into, int offset, int length) throws IOException {
    if (failure != null) {
      throw failure;
    }
    long before = member.getBytesRead();
    try {
      return member.read(into, offset, length);
    } catch (IOException e) {
      failure = e;
      if (member.getBytesRead() == before) {
        throw e;
      }
      return (int) (member.getBytesRead() - before);
    }
  }

  private boolean hasAnotherMember() throws IOException {
    compressed.mark(1);
    int next = compressed.read();
    if (next > 0) {
      compressed.reset();
      return true;
    }
    while (next == 0) {
      next = compressed.read();
    }
    if (next > 0) {
      throw new EOFException("there are zero bytes between the archive's members");
    }
    hasEnded = true;
    return false;
  }
}
