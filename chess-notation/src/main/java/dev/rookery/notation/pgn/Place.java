package dev.rookery.notation.pgn;

import dev.rookery.notation.internal.Encodings;

/** A line and a column, both counted from 1. */
record Place(long line, long column) {
  /** Returns the place after some bytes that start here. They must not start inside a CR LF. */
  Place after(byte[] bytes, int from, int to) {
    long lines = 0;
    int lineStart = from;
    for (int at = nextLineEnd(bytes, from, to); at < to; at = nextLineEnd(bytes, at + 1, to)) {
      lines += bytes[at] == '\n' && at > from && bytes[at - 1] == '\r' ? 0 : 1;
      lineStart = at + 1;
    }
    String lastLine = Encodings.decode(bytes, lineStart, to);
    return new Place(
        line + lines, (lines == 0 ? column : 1) + lastLine.codePointCount(0, lastLine.length()));
  }

  /**
   * Returns the index of the next CR or LF, or {@code to}. Every byte of the input passes through
   * here.
   */
  static int nextLineEnd(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at++) {
      if (bytes[at] <= '\r' && (bytes[at] == '\n' || bytes[at] == '\r')) {
        return at;
      }
    }
    return to;
  }

  PgnEntry.Failed failure(long game, String found, String reason) {
    return ImmutableFailed.builder()
        .number(game)
        .line(line)
        .column(column)
        .found(found)
        .reason(reason)
        .build();
  }

  @Override
  public String toString() {
    return "line " + line + ", column " + column;
  }
}
