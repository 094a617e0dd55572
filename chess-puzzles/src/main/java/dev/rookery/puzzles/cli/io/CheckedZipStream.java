package dev.rookery.puzzles.cli.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import com.google.common.io.ByteStreams;
import com.google.common.primitives.Ints;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a zip to its very end. Commons Compress verifies no checksums in a streamed zip. Both it
 * and Java's reader stop at the first record that is not a member, so they miss truncation between
 * members and concatenated archives.
 */
final class CheckedZipStream extends ZipInputStream {
  private static final String HINT = "; if the zip is intact, try: unzip -p FILE | chess pgn -";
  private static final int MEMBER = 0x504b0304;
  private static final int FLAGS_END = 8;
  private static final int UTF_8_FLAG = 8;
  private static final int END_RECORD = 0x504b0506;

  /** The number of bytes between the end record's signature and its comment length. */
  private static final int END_RECORD_FIELDS = 16;

  /** The first error. Java's reader cannot continue after it, and would report a different one. */
  private @Nullable ZipException failure;

  private boolean isNameDecoded;

  CheckedZipStream(InputStream in) {
    super(in, ISO_8859_1);
  }

  /** Moves on to the next member and returns it, or returns null at the end of the input. */
  @Nullable ZipEntry nextMember() throws IOException {
    try {
      return findMember();
    } catch (ZipException e) {
      throw explained(e);
    }
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (failure != null) {
      throw failure;
    }
    try {
      return super.read(into, offset, length);
    } catch (ZipException e) {
      throw explained(e);
    }
  }

  /** A zip that is encrypted, or was written to a pipe, can look like a damaged one from here. */
  private ZipException explained(ZipException e) {
    if (failure == null) {
      failure = new ZipException(e.getMessage() + HINT);
    }
    return failure;
  }

  /** Returns a member's name, decoded as UTF-8 if valid, or else in the DOS code page. */
  String nameOf(ZipEntry member) {
    byte[] bytes = member.getName().getBytes(ISO_8859_1);
    return isNameDecoded
        ? member.getName()
        : new String(bytes, Utf8.isWellFormed(bytes) ? UTF_8 : Charset.forName("IBM437"));
  }

  private @Nullable ZipEntry findMember() throws IOException {
    closeEntry();
    while (peekSignature() != MEMBER) {
      skipDirectory();
      if (!skipPadding()) {
        return null;
      }
    }
    isNameDecoded = (peek(FLAGS_END)[FLAGS_END - 1] & UTF_8_FLAG) != 0;
    ZipEntry member = getNextEntry();
    if (member == null) {
      throw new EOFException("the zip archive ends in a member's header");
    }
    return member;
  }

  private int peekSignature() throws IOException {
    return Ints.fromByteArray(peek(Integer.BYTES));
  }

  private byte[] peek(int length) throws IOException {
    byte[] bytes = new byte[length];
    ByteStreams.readFully(in, bytes);
    ((PushbackInputStream) in).unread(bytes);
    return bytes;
  }

  private void skipDirectory() throws IOException {
    DataInputStream rest = new DataInputStream(in);
    if (peekSignature() >>> 16 != MEMBER >>> 16) {
      throw new EOFException("there is other data between its members" + HINT);
    }
    for (int lastFour = 0; lastFour != END_RECORD; ) {
      lastFour = lastFour << 8 | rest.readUnsignedByte();
    }
    rest.readFully(new byte[END_RECORD_FIELDS]);
    rest.readFully(new byte[Character.reverseBytes(rest.readChar())]);
  }

  /** Skips zeros and line ends, and returns whether anything follows them. */
  private boolean skipPadding() throws IOException {
    for (int next = in.read(); next != -1; next = in.read()) {
      if (next > ' ') {
        ((PushbackInputStream) in).unread(next);
        return true;
      }
    }
    return false;
  }
}
