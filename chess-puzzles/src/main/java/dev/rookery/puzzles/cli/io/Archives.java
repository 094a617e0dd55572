package dev.rookery.puzzles.cli.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.google.common.base.Ascii;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;

/** Opens gzip, Zstandard and zip, known by their first bytes rather than by a file's name. */
public final class Archives {
  private static final int MOST_LAYERS = 4;

  /** The latest mark is tar's, which follows the first member's name and attributes. */
  private static final int HEAD_LENGTH = 262;

  /** Takes each plain stream that was found. It must not close it. */
  public interface Visitor {
    /** An optional stream is a zip's member that may well be something else, such as a picture. */
    void visit(String name, InputStream content, boolean isOptional) throws IOException;

    /** Hears of a stream that cannot be unpacked. Any after it are still visited. */
    void miss(String name, String why);
  }

  private enum Format {
    GZIP("\u001f\u008b"),
    /** Archives compressed in parallel start with a skippable frame. */
    ZSTANDARD("\\(\u00b5/\u00fd|[P-_]\\*M\u0018"),
    ZIP("PK\3\4|PK\5\6"),
    UNSUPPORTED("BZh\\d|\u00fd7zX|7z\u00bc\u00af|.{256}\0ustar"),
    PLAIN("");

    private final Pattern mark;

    Format(String mark) {
      this.mark = Pattern.compile(mark, Pattern.DOTALL);
    }

    static Format of(byte[] head) {
      String text = new String(head, ISO_8859_1);
      return Arrays.stream(values())
          .filter(format -> format.mark.matcher(text).lookingAt())
          .findFirst()
          .orElseThrow();
    }
  }

  private Archives() {}

  public static void unpack(String name, InputStream in, Visitor visitor) throws IOException {
    unpack(name, in, visitor, false, MOST_LAYERS);
  }

  private static void unpack(
      String name, InputStream raw, Visitor visitor, boolean isOptional, int layersLeft)
      throws IOException {
    byte[] head = head(raw);
    InputStream in = new SequenceInputStream(new ByteArrayInputStream(head), borrowed(raw));
    Format format = Format.of(head);
    if (format == Format.PLAIN) {
      visitor.visit(name, in, isOptional);
    } else if (format == Format.UNSUPPORTED) {
      visitor.miss(
          name,
          "tar, bzip2, xz and 7z are not read here; unpack it first, as in: bzcat FILE | chess pgn -");
    } else if (layersLeft == 0) {
      visitor.miss(name, "it is compressed more than " + MOST_LAYERS + " times over");
    } else if (format == Format.ZIP) {
      unzip(name, in, visitor, layersLeft - 1);
    } else {
      try (InputStream plain = format == Format.GZIP ? WholeGzip.open(in) : zstd(in)) {
        unpack(name, plain, visitor, isOptional, layersLeft - 1);
      }
    }
  }

  /** Reads past the first four bytes only what is at hand, so as not to run into a cut. */
  private static byte[] head(InputStream in) throws IOException {
    byte[] head = new byte[HEAD_LENGTH];
    int length = 0;
    for (int count = 0; count >= 0 && length < 4; length += Math.max(0, count)) {
      count = in.read(head, length, HEAD_LENGTH - length);
    }
    return Arrays.copyOf(head, length);
  }

  private static InputStream borrowed(InputStream in) {
    return new FilterInputStream(in) {
      @Override
      public void close() {
        // The stream belongs to the layer outside.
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

  private static void unzip(String name, InputStream in, Visitor visitor, int layersLeft)
      throws IOException {
    try (WholeZip zip = new WholeZip(in)) {
      for (ZipEntry entry = zip.nextMember(); entry != null; entry = zip.nextMember()) {
        if (!entry.isDirectory() && !entry.getName().startsWith("__MACOSX/")) {
          boolean isOptional = !Ascii.toLowerCase(entry.getName()).contains(".pgn");
          unpack(name + ":" + entry.getName(), zip, visitor, isOptional, layersLeft);
        }
      }
    }
  }
}
