package dev.rookery.puzzles.cli.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.io.ByteStreams;
import com.google.common.primitives.Ints;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A zip that is read to its very end. Java's own stops at the first thing that is not a member, and
 * so misses a cut between two members, and a second archive joined on.
 */
final class WholeZip extends ZipInputStream {
  private static final int MEMBER = 0x504b0304;
  private static final int END_RECORD = 0x504b0506;

  /** What stands in the end record between its mark and the length of its comment. */
  private static final int END_RECORD_FIELDS = 16;

  /** Java's reader cannot go on after a fault, and if asked to, reports a different one. */
  private @Nullable ZipException failure;

  WholeZip(InputStream in) {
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
      failure =
          new ZipException(
              e.getMessage() + "; if the zip is sound, try: unzip -p FILE | chess pgn -");
    }
    return failure;
  }

  private @Nullable ZipEntry findMember() throws IOException {
    closeEntry();
    while (peekMark() != MEMBER) {
      skipDirectory();
      if (!skipPadding()) {
        return null;
      }
    }
    ZipEntry member = getNextEntry();
    if (member == null) {
      throw new EOFException("the zip archive ends in a member's header");
    }
    return member;
  }

  private int peekMark() throws IOException {
    byte[] mark = new byte[Integer.BYTES];
    ByteStreams.readFully(in, mark);
    ((PushbackInputStream) in).unread(mark);
    return Ints.fromByteArray(mark);
  }

  private void skipDirectory() throws IOException {
    DataInputStream rest = new DataInputStream(in);
    if (peekMark() >>> 16 != MEMBER >>> 16) {
      throw new ZipException("other data stands between its members");
    }
    for (int lastFour = 0; lastFour != END_RECORD; ) {
      lastFour = lastFour << 8 | rest.readUnsignedByte();
    }
    rest.readFully(new byte[END_RECORD_FIELDS]);
    rest.readFully(new byte[Character.reverseBytes(rest.readChar())]);
  }

  /** Passes over zeros and line ends, and returns whether anything follows them. */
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
