package dev.rookery.puzzles.cli.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import com.google.common.io.CountingInputStream;
import com.google.common.primitives.Ints;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.ArchiveException;
import org.apache.commons.compress.archivers.ArchiveStreamFactory;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.jspecify.annotations.Nullable;
import org.tukaani.xz.MemoryLimitException;
import org.tukaani.xz.XZInputStream;

/**
 * Opens gzip, bzip2, xz, Zstandard, zip and tar, known by their first bytes rather than by name.
 */
public final class Archives {
  private static final int MOST_LAYERS = 4;
  private static final int BUFFER = 1 << 16;

  /** A tar's first header, which is the most that any format needs to be known by. */
  private static final int HEAD_LENGTH = 512;

  /** The library also knows formats whose marks are so short that text can start with them. */
  private static final ImmutableSet<String> FORMATS =
      ImmutableSet.of("gz", "bzip2", "xz", "zstd", "zip", "tar", "7z");

  /**
   * The library does not know the skippable frame that Zstandard starts with if compressed in
   * parallel.
   */
  private static final Pattern SKIPPABLE_FRAME = Pattern.compile("[P-_]\\*M\u0018");

  /** Takes each plain stream that was found. It must not close it. */
  public interface Visitor {
    /**
     * An optional stream is an archive's member that may well be something else, such as a picture.
     */
    void visit(String name, InputStream content, boolean isOptional) throws IOException;

    /** Hears of a stream that cannot be unpacked. Any after it are still visited. */
    void miss(String name, String why);

    /**
     * Hears of a packed stream that is damaged or, if the cause is an {@link EOFException}, cut
     * short. Any after it are still visited.
     */
    void fail(String name, IOException cause);
  }

  private Archives() {}

  /** Visits all that a file holds. It throws only if a file that is not packed cannot be read. */
  public static void unpack(String name, InputStream in, Visitor visitor) throws IOException {
    unpack(name, new Head(in, null), visitor, false, MOST_LAYERS);
  }

  private static void unpack(
      String name, Head head, Visitor visitor, boolean isOptional, int layersLeft)
      throws IOException {
    String format = head.format();
    if (format.isEmpty()) {
      visitor.visit(name, head, isOptional);
    } else if (format.equals("7z")) {
      visitor.miss(
          name,
          "7z cannot be read as a stream; unpack it first, as in: 7z x -so FILE | chess pgn -");
    } else if (layersLeft == 0) {
      visitor.miss(name, "it is compressed more than " + MOST_LAYERS + " times over");
    } else {
      try {
        switch (format) {
          case "zip" -> unzip(name, head, visitor, layersLeft - 1);
          case "tar" -> untar(name, head, visitor, layersLeft - 1);
          default -> {
            try (InputStream plain = decompress(format, new BufferedInputStream(head, BUFFER))) {
              unpack(name, new Head(plain, head), visitor, isOptional, layersLeft - 1);
              // A checksum is checked only at the very end.
              plain.transferTo(OutputStream.nullOutputStream());
            }
          }
        }
      } catch (MemoryLimitException e) {
        visitor.miss(
            name,
            "this archive needs a "
                + e.getMemoryNeeded() / 1024
                + " MiB dictionary; allow Java more memory, as with JAVA_TOOL_OPTIONS=-Xmx"
                + e.getMemoryNeeded() / 512
                + "m");
      } catch (IOException e) {
        visitor.fail(name, head.explain(e));
      }
    }
  }

  private static InputStream decompress(String format, BufferedInputStream in) throws IOException {
    return switch (format) {
      case "gz" -> new MultiMemberStream(in, GzipCompressorInputStream::new);
      case "bzip2" -> new MultiMemberStream(in, BZip2CompressorInputStream::new);
      case "xz" -> xz(in);
      default -> zstd(in);
    };
  }

  private static InputStream xz(InputStream in) throws IOException {
    // No one array can be larger than the old generation, which is two thirds of the heap.
    return new XZInputStream(
        in, Ints.saturatedCast(Runtime.getRuntime().maxMemory() / 1024 * 2 / 3)) {
      /**
       * Asked for more than its current chunk, the decoder would drop that at a cut in the next.
       */
      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        return super.read(into, offset, Math.min(length, Math.max(1, available())));
      }
    };
  }

  private static InputStream zstd(InputStream in) throws IOException {
    // Told that more is available, the decoder reads on, and at a cut drops what it had decoded.
    InputStream withoutReadingAhead =
        new FilterInputStream(in) {
          @Override
          public int available() {
            return 0;
          }
        };
    try {
      return new ZstdInputStreamNoFinalizer(withoutReadingAhead).setLongMax(31);
    } catch (LinkageError e) {
      throw new IOException(
          "Zstandard is not available on this platform; pipe it in with zstd -dc", e);
    }
  }

  private static void unzip(String name, Head in, Visitor visitor, int layersLeft)
      throws IOException {
    try (CheckedZipStream zip = new CheckedZipStream(in)) {
      for (ZipEntry entry = zip.nextMember(); entry != null; entry = zip.nextMember()) {
        if (!entry.isDirectory()) {
          unpackMember(name, zip.nameOf(entry), new Head(zip, in), visitor, layersLeft);
        }
      }
    }
  }

  private static void untar(String name, Head in, Visitor visitor, int layersLeft)
      throws IOException {
    CountingInputStream counted = new CountingInputStream(in);
    // With its usual, larger blocks the library would skip whatever pads the last one, unseen.
    try (TarArchiveInputStream tar =
        new TarArchiveInputStream(counted, HEAD_LENGTH, UTF_8.name())) {
      long afterLastMember = 0;
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        afterLastMember = counted.getCount() + entry.getSize();
        if (entry.isFile()) {
          unpackMember(name, entry.getName(), new Head(tar, in), visitor, layersLeft);
        }
      }
      // The library takes a cut, or a zeroed header, for the block of zeros that ends an archive.
      if (counted.getCount() < afterLastMember + HEAD_LENGTH || !isAllZeros(counted)) {
        throw new EOFException("the tar archive does not end after its last member");
      }
    }
  }

  private static boolean isAllZeros(InputStream in) throws IOException {
    for (byte[] rest = in.readNBytes(BUFFER); rest.length > 0; rest = in.readNBytes(BUFFER)) {
      if (!Arrays.equals(rest, new byte[rest.length])) {
        return false;
      }
    }
    return true;
  }

  private static void unpackMember(
      String archive, String member, Head content, Visitor visitor, int layersLeft) {
    String name = archive + ":" + member;
    try {
      // macOS stores each file's attributes as a member beside it.
      if (!member.matches("__MACOSX/.*|(.*/)?\\._.*")) {
        unpack(name, content, visitor, !Ascii.toLowerCase(member).contains(".pgn"), layersLeft);
      }
    } catch (IOException e) {
      visitor.fail(name, e);
    }
  }

  /** A stream whose first bytes have been looked at. Closing it leaves the layer outside open. */
  private static final class Head extends InputStream {
    private final InputStream rest;
    private final @Nullable Head outer;
    private boolean isExhausted;
    private final byte[] bytes = new byte[HEAD_LENGTH];
    private int length;
    private int at;

    /** A failure among the first bytes waits for its turn, so that the games before it are read. */
    private @Nullable IOException failure;

    Head(InputStream in, @Nullable Head outer) {
      this.rest = in;
      this.outer = outer;
      try {
        for (int count = 0; count >= 0 && length < HEAD_LENGTH; length += Math.max(0, count)) {
          count = readRest(bytes, length, HEAD_LENGTH - length);
        }
      } catch (IOException e) {
        failure = e;
      }
    }

    /** Returns the library's name for the format, or nothing for plain bytes. */
    String format() {
      String format;
      try {
        format = CompressorStreamFactory.detect(new ByteArrayInputStream(bytes, 0, length));
      } catch (CompressorException notCompressed) {
        format =
            SKIPPABLE_FRAME.matcher(new String(bytes, 0, length, ISO_8859_1)).lookingAt()
                ? "zstd"
                : "";
      }
      try {
        format =
            FORMATS.contains(format)
                ? format
                : ArchiveStreamFactory.detect(new ByteArrayInputStream(bytes, 0, length));
      } catch (ArchiveException noArchive) {
        return "";
      }
      return FORMATS.contains(format) ? format : "";
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int offset, int wanted) throws IOException {
      if (at < length) {
        int count = Math.min(wanted, length - at);
        System.arraycopy(bytes, at, into, offset, count);
        at += count;
        return count;
      } else if (failure != null) {
        throw failure;
      }
      int count = readRest(into, offset, wanted);
      isExhausted = count < 0;
      return count;
    }

    private int readRest(byte[] into, int offset, int wanted) throws IOException {
      try {
        return rest.read(into, offset, wanted);
      } catch (IOException e) {
        throw outer == null ? e : outer.explain(e);
      }
    }

    /** Whatever its reader throws, the stream was cut short if that reader had asked for more. */
    IOException explain(IOException e) {
      return isExhausted && !(e instanceof EOFException) ? new EOFException(e.getMessage()) : e;
    }
  }
}
