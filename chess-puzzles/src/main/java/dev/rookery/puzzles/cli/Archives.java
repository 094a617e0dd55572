package dev.rookery.puzzles.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.google.common.base.Ascii;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Opens gzip, Zstandard and zip, known by their first bytes rather than by a file's name. */
final class Archives {
  private static final int BUFFER = 1 << 16;
  private static final int MOST_LAYERS = 4;

  /** Takes each plain stream that was found. It must not close it. */
  interface Visitor {
    /** An optional stream is a zip's member that may well be something else, such as a picture. */
    void visit(String name, InputStream content, boolean isOptional) throws IOException;
  }

  private Archives() {}

  static void unpack(String name, InputStream in, Visitor visitor) throws IOException {
    unpack(name, in, visitor, false, MOST_LAYERS);
  }

  private static void unpack(
      String name, InputStream raw, Visitor visitor, boolean isOptional, int layersLeft)
      throws IOException {
    Borrowed in = new Borrowed(raw);
    byte[] head = in.readNBytes(4);
    in.unread(head);
    String magic = new String(head, ISO_8859_1);
    boolean isGzip = magic.startsWith("\u001f\u008b");
    // Archives compressed in parallel start with a skippable frame.
    boolean isZstd = magic.equals("(\u00b5/\u00fd") || magic.matches("[P-_]\\*M\u0018");
    if (!isOptional && magic.matches("BZh\\d|\u00fd7zX|7z\u00bc\u00af")) {
      throw new IOException(
          "bzip2, xz and 7z are not read here; unpack it, or pipe it in with the file name -");
    } else if (!isGzip && !isZstd && !magic.equals("PK\3\4")) {
      visitor.visit(name, in, isOptional);
    } else if (layersLeft == 0) {
      throw new IOException("it is compressed more than " + MOST_LAYERS + " times over");
    } else if (isGzip || isZstd) {
      try (InputStream plain = isGzip ? new Gzip(in) : zstd(in)) {
        unpack(name, plain, visitor, isOptional, layersLeft - 1);
      }
    } else {
      unzip(name, new ZipEnd(in), visitor, layersLeft - 1);
    }
  }

  private static InputStream zstd(InputStream in) throws IOException {
    try {
      // This decoder drops what it has decoded if it reads on and meets a cut, so it must not read
      // ahead.
      return new ZstdInputStreamNoFinalizer(
              new FilterInputStream(in) {
                @Override
                public int available() {
                  return 0;
                }
              })
          .setLongMax(31);
    } catch (LinkageError e) {
      throw new IOException(
          "Zstandard is not available on this platform; pipe it in with zstd -dc", e);
    }
  }

  private static void unzip(String name, ZipEnd in, Visitor visitor, int layersLeft)
      throws IOException {
    try (ZipInputStream zip = new ZipInputStream(in, ISO_8859_1)) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        if (!entry.isDirectory() && !entry.getName().startsWith("__MACOSX/")) {
          unpack(
              name + ":" + entry.getName(),
              zip,
              visitor,
              !Ascii.toLowerCase(entry.getName()).contains(".pgn"),
              layersLeft);
        }
      }
      in.requireEndRecord();
    }
  }

  /** A stream that belongs to the layer outside, and so stays open. */
  private static final class Borrowed extends PushbackInputStream {
    private long lastEight;

    Borrowed(InputStream in) {
      super(in, 4);
    }

    @Override
    public int read() throws IOException {
      int next = super.read();
      lastEight = next < 0 ? lastEight : lastEight << 8 | next;
      return next;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      int count = super.read(into, offset, length);
      for (int i = Math.max(0, count - Long.BYTES); i < count; i++) {
        lastEight = lastEight << 8 | (into[offset + i] & 0xff);
      }
      return count;
    }

    /**
     * Returns whether the last bytes read were a gzip trailer, or the zeros that tapes pad one
     * with.
     */
    boolean endsInTrailer(int checksum) {
      return lastEight == 0 || (int) Long.reverseBytes(lastEight) == checksum;
    }

    /**
     * Java's gzip looks for a further member only if more is said to be available, which a pipe may
     * not say.
     */
    @Override
    public int available() {
      return 1;
    }

    @Override
    public void close() {}
  }

  /**
   * Java's gzip takes a cut in a later member's header for the end, so the last bytes are checked.
   */
  private static final class Gzip extends GZIPInputStream {
    private final Borrowed compressed;

    Gzip(Borrowed compressed) throws IOException {
      super(compressed, BUFFER);
      this.compressed = compressed;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      // Reading past a member's end resets the checksum that its trailer holds.
      int checksum = (int) crc.getValue();
      boolean hadEnded = eos;
      int count = super.read(into, offset, length);
      if (count < 0 && !hadEnded && !compressed.endsInTrailer(checksum)) {
        throw new EOFException("the gzip archive does not end where its last member does");
      }
      return count;
    }
  }

  /** Watches for a zip's last record, since Java takes a cut between two members for the end. */
  private static final class ZipEnd extends FilterInputStream {
    private static final int END_RECORD = 0x504b0506;
    private static final int REST_OF_END_RECORD = 18;
    private static final int LONGEST_END_RECORD = REST_OF_END_RECORD + 0x10000;

    private int lastFour;
    private long sinceEndRecord = LONGEST_END_RECORD;

    ZipEnd(InputStream in) {
      super(in);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      int count = in.read(into, offset, length);
      for (int i = 0; i < count; i++) {
        lastFour = lastFour << 8 | (into[offset + i] & 0xff);
        sinceEndRecord = lastFour == END_RECORD ? 0 : sinceEndRecord + 1;
      }
      return count;
    }

    void requireEndRecord() throws IOException {
      transferTo(OutputStream.nullOutputStream());
      if (sinceEndRecord >= LONGEST_END_RECORD || sinceEndRecord < REST_OF_END_RECORD) {
        throw new EOFException("the zip archive has no end");
      }
    }
  }
}
