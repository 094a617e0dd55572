package dev.rookery.notation.pgn;

import dev.rookery.notation.internal.text.Encodings;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** A line and a column, both counted from 1. */
record Place(long line, long column) {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());

  /** Returns the place after some bytes that start here. They must not start inside a CR LF. */
  Place after(byte[] bytes, int from, int to) {
    long lines = 0;
    int lineStart = from;
    for (int at = nextLineEnd(bytes, from, to); at < to; at = nextLineEnd(bytes, at + 1, to)) {
      lines += bytes[at] == '\n' && at > from && bytes[at - 1] == '\r' ? 0 : 1;
      lineStart = at + 1;
    }
    return new Place(line + lines, (lines == 0 ? column : 1) + characters(bytes, lineStart, to));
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

  /**
   * Returns the index of the next CR or LF, or {@code to}. Every byte of the input passes through
   * here.
   */
  static int nextLineEnd(byte[] bytes, int from, int to) {
    int at = from;
    while (at <= to - Long.BYTES && !hasControlByte((long) WORDS.get(bytes, at))) {
      at += Long.BYTES;
    }
    for (; at < to; at++) {
      if (bytes[at] <= '\r' && (bytes[at] == '\n' || bytes[at] == '\r')) {
        return at;
      }
    }
    return to;
  }

  /** Subtracting from all eight bytes at once sets the top bit of one that was smaller. */
  private static boolean hasControlByte(long word) {
    return ((word - 0x0E0E0E0E0E0E0E0EL) & ~word & 0x8080808080808080L) != 0;
  }

  PgnEntry.Failed failure(long game, String found, String message) {
    return ImmutableFailed.builder()
        .number(game)
        .line(line)
        .column(column)
        .found(found)
        .message(message)
        .build();
  }

  @Override
  public String toString() {
    return "line " + line + ", column " + column;
  }
}
