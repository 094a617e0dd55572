package dev.rookery.notation.internal.scanner;

import static dev.rookery.notation.internal.scanner.ByteWindow.END;
import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.BAD_TAG;

import dev.rookery.notation.pgn.PgnOptions.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** Finds a game's tags, and where they give way to its moves or to the next game's tags. */
final class TagScanner {
  /** How much of a game's tags to search for a repeated name. */
  private static final int NAME_SEARCH = 4096;

  /** Room in a tag for all but its value. */
  private static final int FRAME = 4096;

  private static final int LONGEST_QUOTATION = 60;
  private static final int MOST_WRAPPED_LINES = 20;

  private final ScanState cursor;
  private final ByteWindow in;
  private final Lookahead lookahead;
  private final CommentScanner comments;
  private final int mostTags;
  private final int mostBytes;

  /** The tags of the current game. */
  final List<TagBounds> tags = new ArrayList<>();

  TagScanner(ScanState cursor, Lookahead lookahead, CommentScanner comments) {
    this.cursor = cursor;
    this.in = cursor.in;
    this.lookahead = lookahead;
    this.comments = comments;
    this.mostTags = cursor.limits.of(Limit.TAGS);
    // A character is at most four bytes, escaped or not. The parser counts them exactly.
    this.mostBytes =
        (int) Math.min(cursor.mostGameBytes + 1L, 4L * cursor.limits.of(Limit.TAG_LENGTH) + FRAME);
  }

  /** Moves past the tags, and returns whether moves may follow, rather than the next game. */
  boolean scan(IntConsumer commentStarts) {
    for (int lastEnd = cursor.at; ; cursor.keepWithinLimit()) {
      int start = cursor.at;
      int next = cursor.peek();
      if (next == '[' && lookahead.forumTag(start) == 0) {
        if (startsAnotherGame(Math.min(lastEnd, start)) || !scanTag()) {
          return false;
        }
        scanUsualTags();
        lastEnd = cursor.at;
      } else if (CommentScanner.opens(next)) {
        if (!comments.skip()) {
          return false;
        }
        commentStarts.accept(start);
        lastEnd = cursor.at;
      } else if (!cursor.skipFiller()) {
        return true;
      }
    }
  }

  /** Takes, straight from the array, the tags that fill the next lines in the standard form. */
  private void scanUsualTags() {
    byte[] bytes = in.array();
    int offset = in.offset();
    int limit = Math.min(in.limit(), offset + mostBytes) - "\r\n[Ev".length();
    while (offset + cursor.at < limit && tags.size() < mostTags) {
      int lineEnd = offset + cursor.at + (bytes[offset + cursor.at] == '\r' ? 1 : 0);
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
      cursor.at = close + 2 - offset;
      tags.add(
          new TagBounds(
              name - 1 - offset,
              name - offset,
              space - offset,
              space + 2 - offset,
              close - offset,
              cursor.at,
              false));
    }
  }

  /**
   * A game may have tags and nothing else. The next one's begin where a name is repeated after a
   * blank line, or where {@code Event} and then some other name are, or where {@code Event} is all
   * that both have.
   */
  private boolean startsAnotherGame(int lastEnd) {
    int at = cursor.at;
    if (at - lastEnd > 1 && lookahead.isBlankLineAt(lastEnd)) {
      return isRepeated(at, at);
    } else if (at == 0 || in.at(at + 1) != 'E' || in.at(at + 2) != 'v' || !isRepeated(at, at)) {
      return false;
    } else if (cursor.fault != null) {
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

  /** Returns whether the game goes on, as it does unless it was cut here and another joined on. */
  private boolean scanTag() {
    int limit = cursor.at + mostBytes;
    TagBounds tag = lookahead.tag(cursor.at, limit);
    if (tag == null) {
      int lineEnd = in.find(ScanState.LINE_END, cursor.at, limit);
      tag = lineEnd == limit ? null : lookahead.repairedTag(cursor.at, lineEnd);
    }
    if (tag == null) {
      return skipDamagedTag();
    }
    if (tags.size() == mostTags) {
      cursor.fail(() -> cursor.excess(cursor.at, "[", Limit.TAGS));
    } else {
      tags.add(tag);
    }
    cursor.at = tag.end();
    return true;
  }

  private boolean skipDamagedTag() {
    int at = cursor.at;
    int lineEnd = in.find(ScanState.LINE_END, at, at + mostBytes);
    String found = in.text(at, Math.min(lineEnd - at, LONGEST_QUOTATION));
    Limit limit = mostBytes > cursor.mostGameBytes ? Limit.GAME_BYTES : Limit.TAG_LENGTH;
    String expected = "expected a tag such as [Name \"value\"], closed on its line";
    cursor.fail(
        () ->
            lineEnd - at < mostBytes
                ? cursor.faultAt(BAD_TAG, at, found, expected)
                : cursor.excess(at, found, limit));
    int nextGame = lookahead.findEvent(at + 1, lineEnd);
    if (nextGame == END) {
      cursor.skipLine();
      skipRestOfWrappedValue();
    } else {
      cursor.at = nextGame;
    }
    return nextGame == END;
  }

  /**
   * The lines that a mail program has wrapped a value onto are no moves, and start no other game.
   */
  private void skipRestOfWrappedValue() {
    int end = cursor.at;
    for (int lines = 0; lines < MOST_WRAPPED_LINES && !lookahead.isBlankLineAt(end); lines++) {
      int start = lookahead.skipSpaces(end);
      end = in.find(ScanState.LINE_END, start, start + FRAME);
      String line = cursor.text(start, end).strip();
      if (line.startsWith("[")) {
        return;
      } else if (line.endsWith("\"]")) {
        cursor.at = end;
        return;
      }
    }
  }
}
