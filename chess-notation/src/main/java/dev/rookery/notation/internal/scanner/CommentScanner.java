package dev.rookery.notation.internal.scanner;

import static dev.rookery.notation.internal.scanner.ByteWindow.END;
import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.UNCLOSED_COMMENT;

import dev.rookery.notation.pgn.PgnOptions.Limit;

/**
 * Finds where a comment ends, even one that never closes. A line that starts with a tag may be
 * quoted in the comment, or may be the next game's. It is the next game's if another comment opens
 * before this one closes.
 */
final class CommentScanner {
  private final ScanState cursor;
  private final ByteWindow in;
  private final Lookahead lookahead;
  private final int mostBytes;

  CommentScanner(ScanState cursor, Lookahead lookahead) {
    this.cursor = cursor;
    this.in = cursor.in;
    this.lookahead = lookahead;
    this.mostBytes = cursor.limits.of(Limit.COMMENT_BYTES);
  }

  static boolean opens(int next) {
    return next == '{' || next == ';';
  }

  /** Skips the comment at the cursor, and returns whether it closed. */
  boolean skip() {
    int open = cursor.at;
    int limit = open + mostBytes + 2;
    if (in.at(open) == '{') {
      return skipBraces(open, limit);
    }
    if (in.find(ScanState.LINE_END, open, limit) == limit) {
      cursor.fail(() -> cursor.excess(open, ";", Limit.COMMENT_BYTES));
    }
    cursor.skipLine();
    return true;
  }

  private boolean skipBraces(int open, int limit) {
    int firstTag = END;
    int searched = open;
    int at = open;
    while ((at = in.findEitherOrControl('{', '}', at + 1, limit)) < limit) {
      int next = in.at(at);
      if (next == '}') {
        cursor.at = at + 1;
        return true;
      } else if (next == END || next == '{') {
        firstTag = firstTag == END ? lookahead.findEvent(searched, at) : firstTag;
        searched = at;
        if (next == END || firstTag != END) {
          break;
        }
      } else if (firstTag == END && lookahead.isTagLineAfter(at)) {
        firstTag = at + 1;
      }
    }
    cursor.at = firstTag == END ? at : firstTag;
    boolean isTooLong = cursor.at == limit && firstTag == END;
    cursor.fail(
        () ->
            isTooLong
                ? cursor.excess(open, "{", Limit.COMMENT_BYTES)
                : cursor.faultAt(UNCLOSED_COMMENT, open, "{", "the comment never closes"));
    return isTooLong && dropTheRest();
  }

  private boolean dropTheRest() {
    for (cursor.at--;
        cursor.peek() != END && !lookahead.isTagLineAfter(cursor.at);
        cursor.keepWithinLimit()) {
      if (in.at(cursor.at++) == '}') {
        return true;
      }
      cursor.at = in.findEitherOrControl('{', '}', cursor.at, cursor.at + ScanState.STRIDE);
    }
    return false;
  }
}
