package dev.rookery.notation.internal.scanner;

import static dev.rookery.notation.internal.scanner.ByteWindow.END;
import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.BAD_TAG;

import dev.rookery.notation.pgn.PgnOptions.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** Finds a game's tags, and where its moves or the next game's tags begin. */
final class TagScanner {
  /** How much of a game's tags to search for a repeated name. */
  private static final int NAME_SEARCH = 4096;

  /** The bytes allowed in a tag apart from its value. */
  private static final int TAG_OVERHEAD = 4096;

  private static final int LONGEST_QUOTATION = 60;
  private static final int MOST_WRAPPED_LINES = 20;

  private final ScanState state;
  private final ByteWindow in;
  private final Lookahead lookahead;
  private final CommentScanner comments;
  private final int mostTags;
  private final int mostBytes;

  /** The tags of the current game. */
  final List<TagBounds> tags = new ArrayList<>();

  TagScanner(ScanState state, Lookahead lookahead, CommentScanner comments) {
    this.state = state;
    this.in = state.in;
    this.lookahead = lookahead;
    this.comments = comments;
    this.mostTags = state.limits.of(Limit.TAGS);
    // A character is at most four bytes, escaped or not. TagSection counts them exactly.
    this.mostBytes =
        (int)
            Math.min(
                state.mostGameBytes + 1L, 4L * state.limits.of(Limit.TAG_LENGTH) + TAG_OVERHEAD);
  }

  /** Moves past the tags, and returns whether moves may follow, rather than the next game. */
  boolean scan(IntConsumer commentStarts) {
    for (int lastEnd = state.at; ; state.keepWithinLimit()) {
      int start = state.at;
      int next = state.peek();
      if (next == '[' && lookahead.forumTag(start) == 0) {
        if (startsAnotherGame(Math.min(lastEnd, start)) || !scanTag()) {
          return false;
        }
        scanTagsFast();
        lastEnd = state.at;
      } else if (CommentScanner.opens(next)) {
        if (!comments.skip()) {
          return false;
        }
        commentStarts.accept(start);
        lastEnd = state.at;
      } else if (!state.skipFiller()) {
        return true;
      }
    }
  }

  /** The fast path. Reads one standard tag per line straight from the array, while it can. */
  private void scanTagsFast() {
    byte[] bytes = in.array();
    int offset = in.offset();
    int limit = Math.min(in.limit(), offset + mostBytes) - "\r\n[Ev".length();
    while (offset + state.at < limit && tags.size() < mostTags) {
      int lineEnd = offset + state.at + (bytes[offset + state.at] == '\r' ? 1 : 0);
      int name = lineEnd + 2;
      int space = name;
      while (space < limit && Lookahead.NAME[bytes[space] & 0xff]) {
        space++;
      }
      int close = ByteSearch.eitherOrControl(bytes, space + 2, limit, '"', '\\');
      boolean mayBeEvent = bytes[name] == 'E' && bytes[name + 1] == 'v';
      if (close >= limit
          || bytes[lineEnd] != '\n'
          || bytes[name - 1] != '['
          || space == name
          || mayBeEvent
          || bytes[space] != ' '
          || bytes[space + 1] != '"'
          || bytes[close] != '"'
          || bytes[close + 1] != ']') {
        return;
      }
      state.at = close + 2 - offset;
      tags.add(
          new TagBounds(
              name - 1 - offset,
              name - offset,
              space - offset,
              space + 2 - offset,
              close - offset,
              state.at,
              false));
    }
  }

  /**
   * A game may have only tags. The next game then begins at a repeated name after a blank line, at
   * a repeated {@code Event} if a later name is repeated too, or at a repeated {@code Event} that
   * is the only tag of both games.
   */
  private boolean startsAnotherGame(int lastEnd) {
    int at = state.at;
    if (at - lastEnd > 1 && lookahead.isBlankLineAt(lastEnd)) {
      return isRepeated(at, at);
    } else if (at == 0 || in.at(at + 1) != 'E' || in.at(at + 2) != 'v' || !isRepeated(at, at)) {
      return false;
    } else if (state.error != null) {
      return true;
    }
    for (TagBounds tag = lookahead.tag(at, at + mostBytes);
        tag != null && tag.end() < at + NAME_SEARCH; ) {
      int next = lookahead.skipSpaces(tag.end());
      if (in.at(next) != '[' || lookahead.isBlankLineAt(tag.end())) {
        return tags.size() == 1 && tag.start() == at;
      } else if (isRepeated(next, at)) {
        return true;
      }
      tag = lookahead.tag(next, next + mostBytes);
    }
    return true;
  }

  private boolean isRepeated(int bracket, int before) {
    return in.text(0, Math.min(before, NAME_SEARCH))
        .contains(in.text(bracket, lookahead.nameEnd(bracket + 1) - bracket) + " \"");
  }

  /** Scans one tag. Returns false if the game was truncated here and another game follows. */
  private boolean scanTag() {
    int limit = state.at + mostBytes;
    TagBounds tag = lookahead.tag(state.at, limit);
    if (tag == null) {
      int lineEnd = in.find(ScanState.LINE_END, state.at, limit);
      tag = lineEnd == limit ? null : lookahead.repairedTag(state.at, lineEnd);
    }
    if (tag == null) {
      return skipDamagedTag();
    }
    if (tags.size() == mostTags) {
      state.fail(() -> state.overLimit(state.at, "[", Limit.TAGS));
    } else {
      tags.add(tag);
    }
    state.at = tag.end();
    return true;
  }

  private boolean skipDamagedTag() {
    int at = state.at;
    int lineEnd = in.find(ScanState.LINE_END, at, at + mostBytes);
    String found = in.text(at, Math.min(lineEnd - at, LONGEST_QUOTATION));
    Limit limit = mostBytes > state.mostGameBytes ? Limit.GAME_BYTES : Limit.TAG_LENGTH;
    String expected = "expected a tag such as [Name \"value\"], closed on its line";
    state.fail(
        () ->
            lineEnd - at < mostBytes
                ? state.errorAt(BAD_TAG, at, found, expected)
                : state.overLimit(at, found, limit));
    int nextGame = lookahead.findEvent(at + 1, lineEnd);
    if (nextGame == END) {
      state.skipLine();
      skipRestOfWrappedValue();
    } else {
      state.at = nextGame;
    }
    return nextGame == END;
  }

  /** Skips the rest of a value that a mail program wrapped, so it is not read as movetext. */
  private void skipRestOfWrappedValue() {
    int end = state.at;
    for (int lines = 0; lines < MOST_WRAPPED_LINES && !lookahead.isBlankLineAt(end); lines++) {
      int start = lookahead.skipSpaces(end);
      end = in.find(ScanState.LINE_END, start, start + TAG_OVERHEAD);
      String line = state.text(start, end).strip();
      if (line.startsWith("[")) {
        return;
      } else if (line.endsWith("\"]")) {
        state.at = end;
        return;
      }
    }
  }
}
