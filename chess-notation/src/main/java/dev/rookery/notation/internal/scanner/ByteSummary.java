package dev.rookery.notation.internal.scanner;

import com.google.common.base.Utf8;
import java.util.stream.IntStream;

/**
 * The result of one pass over a range of bytes, regardless of their meaning.
 *
 * @param end the line and column after the range
 * @param firstZero the index of the first zero byte, or {@link #NONE}
 * @param firstNonAscii the index of the first byte outside ASCII, or {@link #NONE}
 */
record ByteSummary(TextPosition end, int firstZero, int firstNonAscii) {
  static final int NONE = -1;

  /** The bytes must not start inside a CR LF. */
  static ByteSummary of(TextPosition start, byte[] bytes, int from, int to) {
    long lines = 0;
    int lineStart = from;
    int firstZero = NONE;
    int firstNonAscii = NONE;
    for (int at = ByteSearch.unusual(bytes, from, to);
        at < to;
        at = ByteSearch.unusual(bytes, at + 1, to)) {
      if (bytes[at] == '\n' || bytes[at] == '\r') {
        lines += bytes[at] == '\n' && at > from && bytes[at - 1] == '\r' ? 0 : 1;
        lineStart = at + 1;
      } else if (bytes[at] == 0 && firstZero == NONE) {
        firstZero = at - from;
      } else if (bytes[at] < 0 && firstNonAscii == NONE) {
        firstNonAscii = at - from;
      }
    }
    long characters = firstNonAscii == NONE ? to - lineStart : characters(bytes, lineStart, to);
    return new ByteSummary(
        new TextPosition(start.line() + lines, (lines == 0 ? start.column() : 1) + characters),
        firstZero,
        firstNonAscii);
  }

  /** In a line that is not valid UTF-8, each byte counts as a character. */
  private static long characters(byte[] bytes, int from, int to) {
    return Utf8.isWellFormed(bytes, from, to - from)
        ? IntStream.range(from, to).filter(at -> (bytes[at] & 0xC0) != 0x80).count()
        : to - from;
  }
}
