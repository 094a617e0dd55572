package dev.rookery.notation.internal.scanner;

import dev.rookery.notation.internal.text.Encodings;

/**
 * What lies in a stretch of bytes, whatever they mean.
 *
 * @param end the place after them
 * @param firstZero the index of the first zero byte, or {@link #NONE}
 * @param firstForeign that of the first byte outside ASCII
 */
record Survey(Place end, int firstZero, int firstForeign) {
  static final int NONE = -1;

  /** The bytes must not start inside a CR LF. */
  static Survey of(Place start, byte[] bytes, int from, int to) {
    long lines = 0;
    int lineStart = from;
    int firstZero = NONE;
    int firstForeign = NONE;
    for (int at = ByteSearch.unusual(bytes, from, to);
        at < to;
        at = ByteSearch.unusual(bytes, at + 1, to)) {
      if (bytes[at] == '\n' || bytes[at] == '\r') {
        lines += bytes[at] == '\n' && at > from && bytes[at - 1] == '\r' ? 0 : 1;
        lineStart = at + 1;
      } else if (bytes[at] == 0 && firstZero == NONE) {
        firstZero = at - from;
      } else if (bytes[at] < 0 && firstForeign == NONE) {
        firstForeign = at - from;
      }
    }
    long characters = firstForeign == NONE ? to - lineStart : characters(bytes, lineStart, to);
    return new Survey(
        new Place(start.line() + lines, (lines == 0 ? start.column() : 1) + characters),
        firstZero,
        firstForeign);
  }

  /** Decodes a piece at a time, since a whole game may be one line. */
  private static long characters(byte[] bytes, int from, int to) {
    long characters = 0;
    for (int start = from; start < to; ) {
      int end = Math.min(to, start + 4096);
      for (int limit = Math.min(to, end + 3); end < limit && (bytes[end] & 0xC0) == 0x80; ) {
        end++;
      }
      String piece = Encodings.decode(bytes, start, end);
      characters += piece.codePointCount(0, piece.length());
      start = end;
    }
    return characters;
  }
}
