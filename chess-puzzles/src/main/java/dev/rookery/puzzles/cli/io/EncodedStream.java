package dev.rookery.puzzles.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** The bytes of a text, and the charset to decode them with. */
public record EncodedStream(InputStream bytes, Charset charset) {
  /** A byte order mark says more about one file than the charset that was named for all of them. */
  public static EncodedStream of(InputStream in, Charset named) throws IOException {
    BOMInputStream marked =
        BOMInputStream.builder()
            .setInputStream(in)
            .setByteOrderMarks(
                ByteOrderMark.UTF_8,
                ByteOrderMark.UTF_16LE,
                ByteOrderMark.UTF_16BE,
                ByteOrderMark.UTF_32LE,
                ByteOrderMark.UTF_32BE)
            .get();
    return new EncodedStream(
        marked, marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : named);
  }

  /** Returns what to tell a user whose file has invalid bytes. */
  public String advice() {
    return "if the file is in another encoding, name it, as in --encoding "
        + (charset.equals(UTF_8) ? "windows-1252" : "utf-8");
  }
}
