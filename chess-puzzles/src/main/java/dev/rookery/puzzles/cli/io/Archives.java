package dev.rookery.puzzles.cli.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import com.google.common.collect.ImmutableSet;
import com.google.common.io.ByteStreams;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveException;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.ArchiveStreamFactory;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** Unpacks gzip, bzip2, xz, Zstandard, zip and tar, detected by content, not by file name. */
public final class Archives {
  private static final int MAX_LAYERS = 4;
  private static final int TAR_BLOCK = 512;

  /** Commons Compress detects other formats too, but their short signatures can match text. */
  private static final ImmutableSet<String> FORMATS =
      ImmutableSet.of("gz", "bzip2", "xz", "zstd", "zip", "tar");

  /**
   * The Lichess archives start with a Zstandard frame that the library reads but does not detect.
   */
  private static final Pattern SKIPPABLE_FRAME = Pattern.compile("[P-_]\\*M\u0018");

  /**
   * Receives each unpacked stream. Its name is the file's, followed by {@code :} and a member's.
   */
  public interface Visitor {
    void visit(String name, InputStream content) throws IOException;
  }

  private Archives() {}

  /** Visits every stream in a file, and throws at the first part that cannot be read whole. */
  public static void unpack(String name, InputStream in, Visitor visitor) throws IOException {
    unpack(name, in, visitor, MAX_LAYERS);
  }

  private static void unpack(String name, InputStream packed, Visitor visitor, int layersLeft)
      throws IOException {
    InputStream in = new BufferedInputStream(CloseShieldInputStream.wrap(packed), 1 << 16);
    String format = format(in);
    Visitor members = (member, content) -> unpack(member, content, visitor, layersLeft - 1);
    if (!FORMATS.contains(format)) {
      visitor.visit(name, in);
    } else if (layersLeft == 0) {
      throw new IOException("it is compressed more than " + MAX_LAYERS + " times");
    } else if (format.equals("zip")) {
      unzip(name, in, members);
    } else if (format.equals("tar")) {
      untar(name, in, members);
    } else {
      try (InputStream plain =
          new CompressorStreamFactory(true).createCompressorInputStream(format, in)) {
        members.visit(name, plain);
      } catch (CompressorException e) {
        throw new IOException(Throwables.getRootCause(e).getMessage(), e);
      }
    }
  }

  private static String format(InputStream in) throws IOException {
    in.mark(TAR_BLOCK);
    byte[] head = in.readNBytes(TAR_BLOCK);
    in.reset();
    if (SKIPPABLE_FRAME.matcher(new String(head, ISO_8859_1)).lookingAt()) {
      return "zstd";
    }
    try {
      return ArchiveStreamFactory.detect(new ByteArrayInputStream(head));
    } catch (ArchiveException notAnArchive) {
      try {
        return CompressorStreamFactory.detect(new ByteArrayInputStream(head));
      } catch (CompressorException notCompressed) {
        return "";
      }
    }
  }

  /** The library neither checks a member's checksum nor looks past the first archive. */
  private static void unzip(String name, InputStream in, Visitor members) throws IOException {
    Source source = new Source(in);
    ZipArchiveInputStream zip = new ZipArchiveInputStream(source);
    for (ZipArchiveEntry member = source.nextMember(zip); member != null; ) {
      CheckedInputStream content = new CheckedInputStream(zip, new CRC32());
      if (!member.isDirectory()) {
        members.visit(name + ":" + member.getName(), content);
      }
      ByteStreams.exhaust(content);
      ZipArchiveEntry next = source.nextMember(zip); // The checksum may follow the content.
      if (content.getChecksum().getValue() != member.getCrc()) {
        throw new IOException("the checksum of " + member.getName() + " is wrong");
      }
      member = next;
    }
    if (source.count + ByteStreams.exhaust(in) != zip.getBytesRead()) {
      throw new IOException("other data follows the zip archive");
    }
  }

  private static void untar(String name, InputStream in, Visitor members) throws IOException {
    Source source = new Source(in);
    TarArchiveInputStream tar = new TarArchiveInputStream(source, TAR_BLOCK, UTF_8.name());
    for (TarArchiveEntry member = source.nextMember(tar);
        member != null;
        member = source.nextMember(tar)) {
      if (member.isLink() || member.isSymbolicLink()) {
        throw new IOException(member.getName() + " is a link, whose content is elsewhere");
      } else if (!member.isDirectory()) {
        members.visit(name + ":" + member.getName(), tar);
      }
    }
    for (int next = in.read(); next >= 0; next = in.read()) {
      if (next != 0) {
        throw new IOException("other data follows the tar archive");
      }
    }
  }

  /** An archive marks its own end, but the library also takes the end of the input for that. */
  private static final class Source extends ProxyInputStream {
    long count;
    private boolean hasEnded;

    Source(InputStream in) {
      super(in);
    }

    @Override
    protected void afterRead(int length) {
      hasEnded = length < 0;
      count += Math.max(0, length);
    }

    <E extends ArchiveEntry> @Nullable E nextMember(ArchiveInputStream<E> archive)
        throws IOException {
      hasEnded = false;
      E member = archive.getNextEntry();
      if (hasEnded) {
        throw new EOFException();
      }
      return member;
    }
  }
}
