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

/** Unpacks gzip, bzip2, xz, Zstandard, zip and tar, detected by content, not by file name. */
public final class Archives {
  private static final int MAX_LAYERS = 4;
  private static final int BUFFER = 1 << 16;

  /** The length of a tar header. No format needs more bytes to be detected. */
  private static final int HEAD_LENGTH = 512;

  /** Commons Compress detects other formats too, but their short signatures can match text. */
  private static final ImmutableSet<String> FORMATS =
      ImmutableSet.of("gz", "bzip2", "xz", "zstd", "zip", "tar", "7z");

  /** Parallel Zstandard starts with a skippable frame, which the library does not detect. */
  private static final Pattern SKIPPABLE_FRAME = Pattern.compile("[P-_]\\*M\u0018");

  /** Receives each unpacked stream, and must not close it. */
  public interface Visitor {
    /** An optional stream is an archive member that may not be PGN, such as a picture. */
    void visit(String name, InputStream content, boolean isOptional) throws IOException;

    /** Called for a stream that cannot be unpacked. Later streams are still visited. */
    void unreadable(String name, String reason);

    /** Like {@link #unreadable}, for a damaged stream. An EOFException means it is truncated. */
    void damaged(String name, IOException cause);
  }

  private Archives() {}

  /** Visits every stream in a file. Throws only if the file is not packed and cannot be read. */
  public static void unpack(String name, InputStream in, Visitor visitor) throws IOException {
    unpack(name, new PeekedStream(in, null), visitor, false, MAX_LAYERS);
  }

  private static void unpack(
      String name, PeekedStream head, Visitor visitor, boolean isOptional, int layersLeft)
      throws IOException {
    String format = head.format();
    if (format.isEmpty()) {
      visitor.visit(name, head, isOptional);
    } else if (format.equals("7z")) {
      visitor.unreadable(name, "7z cannot be read as a stream; try: 7z x -so FILE | chess pgn -");
    } else if (layersLeft == 0) {
      visitor.unreadable(name, "it is compressed more than " + MAX_LAYERS + " times");
    } else {
      try {
        switch (format) {
          case "zip" -> unzip(name, head, visitor, layersLeft - 1);
          case "tar" -> untar(name, head, visitor, layersLeft - 1);
          default -> {
            try (InputStream plain = decompress(format, new BufferedInputStream(head, BUFFER))) {
              unpack(name, new PeekedStream(plain, head), visitor, isOptional, layersLeft - 1);
              // A checksum is checked only at the very end.
              plain.transferTo(OutputStream.nullOutputStream());
            }
          }
        }
      } catch (MemoryLimitException e) {
        String need = "this archive needs a " + e.getMemoryNeeded() / 1024 + " MiB dictionary";
        String option = "JAVA_TOOL_OPTIONS=-Xmx" + e.getMemoryNeeded() / 512 + "m";
        visitor.unreadable(name, need + "; give Java more memory, for example with " + option);
      } catch (IOException e) {
        visitor.damaged(name, head.classify(e));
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
    // No array can be larger than the old generation, which is two thirds of the heap.
    return new XZInputStream(
        in, Ints.saturatedCast(Runtime.getRuntime().maxMemory() / 1024 * 2 / 3)) {
      /** Reads one chunk at most, or the decoder would lose it if the next one is truncated. */
      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        return super.read(into, offset, Math.min(length, Math.max(1, available())));
      }
    };
  }

  private static InputStream zstd(InputStream in) throws IOException {
    // If more is available the decoder reads ahead, and on truncation loses what it had decoded.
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

  private static void unzip(String name, PeekedStream in, Visitor visitor, int layersLeft)
      throws IOException {
    try (CheckedZipStream zip = new CheckedZipStream(in)) {
      for (ZipEntry entry = zip.nextMember(); entry != null; entry = zip.nextMember()) {
        if (!entry.isDirectory()) {
          unpackMember(name, zip.nameOf(entry), new PeekedStream(zip, in), visitor, layersLeft);
        }
      }
    }
  }

  private static void untar(String name, PeekedStream in, Visitor visitor, int layersLeft)
      throws IOException {
    CountingInputStream counted = new CountingInputStream(in);
    // With its default, larger blocks the library would skip the last padding without checking it.
    try (TarArchiveInputStream tar =
        new TarArchiveInputStream(counted, HEAD_LENGTH, UTF_8.name())) {
      long afterLastMember = 0;
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        afterLastMember = counted.getCount() + entry.getSize();
        if (entry.isFile()) {
          unpackMember(name, entry.getName(), new PeekedStream(tar, in), visitor, layersLeft);
        }
      }
      // The library mistakes truncation, or a zeroed header, for the zeros that end an archive.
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
      String archive, String member, PeekedStream content, Visitor visitor, int layersLeft) {
    String name = archive + ":" + member;
    try {
      // macOS stores each file's attributes as a member beside it.
      if (!member.matches("__MACOSX/.*|(.*/)?\\._.*")) {
        unpack(name, content, visitor, !Ascii.toLowerCase(member).contains(".pgn"), layersLeft);
      }
    } catch (IOException e) {
      visitor.damaged(name, e);
    }
  }

  /** A stream whose first bytes were read to detect its format. Closing it has no effect. */
  private static final class PeekedStream extends InputStream {
    private final InputStream rest;
    private final @Nullable PeekedStream outer;
    private boolean isExhausted;
    private final byte[] bytes = new byte[HEAD_LENGTH];
    private int length;
    private int at;

    /** An error in the first bytes is thrown only when reached, so that earlier games are read. */
    private @Nullable IOException failure;

    PeekedStream(InputStream in, @Nullable PeekedStream outer) {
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

    /** Returns the library's name for the format, or an empty string for plain bytes. */
    String format() {
      if (SKIPPABLE_FRAME.matcher(new String(bytes, 0, length, ISO_8859_1)).lookingAt()) {
        return "zstd";
      }
      try {
        String format = CompressorStreamFactory.detect(new ByteArrayInputStream(bytes, 0, length));
        if (FORMATS.contains(format)) {
          return format;
        }
      } catch (CompressorException notCompressed) {
        // It may still be an archive.
      }
      try {
        String format = ArchiveStreamFactory.detect(new ByteArrayInputStream(bytes, 0, length));
        return FORMATS.contains(format) ? format : "";
      } catch (ArchiveException notAnArchive) {
        return "";
      }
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
        throw outer == null ? e : outer.classify(e);
      }
    }

    /** Turns a decoder's error into an EOFException if the decoder had run out of input. */
    IOException classify(IOException e) {
      return isExhausted && !(e instanceof EOFException) ? new EOFException(e.getMessage()) : e;
    }
  }
}
