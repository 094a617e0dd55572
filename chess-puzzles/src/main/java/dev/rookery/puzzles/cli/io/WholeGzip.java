package dev.rookery.puzzles.cli.io;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/** Gzip that notices every cut. Java's own takes one in a later member's header for the end. */
final class WholeGzip extends GZIPInputStream {
  private static final int BUFFER = 1 << 16;

  private final Source source;

  private WholeGzip(Source source) throws IOException {
    super(source, BUFFER);
    this.source = source;
  }

  static InputStream open(InputStream compressed) throws IOException {
    return new WholeGzip(new Source(compressed));
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    // Reading past a member's end resets the checksum that its trailer holds.
    int checksum = (int) crc.getValue();
    boolean hadEnded = eos;
    int count = super.read(into, offset, length);
    if (count == -1 && !hadEnded && !source.endsInTrailer(checksum)) {
      throw new EOFException("the gzip archive does not end where its last member does");
    }
    return count;
  }

  /** The compressed bytes, of which it remembers the last eight. */
  private static final class Source extends FilterInputStream {
    private long lastEight;

    Source(InputStream in) {
      super(in);
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) == -1 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      int count = in.read(into, offset, length);
      for (int i = Math.max(0, count - Long.BYTES); i < count; i++) {
        lastEight = lastEight << 8 | (into[offset + i] & 0xff);
      }
      return count;
    }

    /** Returns whether the last bytes were a trailer, or the zeros that tapes pad one with. */
    boolean endsInTrailer(int checksum) {
      return lastEight == 0 || (int) Long.reverseBytes(lastEight) == checksum;
    }

    /** Java looks for a further member only if more is said to be available. A pipe may not say. */
    @Override
    public int available() {
      return 1;
    }
  }
}
