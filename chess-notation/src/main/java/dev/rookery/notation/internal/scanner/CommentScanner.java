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
  private final ScanState state;
  private final ByteWindow in;
  private final Lookahead lookahead;
  private final int mostBytes;

  CommentScanner(ScanState state, Lookahead lookahead) {
    this.state = state;
    this.in = state.in;
    this.lookahead = lookahead;
    this.mostBytes = state.limits.of(Limit.COMMENT_BYTES);
  }

  static boolean opens(int next) {
    return next == '{' || next == ';';
  }

  /** Skips the comment at the current index, and returns whether it closed. */
  boolean skip() {
    int open = state.at;
    int limit = open + mostBytes + 2;
    if (in.at(open) == '{') {
      return skipBraces(open, limit);
    }
    if (in.find(ScanState.LINE_END, open, limit) == limit) {
      state.fail(() -> state.overLimit(open, ";", Limit.COMMENT_BYTES));
    }
    state.skipLine();
    return true;
  }

  private boolean skipBraces(int open, int limit) {
    int firstTag = END;
    int searched = open;
    int at = open;
    while ((at = in.findEitherOrControl('{', '}', at + 1, limit)) < limit) {
      int next = in.at(at);
      if (next == '}') {
        state.at = at + 1;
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
    state.at = firstTag == END ? at : firstTag;
    if (state.at == limit && firstTag == END) {
      state.fail(() -> state.overLimit(open, "{", Limit.COMMENT_BYTES));
      return dropTheRest();
    }
    state.fail(() -> state.errorAt(UNCLOSED_COMMENT, open, "{", "the comment never closes"));
    return false;
  }

  private boolean dropTheRest() {
    for (state.at--;
        state.peek() != END && !lookahead.isTagLineAfter(state.at);
        state.keepWithinLimit()) {
      if (in.at(state.at++) == '}') {
        return true;
      }
      state.at = in.findEitherOrControl('{', '}', state.at, state.at + ScanState.STRIDE);
    }
    return false;
  }
}
