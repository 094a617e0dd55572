package dev.rookery.notation.internal.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import org.jspecify.annotations.Nullable;

/** Decodes bytes: by a byte order mark, else as UTF-8, with Windows-1252 for invalid bytes. */
public final class Encodings {
  private Encodings() {}

  /** Drops a byte order mark, and converts UTF-16 and UTF-32 to UTF-8. */
  public static InputStream narrow(InputStream input) throws IOException {
    PushbackInputStream in = new PushbackInputStream(input, 4);
    byte[] head = in.readNBytes(4);
    String start = new String(head, ISO_8859_1);
    int markLength = start.startsWith("\u00ef\u00bb\u00bf") ? 3 : 0;
    in.unread(head, markLength, head.length - markLength);
    Charset wide = wideCharset(start);
    return wide == null ? in : new Utf8Stream(new InputStreamReader(in, wide));
  }

  private static @Nullable Charset wideCharset(String start) {
    if (start.equals("\u00ff\u00fe\0\0") || start.equals("\0\0\u00fe\u00ff")) {
      return Charset.forName("UTF-32");
    }
    if (start.startsWith("\u00ff\u00fe") || start.startsWith("\u00fe\u00ff")) {
      return Charset.forName("UTF-16");
    }
    // With no mark, UTF-16 shows as a zero in every other byte.
    if (start.matches("([^\0]\0){2}")) {
      return UTF_16LE;
    }
    return start.matches("(\0[^\0]){2}") ? UTF_16BE : null;
  }

  /** Decodes bytes that have been through {@link #narrow}. */
  public static String decode(byte[] bytes, int from, int to) {
    String utf8 = new String(bytes, from, to - from, UTF_8);
    return utf8.indexOf('\uFFFD') < 0 ? utf8 : decodeMixed(ByteBuffer.wrap(bytes, from, to - from));
  }

  private static String decodeMixed(ByteBuffer bytes) {
    Charset windows = Charset.forName("windows-1252");
    CharsetDecoder utf8 = UTF_8.newDecoder();
    CharBuffer text = CharBuffer.allocate(bytes.remaining());
    while (utf8.decode(bytes, text, true).isError()) {
      text.put(new String(new byte[] {bytes.get()}, windows));
    }
    return text.flip().toString();
  }
}
